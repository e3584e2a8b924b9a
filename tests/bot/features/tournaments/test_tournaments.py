"""Tournaments as their people see them, on both stand-ins."""

import pytest
from sqlalchemy import func, select

from bot.features.tournaments import clocks
from bot.features.tournaments.service import TournamentService
from bot.tables.table import Phase
from bot.tables.timing import DAYS, MINUTES
from storage.errors import StorageError
from storage.schema.standings import results
from storage.schema.tournaments import titles, tournament_messages, tournaments
from tests.bot.features.tournaments.helpers import Cup, is_called, note_of
from tests.bot.helpers import outcomes, page_after

pytestmark = pytest.mark.usefixtures("plain_tables")

NAMES = ["Ana", "Bia", "Caio", "Dora", *(f"Player {letter}" for letter in "EFGHIJKLMNOP")]
SINGLES = ["In pairs"]  # the button that turns Truco to one against one


def cup_of(club, chat, people, guests=0):
    other = next(fake for fake in club.fakes.values() if fake is not chat)
    users = [(chat if n < people - guests else other).user(NAMES[n]) for n in range(people)]
    return Cup(club, chat.group(), users)


async def rows(club, query):
    return await club.services.database.read(lambda tx: tx.connection.execute(query).all())


async def count(club, table):
    return (await rows(club, select(func.count()).select_from(table)))[0][0]


async def test_two_people_play_a_final_and_the_champion_has_a_title(club):
    chat = club.discord
    cup = await cup_of(club, chat, 2, guests=1).open("truco")
    ana, bia = cup.people
    assert "Ana and Bot" in cup.board.text and "5 minutes" in note_of(bia).text
    await cup.ready(ana)
    await club.until(lambda: "Waiting for Bia" in note_of(ana).text)
    assert cup.tables == []
    await cup.ready(bia)
    (code,) = cup.tables
    live = await club.live(code)

    stranger = chat.user("Zeca")
    assert "tournament's table" in (await stranger.send(f"/join {code}")).text
    await club.next_turn(live)
    for person in cup.people:
        hand = person.hand_at(code)
        assert not (hand.has("Host") or hand.has("Hint"))
        for data in (
            f"hint|{code}",
            f"host-end|{code}",
            f"host-remove|{code}|1",
            f"rematch|{code}",
        ):
            assert "tournament's table" in (await person.press_data(hand, data)).text

    await cup.play_round()
    winner = ana if (await outcomes(club, live))["Ana"][0] == "win" else bia
    assert cup.board.text.endswith(f"{winner.name} and Bot are the champions!")
    assert all("champions" in note_of(person).text for person in cup.people)
    assert [m.text.endswith("champions!") for m in cup.room.visible] == [True, True]
    assert not ana.hand_at(code).has("Rematch")
    assert "Tournaments won: 1" in (await winner.send("/stats")).text
    assert "Bia" in (await ana.send("/leaderboard truco", cup.room)).text

    await club.wait(2 * MINUTES)
    assert club.services[TournamentService].registry.in_memory == {}
    assert await count(club, tournament_messages) == 0
    assert "over" in (await stranger.send(f"/join {cup.code}")).text


async def test_a_fixed_pair_takes_the_agreement_of_both(club):
    cup = await cup_of(club, club.discord, 4).open("truco", start=False)
    ana, bia, caio, _ = cup.people
    await bia.press(await page_after(club, bia, cup.board, "Choose a partner"), "Caio")
    await club.until(lambda: note_of(caio))
    assert "🤝" not in cup.board.text
    await caio.press(note_of(caio), "Play with Bia")
    await club.until(lambda: "🤝 Bia and Caio" in cup.board.text)
    assert "Only Ana" in (await bia.press(cup.board, "Start")).text
    await ana.press(cup.board, "Start")
    await club.until(lambda: is_called(ana))
    assert "Bia and Caio" in note_of(ana).text


@pytest.mark.parametrize("outage", ["bot", "platform", "token"])
async def test_the_grace_never_runs_during_an_outage(club, outage):
    cup = await cup_of(club, club.telegram, 2, guests=1).open()
    ana, bia = cup.people
    await cup.ready(ana)
    await club.wait(4 * MINUTES)
    notes = len(bia.dm.messages)
    if outage == "platform":
        line = club.services.connections._connections["discord"]
        line.down("no connection")
        await club.wait(20 * MINUTES)
        line.up()
    elif outage == "token":
        await club.restart(without="discord")
        await club.wait(20 * MINUTES)
    if outage != "platform":
        await club.restart(down_for=20 * MINUTES)
    await club.wait(4.8 * MINUTES)
    assert is_called(bia) and len(bia.dm.messages) == notes
    await club.wait(0.5 * MINUTES)
    assert "Bia did not come" in cup.board.text and cup.board.text.endswith("Ana is the champion!")


@pytest.mark.slow
async def test_a_slow_grace_keeps_what_was_spent_before_a_restart(club):
    cup = await cup_of(club, club.discord, 2).open(options=["Wait", "Wait"])
    ana, bia = cup.people
    assert "1 day" in note_of(bia).text and cup.tournament.setup["clock"] == DAYS
    await cup.ready(ana)
    await club.wait(DAYS / 2)
    await club.restart(down_for=3 * DAYS)
    await club.wait(DAYS / 4)
    assert len(bia.dm.messages) == 1
    await club.wait(DAYS / 4 - 20 * MINUTES)
    assert "within 30 minutes" in note_of(bia).text
    assert [len(person.dm.messages) for person in cup.people] == [1, 2]
    await club.wait(21 * MINUTES)
    assert cup.board.text.endswith("Ana is the champion!")


async def test_somebody_with_a_closed_private_chat_is_called_in_the_chat(club):
    cup = cup_of(club, club.discord, 2)
    ana, bia = cup.people
    bia.reachable = False
    await cup.open()
    call = cup.room.visible[-1]
    assert call.mentions == [bia.id]
    await bia.press(call, "My match")
    await cup.ready()
    await club.until(lambda: call.deleted and note_of(bia).has("My hand"))
    await bia.press(note_of(bia), "My hand")
    assert bia.hand_at(cup.table_of(ana)).only_for is bia


async def test_anyone_can_watch_one_table_away_from_the_chat(club, chat):
    cup = await cup_of(club, chat, 2).open()
    await cup.ready()
    zeca, (code,) = chat.user("Zeca"), cup.tables
    if chat is club.telegram:
        link = (await zeca.press(cup.board, "Tables")).url
        page = (await zeca.send(f"/start {link.partition('start=')[2]}")).message
    else:
        page = await page_after(club, zeca, cup.board, "Tables")
    await zeca.press(page, "👁")
    await club.until(lambda: zeca.hand_at(code))
    before = zeca.hand_at(code).text
    await club.play(code, moves=8)
    await club.wait(15)
    assert zeca.hand_at(code).text != before and len(cup.room.visible) == 1
    first, second = (await club.live(code)).match.hand.points
    assert first + second and f" {first}–{second} " in cup.board.text


async def test_the_organiser_or_an_admin_removes_awards_and_cancels(club):
    chat = club.telegram
    cup = await cup_of(club, chat, 4).open()
    admin = chat.user("Zeca", admin=True)
    assert "Only Ana" in (await cup.people[1].press(cup.board, "Organiser")).text
    (gone, stays), (awarded, _) = (
        [cup.user(person) for person in cup.tournament.people_of(*tie.sides)]
        for tie in cup.tournament.ties
    )
    await cup.menu("Remove", gone.name, "Remove", "Done", by=admin)
    assert f"{stays.name}: walkover" in cup.board.text and "removed you" in note_of(gone).text
    await cup.menu("Award", "×", awarded.name, "Done")
    assert is_called(awarded) and is_called(stays)
    await cup.menu("Cancel", "Cancel", by=admin)
    assert "cancelled" in cup.board.text and "cancelled" in note_of(stays).text


async def test_a_chat_that_shut_the_bot_out_at_the_end_is_told_when_it_opens(club):
    cup = await cup_of(club, club.telegram, 2).open()
    await cup.ready(cup.organiser)
    cup.room.bot_is_member = False
    await club.wait(20 * MINUTES)
    cup.room.bot_is_member = True
    await club.wait(16 * MINUTES)
    assert cup.board.text.endswith("Ana is the champion!")


async def test_a_table_that_everyone_has_left_is_forfeited_after_the_grace(club):
    cup = await cup_of(club, club.discord, 3).open(options=["Bots"])
    await cup.ready()
    (alone,) = [live for code in cup.tables if len((live := await club.live(code)).people) == 1]
    user = club.user_of(alone, 0)
    await user.send("/leave")
    await club.restart()
    await club.wait(10)
    assert note_of(user).has("Resume")
    await club.wait(5 * MINUTES)
    assert f"Bot 1: walkover ({user.name} did not come)" in cup.board.text
    assert (await outcomes(club, alone))[user.name][0] == "loss"


async def test_a_last_move_whose_commit_fails_counts_for_neither_and_then_for_both(club):
    cup = await cup_of(club, club.telegram, 2).open("truco", [*SINGLES, "One match"])
    await cup.ready()

    def fail_once(tx, finished):
        club.services.tables.at_match_end.pop()
        raise StorageError("disk full")

    club.services.tables.at_match_end.append(fail_once)
    with pytest.raises(AssertionError, match="save"):
        await cup.play_round()
    await club.restart()
    assert (cup.tournament.ties[0].wins, await count(club, results)) == ((0, 0), 0)
    await club.wait(5)
    await cup.play_round()
    await club.restart()
    await club.wait(5)
    assert (sum(cup.tournament.ties[0].wins), await count(club, results)) == (1, 2)
    assert all("Match 2, best of 3" in note_of(person).text for person in cup.people)


async def test_an_erased_organiser_leaves_only_a_number(club):
    ana, bia, caio, dora = cup_of(club, club.telegram, 4).people
    won = await Cup(club, ana.dm, [ana, bia]).open()
    await won.ready()
    await club.play(*won.tables, moves=8)
    await won.drop_out(bia)
    await club.wait(7 * MINUTES)
    assert await count(club, titles) == 1
    cup = await Cup(club, ana.dm, [ana, bia, caio, dora]).open("truco")
    await cup.ready()
    live = await club.live(*cup.tables)
    await ana.press((await ana.send("/forgetme")).message, "Yes")
    await club.wait(10)
    assert live.table.phase == Phase.PLAYING and len(live.table.seated) == 3
    assert live.people[cup.tournament.organiser].name == "Bia"
    assert await count(club, titles) == 0
    kept = await rows(club, select(tournaments)) + await rows(club, select(tournament_messages))
    assert f'"{ana.id}"' not in str(kept) and f'"{bia.id}"' in str(kept)


async def test_limits_and_entries_that_nobody_starts(club, monkeypatch):
    monkeypatch.setattr(clocks, "ENTRIES_OPEN_FOR", 120 * MINUTES)
    cup = await cup_of(club, club.telegram, 1).open(start=False)
    (ana,) = cup.people
    assert "two sides" in (await ana.press(cup.board, "Start")).text
    await ana.send("/tournament truco", cup.room)
    await club.until(lambda: "a tournament here already" in str([m.text for m in cup.room.visible]))
    for _ in range(2):
        await ana.send("/tournament", club.telegram.group())
    assert "3 tournaments" in (await ana.send("/tournament")).text
    await club.wait(61 * MINUTES)
    await club.restart(down_for=8 * DAYS)
    await club.wait(50 * MINUTES)
    assert cup.board.has("Start")
    await club.wait(20 * MINUTES)
    assert "nobody started it" in cup.board.text
    await club.restart(down_for=31 * DAYS)
    await club.wait(21 * MINUTES)
    assert await count(club, tournaments) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chat", "format"),
    [("telegram", "knockout"), ("discord", "swiss")],
    indirect=["chat"],
)
async def test_sixteen_with_a_no_show_a_drop_out_and_a_kill(club, chat, format):
    """The `club` fixture fails it for one call over a flood limit."""
    club.show_pictures(True)
    cup = await cup_of(club, chat, 16, guests=6).open(
        "truco", SINGLES + ["Knockout"] * (format == "swiss")
    )
    absent, quitter = cup.people[3], cup.people[12]
    came = [person for person in cup.people if person is not absent]
    await cup.ready(*came)
    await cup.play_round(moves=1)
    if not note_of(quitter).has("My hand"):  # drawn against the absent one
        quitter = cup.people[11]
    await cup.drop_out(quitter)
    await club.restart(down_for=10 * MINUTES)
    while not cup.tournament.over:
        await cup.play_at_once()
        await club.wait(20)
        await cup.ready(*came)
    end = cup.tournament
    await club.wait(20)

    decisions = [tie.decision for tie in end.ties]
    assert {"no-show", "withdrawal"} <= set(decisions)
    assert await count(club, results) == 2 * (decisions.count("played") + 1)
    ((champion,),) = await rows(club, select(titles.c.person))
    name = (await club.services.directory.people([champion]))[champion].name
    assert (
        cup.board.text.endswith(f"{name} is the champion!") and name in cup.board.picture.decode()
    )
    assert len([message for message in cup.room.messages if message.only_for is None]) <= 3
