"""No screen passes a platform's limits, in any language, with the longest names."""

import re
from asyncio import sleep
from dataclasses import fields, replace
from itertools import product
from uuid import uuid4

import pytest

from bot.base.plain import utf16_length
from bot.base.words import LANGUAGES, Words
from bot.chat.address import Address, Posted
from bot.chat.intents import Intent, Sender
from bot.chat.traits import Traits
from bot.chat.widths import IN_A_GROUP, cut_labels, uncut_rows
from bot.platforms.discord.markup import content_of
from bot.screens.context import Remark, Viewer
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.help import rules_page
from bot.screens.table import board_screen, hand_screen
from bot.screens.tricks import last_trick_notice
from tests.gallery.specimens import SPECIMENS, played_out, public_table_at, specimen
from tests.routes import all_routes

# Telegram counts an emoji twice, and Discord the backslash before each star.
LONGEST_NAMES = [[letter * 64] * 6 for letter in ("😀", "*")]
ALERT = 200
EVERY_TRAIT = Traits(**{trait.name: True for trait in fields(Traits)})
CHANGE_TABLES = (*COMMANDS, "leave")
CHANGES_THE_READER = re.compile(r"prefer\|\w+\|language|forget")

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def check(screen):
    assert utf16_length(screen.text) <= (1024 if screen.picture else 4096), screen.text
    assert len(content_of(screen)) <= 2000, screen.text
    assert "{" not in screen.text
    if screen.in_words:
        check(screen.without_picture())
    assert len(screen.buttons) <= 5
    assert all(1 <= len(row) <= 5 for row in screen.buttons)
    buttons = [button for row in screen.buttons for button in row]
    assert all(1 <= utf16_length(button.label) <= 80 for button in buttons), buttons
    data = [button.data for button in buttons if button.data]
    assert len(set(data)) == len(data)
    assert all(len(datum.encode()) <= 64 for datum in data)


@in_every_language
def test_every_kind_of_board_and_hand(language):
    for kind, names, pictures in product(SPECIMENS, LONGEST_NAMES, (True, False)):
        check(specimen(kind, language, names=names, pictures=pictures))


@in_every_language
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("truco", {"eleven": True, "face_down": True}),
        ("truco", SCREENS["truco"].rule_sets["mineiro"]),
        ("briscola", {"players": 3, "swap": True}),
        ("briscola", {"players": 6, "best_of": 3, "show_last": True, "swap": True}),
        ("chiamata", {}),
    ],
)
def test_moments_all_through_a_match(language, game, options):
    for step, match in enumerate(played_out(game, options, 1, None)):
        if step % 3 and match.deciders:
            continue
        seat = next(iter(match.deciders), 0)
        public = public_table_at(match, LONGEST_NAMES[step % 2], away=[(seat + 1) % match.players])
        talk = tuple(
            Remark(person, (LONGEST_NAMES[step % 2][0] * 3)[:140]) for person in public.people
        )
        public = replace(public, table=replace(public.table, voice=True), talk=talk)
        everyone = Viewer(Words(language), pictures=step % 4 < 2, traits=EVERY_TRAIT)
        check(board_screen(public, everyone, match.view(None)))
        check(hand_screen(public, replace(everyone, person=seat + 1), match.view(seat)))
        notice = last_trick_notice(SCREENS[game].context(public, everyone), match.view(None))
        assert utf16_length(notice) <= ALERT, notice


@in_every_language
def test_every_page_of_the_rules(language):
    for game, screens in SCREENS.items():
        for page, deck in product(screens.rule_pages, ("italian", "french")):
            check(rules_page(Words(language), deck, game, page))


async def test_every_page_that_a_command_leads_to(club):
    """After a match, and at an open table, sends each command and presses all that it offers."""
    room, ana = club.discord.group(), club.discord.user("*" * 64)
    club.stack(leader=0)
    await club.play((await club.table(room, "/truco 2", ana)).code)
    await ana.send("/briscola 5", room)
    place = Address("discord", str(room.chat), str(room.channel))

    async def offered(language, **what):
        sender = Sender(str(ana.id), ana.name, language)
        intent = Intent(uuid4().hex, place, sender, is_admin=lambda: sleep(0, True), **what)
        reply = await club.app.router.handle(intent)
        assert utf16_length(reply.notice or reply.toast) <= ALERT, what
        if reply.page is None:
            return []
        check(reply.page)
        for row in reply.page.buttons:  # a label that holds this longest of names may be cut
            cut = cut_labels(uncut_rows(row, IN_A_GROUP), IN_A_GROUP)
            assert [label for label in cut if "**" not in label] == []
        return [button.data for row in reply.page.buttons for button in row if button.data]

    for language in LANGUAGES:
        pressed, seen = Posted(place, "1:1", ephemeral=True), set()
        await offered(language, data=f"prefer|chat|language|{language}", pressed=pressed)
        for command in all_routes().listed:
            waiting = (
                []
                if command.name in CHANGE_TABLES
                else await offered(language, command=command.name)
            )
            while waiting:
                data = waiting.pop()
                if data not in seen and not CHANGES_THE_READER.match(data):
                    seen.add(data)
                    waiting += await offered(language, data=data, pressed=pressed)
        assert len(seen) > 40
