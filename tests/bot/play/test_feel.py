"""What a tap and a trick look like to somebody on a phone."""

import pytest

from bot.tables.timing import Timing
from tests.benchmarks.feel import Evening
from tests.bot.helpers import TRUCO, pair
from tests.fakes.secrets import cards_in


@pytest.fixture
def timing():
    return Timing()


@pytest.mark.parametrize(("chat", "people"), [("telegram", 4), ("discord", 1)], indirect=["chat"])
async def test_every_move_is_acknowledged_and_every_card_is_seen_large(club, chat, people):
    chat.checks_models, evening = False, Evening(club, chat, people)
    await evening.play("briscola", 4, "fast")
    assert evening.counts["acknowledged"] == evening.counts["moves"] == 10 * people
    assert evening.counts["shown"] == evening.counts["cards"] == 40 * people


@pytest.mark.parametrize(
    ("game", "size", "pace"), [("briscola", 6, "fast"), ("briscola", 3, "relaxed")]
)
async def test_computers_on_telegram_keep_to_its_frames(club, game, size, pace):
    club.telegram.checks_models, evening = False, Evening(club, club.telegram, 1)
    club.think_with(lambda game, level: lambda view, rng: view.legal[0])
    await evening.play(game, size, pace)
    assert 0 < evening.still <= 4
    assert evening.counts["complete"] == evening.counts["tricks"]
    assert evening.edits_a_minute < 23


async def test_a_toast_names_the_card_and_a_second_tap_does_not_deny_it(club):
    _, _, ana, _ = await pair(club, club.telegram)
    king = ana.hand.button("K♥").data
    assert (await ana.press_data(ana.hand, king)).toast == "✔️ K♥️"
    again = await ana.press_data(ana.hand, king)
    assert (again.text, again.toast) == ("", "✔️ You have already made this move: K♥️")


async def test_a_double_tap_that_takes_the_trick_does_not_lead_the_next(club, chat):
    live, _, ana, bia = await pair(club, chat)
    await ana.press(ana.hand, "6♠")
    await club.wait(3)
    first = bia.hand.rows[0][0]
    await bia.press_data(bia.hand, first.data)
    await club.until(lambda: bia.hand.rows[0][0] != first)
    await bia.press_data(bia.hand, bia.hand.rows[0][0].data)
    assert (live.asked, len(live.actors)) == (1, 2)
    await club.wait(1.5)
    await bia.press(bia.hand, "⬆️")
    assert len(live.actors) == 3


async def test_a_raise_that_appears_under_the_finger_is_not_answered(club, chat):
    live, _, ana, bia = await pair(club, chat)
    await ana.press(ana.hand, "Truco!")
    await club.until(lambda: bia.hand.has("Accept"))
    await bia.press(bia.hand, "Accept")
    assert live.match.view(None).asked == 3
    await club.wait(1.5)
    await bia.press(bia.hand, "Accept")
    assert live.match.view(None).stake == 3


async def test_confirm_guards_raising_and_running(club):
    live, _, ana, bia = await pair(club, club.telegram)
    for person in live.people.values():
        await club.services.directory.prefer(person, confirm=True)
    for moves, (person, label) in enumerate([(ana, "Truco!"), (bia, "Run")]):
        for made in (moves, moves + 1):
            await person.press(person.hand, label)
            await club.wait(2)
            assert len(live.actors) == made


async def test_the_clock_is_shown_warns_and_a_lost_seat_is_told_for_good(club, chat):
    live, _, ana, _ = await pair(club, chat)
    assert ("⏱ <t:" if chat.name == "discord" else "⏱ 60s") in ana.hand.raw
    await club.wait(45)
    assert "15 s left" in ana.dm.visible[-1].text
    assert "15 s left" in ana.hand.text
    await club.until(lambda: live.table.seats[0].away, within=300)
    await club.wait(20)
    notice = ana.dm.visible[-1]
    assert "a computer is playing for you" in notice.text
    await ana.press(notice, "Take my seat back")
    await club.wait(5)
    assert ana.dm.visible[-2:] == [notice, ana.hand]


async def test_a_peek_players_reminder_offers_peek_and_the_notice_goes(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana", reachable=False), chat.user("Bia")
    club.stack(*TRUCO[:2], turned="Ac")
    await club.table(room, "/truco 2", ana, bia)
    board = room.board
    await club.until(lambda: "I cannot message you" in board.text)
    await ana.press(board, "Peek")
    await club.until(lambda: room.visible[-1].mentions)
    assert [button.label for button in room.visible[-1].buttons][:4] == [
        "👀 Peek at my cards",
        *(f"{number}\ufe0f\u20e3" for number in "123"),
    ]
    assert "I cannot message you" not in board.text
    assert (await ana.press(room.visible[-1], "1\ufe0f\u20e3")).toast == "✔️ 3♣️"


async def test_a_bluff_can_be_shown_and_only_by_its_owner(club):
    live, room, ana, bia = await pair(club, club.discord)
    await ana.press(ana.hand, "Truco!")
    await club.wait(2)
    await bia.press(bia.hand, "Run")
    await club.wait(4)
    assert not bia.hand.has("Show my cards")
    assert "cannot be shown" in (await bia.press_data(bia.hand, f"show|{live.code}|1")).text
    await ana.press(ana.hand, "Show my cards")
    await club.wait(3)
    assert len(live.match.history) == 1  # the deal waits for them to be looked at
    assert {"3c", "6s", "Kh"} <= cards_in(bia.hand) & cards_in(room.board)
    assert b"'defeat'" in bia.hand.picture
    assert "They" not in ana.hand.text and "You take the hand · Bia ran: 1 point" in ana.hand.text


@pytest.mark.parametrize(
    ("held", "typed", "played"),
    [("3h Ad Ac", 3, None), ("Ad Ac 3h", 3, "3h"), ("Ad 7h Ac", 7, "7h"), ("Ad 7h Ac", 3, "Ac")],
)
async def test_a_typed_number_never_plays_another_card_than_the_one_it_names(
    club, held, typed, played
):
    ana = club.telegram.user("Ana")
    club.stack(held, "6h 5h Jh", turned="7c")
    live = await club.table(ana.dm, "/briscola", ana)
    await club.wait(2)
    answer = await ana.send(str(typed))
    assert [action for _, action in live.match.history[0].actions[:1]] == [played] * bool(played)
    assert ("could be your 3 di coppe" in answer.text) == (played is None)
