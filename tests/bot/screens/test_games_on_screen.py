"""House rules, signals, the auction and hints, as players meet them."""

import asyncio
import threading
from random import Random

import pytest

from bot.base.words import Words
from bot.screens.context import SeatUi, Viewer
from bot.screens.table import board_screen, hand_screen
from engine.players import computer
from tests.bot.play.test_play import TRUCO, two_at_truco
from tests.engine.helpers import after, dealt, states
from tests.engine.test_chiamata import FOUR_PASS, HANDS
from tests.engine.test_properties import with_unseen_cards_swapped
from tests.fakes.secrets import cards_in
from tests.gallery.specimens import ITALIANS, public_table_at, specimen
from tests.games import every_command


def screen(match, seat):
    """The hand of a person at `seat` among computers, or the board."""
    public = public_table_at(match, ["Ana" if n == seat else None for n in range(match.players)])
    if seat is None:
        return board_screen(public, Viewer(Words("en")), match.view(None))
    return hand_screen(public, Viewer(Words("en"), person=seat + 1), match.view(seat))


def labels(shown):
    return [[button.label for button in row] for row in shown.buttons]


def test_the_team_on_eleven_sees_its_partners_cards_and_who_leads():
    match = dealt("truco", TRUCO, "Ac", score=(4, 11), eleven=True)
    hand = screen(match, 3)
    assert "🤖Zeca leads" in hand.text
    assert "Your partner's cards: 3♦️ · 6♦️ · K♦️" in hand.text
    assert labels(hand)[0] == ["✅ Play", "🏳️ Fold"]
    assert "3♦" not in screen(match, 0).text


def test_text_alone_gives_the_order_of_play_that_a_picture_shows_by_seats():
    with_picture, text_only = (specimen("truco-eleven", pictures=p) for p in (True, False))
    assert "Order of play: 🔶 🤖Tonho, 🔵 Ana, 🔶 João, 🔵 Bia" in text_only.text
    assert "Order of play" not in with_picture.text


def test_cards_are_numbered_in_the_picture_only_while_the_buttons_play_them():
    kinds = ("truco-hand", "truco-call", "chiamata-auction", "briscola-paused")
    assert [specimen(kind).picture.numbered for kind in kinds] == [True, False, False, False]


def test_the_iron_hand_names_no_card_in_text_buttons_or_picture():
    hand = screen(dealt("truco", TRUCO, "Ac", score=(11, 11), eleven=True), 0)
    assert labels(hand)[0] == ["Card 1", "Card 2", "Card 3"]
    assert not any(card in repr(hand) for card in ("3c", "6s", "Kh", "3♣", "6♠", "K♥"))


def test_the_highest_bids_are_behind_one_button():
    match = after(dealt("chiamata", HANDS), "call:2")
    public, far = public_table_at(match, ITALIANS), SeatUi(panel="far")
    hand = hand_screen(public, Viewer(Words("en"), person=2, ui=far), match.view(1))
    assert labels(hand)[0] == ["90–99", "100–109", "110–119", "120"]


def test_manilhas_are_marked():
    assert labels(screen(dealt("truco", TRUCO, "Qc"), 0))[0] == ["3♣️", "6♠️", "K♥️"]
    assert labels(screen(dealt("truco", TRUCO, "Jc"), 0))[0] == ["3♣️", "6♠️", "K♥️★"]


def test_with_running_points_off_no_screen_counts_until_the_end():
    for match in states("briscola", {"running_points": False}, 1):
        board = screen(match, None)
        counted = "Points" in board.without_picture().text, board.picture.scores[0].score.isdigit()
        assert counted == (match.over, match.over)


def test_nothing_tells_the_partner_before_the_called_card_falls():
    rng, compared = Random(1), 0
    for match in states("chiamata", {}, 2):
        if match.hand.called and match.hand.partner is None:
            others = [s for s in range(5) if match.hand.called not in match.hand.cards[s]]
            for seat in (None, rng.choice(others)):
                other = with_unseen_cards_swapped(match, seat, rng)
                assert screen(other, seat) == screen(match, seat)
                compared += 1
    assert compared > 50


def test_every_player_reads_the_same_sides():
    match = after(dealt("chiamata", HANDS), f"call:4 {FOUR_PASS} trump:d Ad 4d")
    assert [seat.badge for seat in screen(match, None).picture.seats] == ["C", "P", "", "", ""]
    while match.deciders:
        match = after(match, match.legal(match.deciders[0])[0])
    for seat in (None, *range(5)):
        caller, partner = ("Ana" if seat == n else ("🤖Totò", "🤖Peppino")[n] for n in (0, 1))
        assert f"{caller} (+2) and partner {partner} (+1) took" in screen(match, seat).text


async def test_a_person_answers_for_their_computer_partner(club, chat):
    live, room, ana, bia = await two_at_truco(club, chat, "/truco")
    await ana.press(ana.hand, "K♥")
    await club.wait(2)
    await bia.press(bia.hand, "Truco!")  # on seat 2, a computer
    await club.wait(10)
    assert (live.match.deciders, live.asked) == ((2, 0), 0)
    assert "Dona Cida would" in ana.hand.text
    assert "would" not in bia.hand.text + room.board.text
    await ana.press(ana.hand, "Accept")
    assert live.match.view(None).stake == 3


async def test_a_card_is_played_face_down_in_two_presses(club, chat):
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    club.stack(*TRUCO[:2], turned="Ac")
    await club.table(room, "/truco 2", ana, bia, options=["Face down"])
    for person, label in [(ana, "K♥"), (bia, "6♦"), (ana, "Face down"), (ana, "🙈 3♣")]:
        await person.press(person.hand, label)
        await club.wait(5)
    assert "Ana played face down" in room.board.text
    assert "3c" not in cards_in(room.board) | cards_in(bia.hand)
    assert b"plays=(Play(seat=0, card='Kh'), Play(seat=1, card='6d')), best=0" in bia.hand.picture


@pytest.mark.usefixtures("plain_tables")
async def test_signals_are_private_and_can_be_hidden(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    club.stack("2h 4h 5h", "6h 7h Jh", "Ac 3d 4d", "Ah 2s 4s", turned="7c")
    await club.table(room, "/briscola 4", ana)
    assert "Nunzia signals: 😐 Asso of trumps · 🐡 carico" in ana.hand.text
    assert "signals" not in room.board.text
    for label, shown in [("Hide signals", False), ("Show signals", True)]:
        assert not ana.hand.has(label)
        for pressed in ("More", label):
            await ana.press(ana.hand, pressed)
            await club.wait(2)
        assert ("Asso of trumps" in ana.hand.text) == shown


async def test_a_jump_to_85_takes_two_presses_and_a_low_bid_is_told_why(club, chat):
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    club.stack(*HANDS)
    live = await club.table(room, "/briscola 5", ana, bia)
    await ana.press_data(ana.hand, ana.hand.button("Asso").data.replace("call:A", "call:2"))
    await club.wait(2)
    too_low = bia.hand.button("62").data.replace("call:2:62", "call:K")
    assert "more points than the last call" in (await bia.press_data(bia.hand, too_low)).text
    assert [button.label for button in bia.hand.rows[1]] == ["66–69", "70–79", "80–89", "90+"]
    await bia.press(bia.hand, "80–89")
    await club.wait(2)
    await bia.press(bia.hand, "85")
    assert live.match.view(None).auction.best == (1, "2", 85)
    await club.wait(5)
    assert b"'Ana: 2', 'Bia: 2 at 85'" in room.board.picture
    assert len(cards_in(bia.hand)) == 8


async def test_a_hint_asks_first_and_is_only_for_those_alone(club, chat):
    ana = chat.user("Ana")
    club.stack("2h 4h 5h", "6h 7h Jh", turned="7c")
    live = await club.table(ana.dm, "/briscola", ana)
    asked = []
    club.services.thinker.players = lambda _, level: asked.append(level) or (lambda v, _: "5h")
    await ana.press(ana.hand, "Hint")
    await club.wait(2)
    assert "no rating and no achievement" in ana.hand.text
    assert not live.table.seats[0].hinted
    await ana.press(ana.hand, "Show the hint")
    await club.wait(3)
    assert "Hard would choose: 5 di coppe" in ana.hand.text
    assert (asked, live.table.seats[0].hinted) == (["hard"], True)

    shared, _, bia, _ = await two_at_truco(club, chat)
    assert not bia.hand.has("Hint")
    assert "computers alone" in (await bia.press_data(bia.hand, f"hint|{shared.code}")).text


@every_command
@pytest.mark.parametrize("fault", ["raises", "cheats", "hangs"])
async def test_when_a_computer_fails_a_simpler_one_moves(club, command, fault):
    chat, thinker, release = club.telegram, club.services.thinker, threading.Event()
    thinking, ana = threading.Event(), chat.user("Ana")

    def broken(view, rng):
        thinking.set()
        if fault == "raises":
            raise RuntimeError
        release.wait(30 * (fault == "hangs"))
        return "no such move"

    thinker.players = lambda game, level: broken if level == "hard" else computer(game, level)
    thinker.patience = 1
    club.stack(leader=1)
    live = await club.table(ana.dm, command, ana, options=["Hard"], start=False)
    settle, chat.settle = chat.settle, lambda seconds=0: asyncio.sleep(0)
    await ana.press(ana.hand, "Start")
    await asyncio.to_thread(thinking.wait, 30)
    assert "No trick" in (await ana.press_data(ana.hand, f"last|{live.code}")).text
    chat.settle = settle
    await club.until(lambda: live.actors)
    release.set()
    assert live.actors[0] is None
