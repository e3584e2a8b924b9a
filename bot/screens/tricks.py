"""Tricks as text."""

from collections.abc import Sequence

from bot.base.plain import utf16_length
from bot.chat.intents import NOTICE_LIMIT
from bot.chat.screen import dotted
from bot.people.names import NAME_WIDTH, narrowed
from bot.screens.context import ScreenContext
from engine.game import Play, View


def plays_text(context: ScreenContext, plays: Sequence[Play]) -> str:
    return dotted(f"{context.card(card)} ({context.name(seat)})" for seat, card in plays)


def beside(name: str, figure: str | int) -> str:
    """A name and its figure. "Ana 2" and "3" must not run together as "Ana 2 3"."""
    return f"{name}: {figure}" if name[-1].isdigit() else f"{name} {figure}"


def order_lines(context: ScreenContext, view: View) -> list[str]:
    """What a picture shows without words: where people sit."""
    if not view.deciders:
        return []
    words, said = context.words, []
    if not view.tricks and not view.trick:
        dealer, leader = context.name(view.dealer), context.name(view.leader)
        said.append(words("dealt-by", dealer=dealer, leader=leader))
    if view.players > 2:
        first = _leader_of_trick(view)
        names = (context.marked((first + step) % view.players) for step in range(view.players))
        said.append(words("order-of-play", names=", ".join(names)))
    return said


def _leader_of_trick(view: View) -> int:
    if not view.tricks:
        return view.leader
    last = view.tricks[-1]
    return last.plays[0].seat if last.taker is None else last.taker


def last_trick_notice(context: ScreenContext, view: View) -> str:
    tricks = view.tricks or (view.outcomes[-1].tricks if view.outcomes else ())
    if not tricks:
        return context.words("no-trick-yet")
    taker = tricks[-1].taker
    heading = context.words("last-trick-tied")
    if taker is not None:
        heading = context.words("last-trick-taken", name=context.name(taker))
    # Names of emoji count double, and are cut further so that no card falls off the end.
    for width in range(2 * NAME_WIDTH, 0, -2):
        played = (
            f"{narrowed(context.name(seat), width)}: {context.card(card)}"
            for seat, card in tricks[-1].plays
        )
        notice = "\n".join([heading, *played])
        if utf16_length(notice) <= NOTICE_LIMIT:
            break
    return notice
