"""/settings: a player's own, and a chat's."""

import pytest

from bot.base.words import Words
from bot.screens.help import rules_page
from tests.gallery.specimens import SPECIMENS, specimen


async def at_briscola(club, chat, **details):
    room, ana, bia = chat.group(), chat.user("Ana", admin=True), chat.user("Bia", **details)
    club.stack("Ah 4d Kc", "6h 7h Js", turned="7c")
    live = await club.table(room, "/briscola", ana, bia)
    await club.wait(5)
    return live, room, ana, bia


async def choose(club, user, *labels, room=None):
    """Sends /settings and presses these buttons in turn. Returns the page."""
    page = (await user.send("/settings", room)).message
    for label in labels:
        await club.wait(5)
        await user.press(page, label)
    await club.wait(10)
    return page


async def test_hands_follow_the_clients_language_until_a_player_chooses_one(club, chat):
    _, room, ana, bia = await at_briscola(club, chat, language="pt-BR")
    assert "Vez de Ana" in bia.hand.text and b"Valete de espadas" in bia.hand.picture
    assert "Ana to play" in room.board.text

    page = await choose(club, bia, "Idioma", "Español")
    assert "Tus ajustes" in page.text
    assert bia.hand.has("7 de copas") and b"Sota de espadas" in bia.hand.picture
    assert "No es tu turno" in (await bia.press(bia.hand, "Sota")).text
    assert "Your turn" in ana.hand.text
    assert "Ana to play" in room.board.text

    await choose(club, bia, "Idioma", "Automático")
    assert "Vez de Ana" in bia.hand.text


async def test_the_french_deck_reaches_ones_own_picture_text_and_buttons(club, chat):
    _, room, ana, bia = await at_briscola(club, chat)
    await choose(club, ana, "Deck")
    assert [button.label for button in ana.hand.rows[0]] == ["A♥️", "4♦️", "K♣️★"]
    assert b"Briscola: clubs" in ana.hand.picture
    assert b"deck='french'" in ana.hand.picture
    for other in (bia.hand, room.board):
        assert b"Briscola: bastoni" in other.picture
        assert b"deck='italian'" in other.picture


def test_with_the_french_deck_no_screen_names_an_italian_suit_or_court():
    screens = [
        specimen(kind, deck="french", pictures=p) for kind in SPECIMENS for p in (True, False)
    ]
    screens += [rules_page(Words("en"), "french", "briscola", page) for page in ("cards", "signs")]
    italian = (
        "di denari",
        "di coppe",
        "di spade",
        "di bastoni",
        "Asso",
        "Fante",
        "Cavallo",
        "Denari",
        "Coppe",
        "Bastoni",
    )
    assert [word for word in italian for screen in screens if word in repr(screen)] == []


async def test_text_only_takes_the_picture_from_a_live_hand_and_play_goes_on(club, chat):
    live, room, ana, _ = await at_briscola(club, chat)
    await choose(club, ana, "Text only")
    assert (ana.hand.picture, bool(room.board.picture)) == (None, True)
    assert "Your cards: Asso di coppe · 4 di denari" in ana.hand.text
    await ana.press(ana.hand, "Asso")
    assert live.match.view(None).trick == ((0, "Ah"),)
    await choose(club, ana, "Text only")
    assert ana.hand.picture


async def test_with_confirm_one_press_lifts_a_card_and_the_second_plays_it(club, chat):
    live, _, ana, _ = await at_briscola(club, chat)
    await choose(club, ana, "Confirm")
    for label in ("Asso", "Re"):
        await ana.press(ana.hand, label)
        await club.wait(5)
    assert not live.match.view(None).trick
    assert "⬆️ Re di bastoni★ · Press it again" in ana.hand.text
    await ana.press(ana.hand, "Re")
    assert live.match.view(None).trick == ((0, "Kc"),)


async def test_switches_survive_a_restart_and_a_double_press(club, chat):
    ana = chat.user("Ana")
    page = await choose(club, ana, "Signals", "Table talk")
    hide = page.button("Leaderboard").data
    for _ in range(2):
        await ana.press_data(page, hide)
        await club.wait(5)
    await club.restart()
    await club.wait(61)
    said = (await ana.send("/settings")).text
    assert all(s in said for s in ("Signals: hidden", "Table talk: muted", "Leaderboard: hidden"))


async def test_a_chosen_name_shows_at_the_table_as_text_and_can_be_put_back(club, chat):
    _, room, ana, bia = await at_briscola(club, chat)
    assert "you are now <b>*Zé*" in (await ana.send("/settings nome <b>*Zé*")).text
    await club.wait(10)
    assert all("<b>*Zé* to play" in message.text for message in (room.board, bia.hand))
    await choose(club, ana, "Reset my name")
    assert "Ana to play" in room.board.text


async def test_a_wrong_name_or_button_is_told_why_and_changes_nothing(club):
    ana = club.telegram.user("Ana")
    page = await choose(club, ana)
    for argument, why in [
        ("name " + "x" * 33, "up to 32 characters"),
        ("name \u3164\u200b", "can be seen"),
        ("name b0t 3", "pass for a computer's"),
        ("name 🤖 Zé", "pass for a computer's"),
        ("deck french", "Send /settings alone"),
    ]:
        await club.wait(5)
        assert why in (await ana.send(f"/settings {argument}")).text
    for forged in ("me|deck|tarot", "me|nickname|x", "chat|confirm|1", "you|deck|french"):
        assert "do not know that button" in (await ana.press_data(page, f"prefer|{forged}")).text
    assert (await choose(club, ana)).text == page.text


async def test_only_an_admin_changes_the_board_and_hands_stay_as_they_were(club, chat):
    _, room, ana, bia = await at_briscola(club, chat)
    hand = bia.hand.text
    page = await choose(club, ana, "Deck", "Text only", "Language", "Italiano", room=room)
    assert "Tocca a Ana" in room.board.text
    assert "Briscola ★ 7♣️" in room.board.text
    assert (room.board.picture, bia.hand.text) == (None, hand)

    refused = await bia.press_data(room.board, page.button("Carte").data)
    assert "Only an admin" in refused.text
    await club.wait(10)
    assert "7♣️" in room.board.text


@pytest.mark.parametrize("admin", [False, True])
async def test_a_players_own_page_never_shows_in_the_group(club, chat, admin):
    room, ana = chat.group(), chat.user("Ana", admin=admin)
    answer = await ana.send("/settings", room)
    if admin:
        answer = await ana.press(answer.message, "My own settings")
    await club.wait(5)
    assert not any("Your settings" in message.text for message in room.visible)
    if chat is club.telegram:
        link = answer.url or answer.message.buttons[0].url
        await ana.send(f"/start {link.partition('start=')[2]}")
    assert "Your settings" in (ana.ephemerals or ana.dm.visible)[-1].text
