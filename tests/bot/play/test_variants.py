"""Each region's rules and the larger tables, as players meet them."""

from itertools import product

import pytest

from bot.base.words import LANGUAGES, Words
from bot.screens.context import Viewer
from bot.screens.games import SCREENS
from bot.screens.help import rules_page
from bot.screens.table import hand_screen
from engine.record import replay, to_record
from tests.bot.helpers import boldly, names, page_after, pair
from tests.engine.helpers import after, dealt
from tests.fakes.secrets import cards_in, may_see
from tests.gallery.specimens import ITALIANS, moment, played_out, public_table_at, specimen


@pytest.mark.parametrize(
    ("chat", "command", "options"),
    [
        ("discord", "/truco mineiro", ()),
        ("discord", "/briscola 3", ("Swap",)),
        ("telegram", "/briscola 6", ("Show last",)),
    ],
    indirect=["chat"],
)
async def test_a_whole_match_stays_inside_the_flood_limits(club, chat, command, options):
    chat.checks_models = False
    room, people = chat.group(), [chat.user(name) for name in ("Ana", "Bia", "Eva")]
    live = await club.table(room, command, *people, options=options)
    await club.play(live.code, choose=boldly)
    assert replay(to_record(live.match)).over
    assert all("🏁" in message.text for message in (room.board, *(p.hand for p in people)))
    assert (len(room.visible), chat.floods) == (1, 0)
    if command == "/briscola 3":
        assert "Mean points among three" in (await people[0].send("/stats")).text
        own, *others = live.match.outcomes[-1].points
        score = f"{own}–{max(others)}–{min(others)}"
        assert score in (await people[0].send("/history")).text


def test_every_word_follows_the_variant():
    ten = specimen("mineiro-ten")
    assert "Mão de dez" in ten.text and "Play for 4, or fold and give up 2" in ten.text
    assert "Manilhas 4♣️ 7♥️ A♠️ 7♦️" in ten.without_picture().text
    assert "Vira" not in repr(ten) and "onze" not in repr(ten).lower()
    match, shouts = dealt("truco", ("3c 6s Kh", "3d 6d Kd"), None, mineiro=True), []
    while "raise" in match.legal(seat := match.deciders[0]):
        shouts += [b.label for row in _hand(match, seat).buttons for b in row if "!" in b.label]
        match = after(match, "raise")
    assert shouts == ["Truco!", "Seis!", "Dez!", "Doze!"]


def _hand(match, seat):
    viewer = Viewer(Words("en"), person=seat + 1)
    return hand_screen(public_table_at(match, [*"ABCDEF"]), viewer, match.view(seat))


def test_every_combination_of_trucos_rules_has_its_screens():
    rules = ("mineiro", "fixed_manilhas", "clean_deck", "signs")
    for players, *chosen in product((2, 4), *[(False, True)] * len(rules)):
        options = {"players": players, "eleven": True, **dict(zip(rules, chosen, strict=True))}
        hand = _hand(next(played_out("truco", options, 1, None)), 0).without_picture()
        assert ("Vira" in hand.text) == (not options["mineiro"] and not options["fixed_manilhas"])
        assert f"Worth {1 + options['mineiro']}" in hand.text
        assert (" C " in hand.text.splitlines()[-1]) == (options["signs"] and players == 4)


def test_partners_signs_and_last_cards_lie_at_their_own_seats():
    for kind, part in (("briscola-six", "signs"), ("briscola-six-shown", "shown")):
        scene = specimen(kind, names=[name or "Ciro" for name in ITALIANS]).picture
        seats = {(n - scene.bottom) % 6 for n, s in enumerate(scene.seats) if getattr(s, part)}
        assert seats == {2, 4}
    scene = specimen("mineiro-sign").picture
    assert scene.seats[(scene.bottom + 2) % 4].signs == (("cheek", "espadilha"),)


def test_the_watcher_lets_only_partners_see_the_last_cards_and_not_sooner():
    for kind, shown in (("briscola-six", False), ("briscola-six-shown", True)):
        match = moment(kind)
        held = [set(cards) - {match.hand.turned} for cards in match.hand.cards]
        for seat, other in product((None, 0, 1), range(2, 6)):
            allowed = shown and seat == other % 2
            assert held[other] & may_see(match, seat) == (held[other] if allowed else set())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_says_how_to_play_with_a_pack_of_52(language):
    for game in SCREENS:
        assert "52" in rules_page(Words(language), "italian", game, "pack").text.splitlines()[1]


@pytest.mark.usefixtures("plain_tables")
@pytest.mark.parametrize("holds_it", [True, False])
async def test_the_board_offers_a_swap_whoever_holds_the_card(club, holds_it):
    club.stack(f"Ah {'7c' if holds_it else '6c'} 5h", "4h 6h Jh", turned="Ac")
    live, room, ana, bia = await pair(club, club.telegram, "/briscola", options=["Swap"])
    assert not room.board.has("Swap")
    await club.play(live.code, moves=2)
    await club.wait(6)
    assert ana.hand.has("Swap") == holds_it
    assert "7c" not in cards_in(room.board)
    answer = await ana.press(room.board, "Swap")
    await club.wait(6)
    if not holds_it:
        assert "The 7 of trumps swaps for" in answer.text
        return
    for message in (room.board, bia.hand):
        assert "Ana swapped 7 di bastoni for Asso di bastoni" in message.text
    assert (live.asked, ana.hand.rows[0][0].label) == (0, "A. bastoni★")


@pytest.mark.usefixtures("plain_tables")
async def test_a_chat_remembers_mineiro_and_a_button_of_an_earlier_release_redraws_the_lobby(club):
    room, ana = club.discord.group(), club.discord.user("Ana")
    await club.table(room, "/truco mineiro", ana)
    live = await club.table(room, "/truco", ana, start=False)
    lobby = room.board
    assert "Mineiro rules" in lobby.text
    page = await page_after(club, ana, lobby, "Options")
    await ana.press(page, "House rules")
    assert page.has("✅ Mão de dez")
    await ana.press(page, "Back")
    await ana.press(page, "Simple")
    await club.until(lambda: "Simple rules" in lobby.text)
    await club.restart()
    lobby.text, today = "As an earlier release drew it", (await club.live(live.code)).table
    assert (await ana.press_data(lobby, f"set|{live.code}|house|1")).text
    await club.until(lambda: "Simple rules" in lobby.text)
    assert (await club.live(live.code)).table == today


@pytest.mark.usefixtures("plain_tables")
async def test_a_full_lobby_offers_the_larger_table(club):
    live, room, ana, bia = await pair(club, club.discord, "/briscola 2", start=False)
    eva, guest = club.discord.user("Eva"), club.telegram.user("Rui")
    assert not room.board.has("Join")
    assert "asked Ana for a larger one" in (await eva.send("/join", room)).text
    await club.wait(3)
    assert "Only the host" in (await bia.press(room.board, "Briscola for 3")).text
    await guest.send(f"/join {live.code}")
    await club.wait(3)
    assert "Asking to join: Eva and Rui" in room.board.text
    await ana.press(room.board, "Briscola for 4")
    await club.wait(5)
    assert (names(live), live.table.knocking) == (["Ana", "Bia", "Eva", "Rui"], ())
    assert guest.hand.code == live.code
    await club.discord.user("Zé").send("/join", room)
    await ana.press(room.board, "Start")
    assert live.table.knocking == ()
