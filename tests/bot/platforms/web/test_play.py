"""The page as a second window on a person: the cards, the chat's hand, and the clock."""

from random import Random

import pytest

from bot.platforms.web.adapter import Site
from bot.platforms.web.guests import GRACE
from engine.cards import CARDS
from tests.bot.platforms.web.helpers import play_on, settled, two_on_the_page
from tests.fakes.process import until

SETUPS = [
    ("/truco paulista", ()),
    ("/truco 2 mineiro", ()),
    ("/briscola 3", ("swap|1",)),
    ("/briscola 6", ("show_last|1",)),
    ("/chiamata", ()),
]


@pytest.mark.parametrize(("command", "options"), SETUPS)
async def test_a_whole_match_skips_no_card_and_shows_no_secret(club, visit, command, options):
    """The club's watch reads every frame."""
    room, ana, rng = club.telegram.group(), club.telegram.user("Ana"), Random(command)
    club.show_pictures(False)
    live = await club.table(room, command, ana, start=False)
    for option in options:
        await ana.press_data(room.board, f"set|{live.code}|{option}")
    page, watcher = await visit(live.code, ana), await visit(live.code)
    await page.press("Start")

    def any_but_a_raise(page):
        moves = [move for move in page.moves if "|raise" not in move]
        return next((move for move in moves if move.endswith("pass")), rng.choice(moves))

    await play_on(club, live, [page, watcher], choose=any_but_a_raise)
    played = [
        (seat, None if action.startswith("down:") else action)
        for _, actions in live.match.history
        for seat, action in actions
        if action.removeprefix("down:") in CARDS
    ]
    for viewer in (page, watcher):
        events = [event for frame in viewer.frames for event in frame["events"] or ()]
        assert [(e["seat"], e["card"]) for e in events if e["kind"] == "played"] == played
    assert all(frame["cards"] == [] for frame in watcher.frames)
    assert page.has("Rematch") and page.has("Review")


async def test_a_card_is_played_face_down(club, visit):
    live, _, *pages = await two_on_the_page(club, visit, "/truco 2 paulista")
    await play_on(club, live, pages, moves=2)
    own, other = sorted(pages, key=lambda page: not page.frame["my_turn"])
    await own.press("Face down")
    assert all(card["face_down"] for card in own.frame["cards"])
    await own.press_data(own.moves[0])
    await other.settle()
    assert other.frame["scene"]["trick"]["plays"][0][1] is None


async def test_the_chats_hand_rests_while_the_page_is_in_view(club, visit):
    live, room, first, second = await two_on_the_page(club, visit)
    user = club.user_of(live, live.asked)
    await settled(club, first, second, seconds=10)
    before, board = user.hand.text, room.board.text
    await play_on(club, live, [first, second], moves=4)
    await settled(club, first, second, seconds=20)
    assert (user.hand.text, room.board.text) == (before, board)
    for page in (first, second):
        await page.send("visible", visible=False)
    await settled(club, first, second, seconds=10)
    assert user.hand.text != before and room.board.text != board
    step = live.step
    await club.play(live.code, moves=1)  # in the chat
    await settled(club, first, second)
    assert live.step == step + 1 and len(first.frame["scene"]["trick"]["plays"]) == 1


async def test_the_chat_wakes_for_somebody_who_uses_it_with_a_page_still_in_view(club, visit):
    live, _, *pages = await two_on_the_page(club, visit)
    await play_on(club, live, pages, moves=2)
    user, step = club.user_of(live, live.asked), live.step
    await user.send("/hand")
    await club.wait(3)
    assert not (await user.press_data(user.hand, user.hand.rows[0][0].data)).text
    assert live.step == step + 1


async def test_a_page_that_stops_answering_wakes_the_chat(club, visit):
    live, _, first, second = await two_on_the_page(club, visit)
    second.answers = False
    await first.press_data(first.moves[0])
    await club.wait(6)
    assert "Your turn" in club.user_of(live, live.asked).hand.text


async def test_the_board_shows_each_result_though_everybody_is_on_the_page(club, visit):
    live, room, *pages = await two_on_the_page(club, visit)
    await play_on(club, live, pages)
    await club.wait(5)
    assert room.board.has("Rematch")


async def test_a_resent_move_is_played_once_and_two_tabs_agree(club, visit):
    live, _, first, _ = await two_on_the_page(club, visit)
    tab = await visit(live.code, club.user_of(live, live.asked))
    step, (move, another, _) = live.step, first.moves
    await first.press_data(move, id="same")
    await first.press_data(move, id="same")
    assert await tab.press_data(another)
    assert live.step == step + 1 and tab.frame["cards"] == first.frame["cards"]


async def test_closing_the_page_gains_no_time_even_while_telegram_is_down(club, visit):
    live, _, first, second = await two_on_the_page(club, visit)
    club.services.connections.open("telegram").down("a test")
    await first.press_data(first.moves[0])
    await settled(club, first, second)
    assert second.frame["clock"] == {"left": pytest.approx(60, abs=1), "length": 60}
    step = live.step
    await club.wait(30)
    await second.close()
    await club.wait(31)
    assert live.step == step + 1 and live.actors[-1] is None


async def test_a_guest_who_vanishes_is_played_for_and_is_back_at_once(club, visit):
    room, ana = club.discord.group(), club.discord.user("Ana")
    live = await club.table(room, "/briscola", ana, start=False)
    guest = await visit(live.code, "Eve")
    await ana.press(room.board, "Start")
    await guest.close()
    await until(lambda: not club.services[Site].windows.at_table(live.code))
    await club.wait(GRACE - 5)
    assert not live.table.seats[1].away
    await club.wait(6)
    assert live.table.seats[1].away
    await guest.open()
    await settled(club, guest, seconds=0.1)
    assert not live.table.seats[1].away and guest.frame["present"] == [1]


async def test_talk_a_pause_and_a_hint_work_on_the_page(club, visit):
    live, _, first, second = await two_on_the_page(club, visit)
    await first.press_data("/say <b>ciao")
    await second.settle()
    assert second.frame["scene"]["seats"][live.asked]["says"] == "<b>ciao"
    await first.press("Talk")
    await first.press_data(
        next(b["data"] for b in first.buttons if b["data"].startswith("proposals"))
    )
    await first.press_data(first.pages[-1]["buttons"][0][0]["data"], page=first.pages[-1]["id"])
    await second.settle()
    await second.press("Agree")
    assert live.table.pause and "Paused" in second.frame["notes"][0]

    eva = club.telegram.user("Eva")
    alone = await club.table(club.telegram.group(), "/briscola", eva)
    page = await visit(alone.code, eva)
    await settled(club, page, seconds=3)
    await page.press("Hint")
    await page.press("Show the hint")
    await settled(club, page, seconds=0.1)
    assert "💡" in "".join(page.frame["notes"]) and alone.table.seats[0].hinted
    await page.press("in words")
    assert "Your cards" in page.sheet


async def test_a_partners_phrase_sends_the_others_no_frame(club, visit):
    room, people = club.telegram.group(), [club.telegram.user(name) for name in "ABCD"]
    live = await club.table(room, "/truco", *people)
    speaker, opponent, partner = [await visit(live.code, club.user_of(live, n)) for n in range(3)]
    await settled(club, speaker, opponent, partner, seconds=2)
    frames = len(opponent.frames)
    await speaker.press("Talk")
    await speaker.press("🤫")
    await settled(club, opponent, partner)
    assert "🤫" in partner.frame["notes"][-1] and len(opponent.frames) == frames
