"""Choosing a quick match, and waiting for one."""

from bot.base.words import Words
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.features.quick import presses
from bot.screens.games import COMMANDS, games_for
from bot.screens.presses import ShowHand
from engine.game import sides_of


def choice_screen(words: Words) -> Screen:
    buttons = [
        Button(_match_name(words, game, players), presses.Quick(game, players))
        for command in games_for(words)
        for players, game in COMMANDS.get(command, {}).items()
    ]
    return Screen(lines(words("quick-which")), in_rows(buttons, 2))


def waiting_screen(
    words: Words, game: str, players: int, waiting: int, *, offers_computers: bool
) -> Screen:
    text = lines(
        bold(words("quick-title", match=_match_name(words, game, players))),
        words("quick-waiting", waiting=waiting, players=players),
        words("quick-offer" if offers_computers else "quick-soon"),
    )
    computers = Button(words("button-quick-computers"), presses.QuickWithComputers(), style="good")
    cancel = Button(words("button-quick-cancel"), presses.CancelQuick())
    offers = [computers]
    if waiting == 2 and len(set(sides_of(players))) < players:
        offers = [
            Button(words("button-quick-partners"), presses.QuickAsPartners(), style="good"),
            Button(words("button-quick-opponents"), presses.QuickWithComputers()),
        ]
    return Screen(text, in_rows([*offers, cancel] if offers_computers else [cancel], 1))


def found_screen(words: Words, game: str, code: str) -> Screen:
    hand = Button(words("button-my-hand"), ShowHand(code), style="primary")
    return Screen(lines(words("quick-found", game=words(f"game-{game}"), code=code)), ((hand,),))


def closed_screen(words: Words, why: str) -> Screen:
    return Screen(lines(words(f"quick-{why}")))


def _match_name(words: Words, game: str, players: int) -> str:
    return words("quick-match", game=words(f"game-{game}"), players=players)
