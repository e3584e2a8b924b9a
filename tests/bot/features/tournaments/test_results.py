"""Where a tournament crosses ratings, waits and onlookers."""

import pytest

from bot.features.tournaments.service import TournamentService
from bot.tables.table import Phase
from bot.tables.timing import MINUTES
from tests.bot.features.tournaments.helpers import note_of
from tests.bot.features.tournaments.test_tournaments import cup_of
from tests.bot.helpers import outcomes, page_after

pytestmark = pytest.mark.usefixtures("plain_tables")

RATED = [("loss", True), ("win", True)]


async def under_way(club, people=2, game="briscola", options=()):
    cup = await cup_of(club, club.discord, people).open(game, options)
    await cup.ready()
    live = await club.live(*cup.tables)
    while len(live.actors) < 8 and not live.match.outcomes:
        await club.play(live.code, moves=1)
    return cup, live


async def decided(club):
    """A Briscola final that can no longer turn, its winner and its loser."""
    cup, live = await under_way(club)
    while live.match.sure_winners is None:
        await club.play(live.code, moves=1)
    assert live.table.phase == Phase.PLAYING
    (seat,) = live.match.sure_winners
    return cup, live, club.user_of(live, seat), club.user_of(live, 1 - seat)


async def has_title(user):
    return "Tournaments won" in (await user.send("/stats")).text


def admin_of(club):
    return club.discord.user("Zeca", admin=True)


async def test_an_organiser_who_removes_herself_loses_and_the_winners_are_rated(club):
    cup, live = await under_way(club, 4, "truco")
    await cup.menu("Remove", "Ana", "Remove")
    await cup.play_round()
    ended = await outcomes(club, live)
    assert ended.pop("Ana") == ("loss", True)
    assert len(ended) == 3 and all(rated for _, rated in ended.values())


@pytest.mark.parametrize(
    "ruling", [("Cancel", "Cancel"), ("Remove", "Bia", "Remove"), ("Award", "×", "Ana")]
)
async def test_a_match_outlives_any_ruling_and_a_restart_and_counts(club, ruling):
    cup, live = await under_way(club)
    await cup.menu(*ruling, by=admin_of(club))
    await club.restart()
    await club.wait(5)
    assert "played to the end" in note_of(cup.people[1]).text
    await cup.play_round()
    await club.wait(5)
    ended = await outcomes(club, live)
    assert sorted(ended.values()) == RATED
    for user in cup.people:
        may_win = user.name == "Ana" or ruling[0] == "Cancel"
        assert await has_title(user) == (may_win and ended[user.name][0] == "win")


@pytest.mark.parametrize("road", ["award", "remove", "cancel", "drop out", "both leave"])
async def test_nothing_overturns_a_final_that_the_cards_have_decided(club, road):
    cup, live, winner, loser = await decided(club)
    if road == "drop out":
        await cup.drop_out(winner)
    elif road == "both leave":
        await winner.send("/leave")
        await loser.send("/leave")
    else:
        labels = {
            "award": ("Award", "×", loser.name),
            "remove": ("Remove", winner.name, "Remove"),
            "cancel": ("Cancel", "Cancel"),
        }
        await cup.menu(*labels[road], by=admin_of(club))
    await cup.play_round()
    await club.wait(15)
    assert cup.board.text.endswith(f"{winner.name} is the champion!")
    assert await outcomes(club, live) == {loser.name: RATED[0], winner.name: RATED[1]}
    assert await has_title(winner) and not await has_title(loser)


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_second_account_that_drops_out_at_once_mints_no_title(club, dealt):
    cup = await cup_of(club, club.discord, 2).open()
    if dealt:
        await cup.ready()
    await cup.drop_out(cup.people[1])
    assert "No title" in cup.board.text and not await has_title(cup.organiser)


async def test_a_cancelled_match_that_both_leave_ends_with_the_grace(club):
    cup, live = await under_way(club)
    await cup.menu("Cancel", "Cancel")
    for user in cup.people:
        await user.send("/leave")
    await club.wait(8 * MINUTES)
    assert set((await outcomes(club, live)).values()) == {("loss", True)}
    assert club.services[TournamentService].registry.in_memory == {}


async def test_coming_back_and_leaving_again_does_not_renew_the_grace(club):
    cup, _ = await under_way(club)
    ana, bia = cup.people
    await bia.send("/leave")
    await ana.send("/leave")
    await club.wait(3.2 * MINUTES)
    await ana.send("/resume")
    await club.wait(1)
    await ana.send("/leave")
    await club.wait(10)
    assert "within 2 minutes" in note_of(ana).text
    await club.wait(2 * MINUTES)
    assert cup.tournament.over


async def test_a_call_gives_the_time_that_is_left(club):
    cup = await cup_of(club, club.discord, 2).open()
    await club.wait(3 * MINUTES)
    page = await page_after(club, cup.people[1], cup.board, "My match")
    assert "within 2 minutes" in page.text


async def test_an_onlooker_follows_a_tie_into_its_next_match_and_through_a_restart(club):
    cup, first = await under_way(club, options=["One match"])
    zeca = club.discord.user("Zeca")
    window = await page_after(club, zeca, await page_after(club, zeca, cup.board, "Tables"), "👁")
    await cup.play_round()
    await club.wait(5)
    await cup.ready()
    await club.wait(5)
    (second,) = cup.tables
    assert second in window.text and first.code not in window.text
    await club.restart()
    window = await page_after(club, zeca, window, "Keep watching")
    before = window.text
    await club.play(second, moves=2)
    await club.wait(5)
    assert second in window.text and window.text != before
