"""Seeded nonsense in every button and command. Records are fuzzed in tests/engine."""

from dataclasses import fields
from random import Random

import pytest

from bot.chat.address import Address, Posted
from bot.chat.intents import TYPED_NAME, Intent, Sender
from engine.games import GAMES
from tests.bot.features.tournaments.helpers import Cup
from tests.routes import all_routes

ODD = [
    *("", " ", "-", "0", "1", "-1", "00", "1e9", "9" * 19, "9" * 60, "0x1", "1.5", "nan", "::"),
    *("٣", "²", "\0", "\ud800", "\u202e", "💥", "e\u0301" * 200, "A" * 5000, "%", "_", "'", "\\"),
    *("<b>", "@everyone", "<@1>", "{ $name }", "{0}", "../x", "a\nb", "a|b", "None", "true"),
]
PLAUSIBLE = [
    *("Ad", "down:Kd", "pick:9", "raise", "call:2:999", "call:", "trump:x", "pass", *GAMES),
    *("all", "chat", "players", "level", "hard", "2", "4", "5", "name x"),
]


async def tables_in_every_state(club, room, ana, bia):
    finished = await club.table(room, "/briscola", ana, bia)
    await club.play(finished.code)
    lobby = await club.table(room, "/truco", ana, bia, start=False)
    playing = [await club.table(room, game, ana, bia) for game in ("/truco", "/briscola 5")]
    cups = [
        await Cup(club, place, [ana, bia]).open("truco", ["Knockout"], start=place is room)
        for place in (room, ana.dm)
    ]
    return [live.code for live in (finished, lobby, *playing, *cups)]


@pytest.mark.slow
async def test_no_button_data_or_argument_makes_a_handler_fail(club):
    """The `club` fixture fails on a logged error, and on any message that a platform refuses."""
    chat, routes, rng = club.telegram, all_routes(), Random(5)
    people, room = [chat.user(name) for name in ("Ana", "Bia", "Eva")], chat.group()
    codes = await tables_in_every_state(club, room, *people[:2])
    seen = [
        b.data.split("|")
        for m in chat.messages
        for _, _, rows, _ in m.versions
        for r in rows
        for b in r
    ]
    seen += [[verb, *[""] * len(fields(route.kind))] for verb, route in routes.verbs.items()] * 10
    parts = sorted({part for data in seen for part in data[1:]})

    def anything():
        return rng.choice(rng.choice([ODD, ODD, PLAUSIBLE, codes, parts]))

    def damaged():
        verb, *rest = rng.choice([data for data in seen if data[0] == rng.choice(verbs)] or seen)
        rest = [part if part and rng.random() < 0.6 else anything() for part in rest]
        if rest and rng.random() < 0.5:
            rest[0] = rng.choice(codes)
        return "|".join([verb, *rest, *[anything()] * (rng.random() < 0.05)])

    verbs, replies = sorted(routes.verbs), set()
    for number in range(1500):
        user = rng.choice(people)
        where = rng.choice([room, user.dm])
        place = Address("telegram", str(where.chat), private=where is user.dm)
        asked = {"data": damaged(), "pressed": rng.choice([None, *[Posted(place, "1")] * 5])}
        if number % 3 == 0:
            asked = {"command": rng.choice(sorted(routes.commands)), "argument": anything()}
            if asked["command"] == TYPED_NAME:  # somebody called "6d" would read as a leaked card
                asked["argument"] = rng.choice(ODD)
        reply = await club.app.router.handle(
            Intent(f"fuzz {number}", place, Sender(str(user.id), user.name), **asked)
        )
        assert "went wrong" not in reply.notice and "could not save" not in reply.notice, asked
        replies.add(reply.notice)
        await club.wait(0.05)
    await club.wait(10)
    assert len(replies) > 25  # it got past the first checks
