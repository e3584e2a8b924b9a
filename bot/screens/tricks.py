"""Tricks as text."""

from collections.abc import Sequence

from bot.plain import shorten, utf16_length
from bot.screens.cards import suit_name
from bot.screens.context import NAME_WIDTH, Stage
from bot.screens.screen import dotted
from engine.cards import SUITS
from engine.game import Play, Trick, View

NOTICE_LIMIT = 200


def plays_text(stage: Stage, plays: Sequence[Play]) -> str:
    """The card comes first, so that its suit parts it from a name such as "Bot 4"."""
    return dotted(f"{stage.card(card)} {stage.name(seat)}" for seat, card in plays)


def beside(name: str, figure: str | int) -> str:
    """A name and its figure. "Bot 4" and "3" must not run together as "Bot 4 3"."""
    return f"{name}: {figure}" if name[-1].isdigit() else f"{name} {figure}"


def order_lines(stage: Stage, view: View) -> list[str]:
    """What a picture shows without words: where people sit, and which suit is which."""
    if not view.deciders:
        return []
    words, said = stage.words, []
    if not view.tricks and not view.trick:
        dealer, leader = stage.name(view.dealer), stage.name(view.leader)
        said.append(words("dealt-by", dealer=dealer, leader=leader))
    if view.players > 2 and not stage.onlooker.pictures:
        first = _leader_of_trick(view)
        names = (stage.marked((first + step) % view.players) for step in range(view.players))
        said.append(words("order-of-play", names=", ".join(names)))
    if stage.deck == "italian" and not stage.onlooker.pictures:
        said.append(dotted(suit_name(words, stage.deck, suit) for suit in SUITS))
    return said


def _leader_of_trick(view: View) -> int:
    if not view.tricks:
        return view.leader
    last = view.tricks[-1]
    return last.plays[0].seat if last.taker is None else last.taker


def taker_text(stage: Stage, trick: Trick) -> str:
    if trick.taker is None:
        return stage.words("last-trick-tied")
    return stage.words("last-trick-taken", name=stage.name(trick.taker))


def last_trick_notice(stage: Stage, view: View) -> str:
    tricks = view.tricks or (view.outcomes[-1].tricks if view.outcomes else ())
    if not tricks:
        return stage.words("no-trick-yet")
    # Names of emoji count double, and are cut further so that no card falls off the end.
    for width in range(2 * NAME_WIDTH, 0, -2):
        played = (
            f"{shorten(stage.name(seat), width)}: {stage.card(card)}"
            for seat, card in tricks[-1].plays
        )
        notice = "\n".join([taker_text(stage, tricks[-1]), *played])
        if utf16_length(notice) <= NOTICE_LIMIT:
            break
    return notice
