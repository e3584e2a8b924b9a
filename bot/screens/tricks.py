"""Tricks as text."""

from collections.abc import Sequence

from bot.base.plain import shorten, utf16_length
from bot.chat.intents import NOTICE_LIMIT
from bot.chat.screen import dotted
from bot.people.names import NAME_WIDTH
from bot.screens.cards import suit_name
from bot.screens.context import ScreenContext
from engine.cards import SUITS
from engine.game import Play, Trick, View


def plays_text(context: ScreenContext, plays: Sequence[Play]) -> str:
    """The card comes first, so that its suit parts it from a name such as "Bot 4"."""
    return dotted(f"{context.card(card)} {context.name(seat)}" for seat, card in plays)


def beside(name: str, figure: str | int) -> str:
    """A name and its figure. "Bot 4" and "3" must not run together as "Bot 4 3"."""
    return f"{name}: {figure}" if name[-1].isdigit() else f"{name} {figure}"


def order_lines(context: ScreenContext, view: View) -> list[str]:
    """What a picture shows without words: where people sit, and which suit is which."""
    if not view.deciders:
        return []
    words, said = context.words, []
    if not view.tricks and not view.trick:
        dealer, leader = context.name(view.dealer), context.name(view.leader)
        said.append(words("dealt-by", dealer=dealer, leader=leader))
    if view.players > 2 and not context.viewer.pictures:
        first = _leader_of_trick(view)
        names = (context.marked((first + step) % view.players) for step in range(view.players))
        said.append(words("order-of-play", names=", ".join(names)))
    if context.deck == "italian" and not context.viewer.pictures:
        said.append(dotted(suit_name(words, context.deck, suit) for suit in SUITS))
    return said


def _leader_of_trick(view: View) -> int:
    if not view.tricks:
        return view.leader
    last = view.tricks[-1]
    return last.plays[0].seat if last.taker is None else last.taker


def taker_text(context: ScreenContext, trick: Trick) -> str:
    if trick.taker is None:
        return context.words("last-trick-tied")
    return context.words("last-trick-taken", name=context.name(trick.taker))


def last_trick_notice(context: ScreenContext, view: View) -> str:
    tricks = view.tricks or (view.outcomes[-1].tricks if view.outcomes else ())
    if not tricks:
        return context.words("no-trick-yet")
    # Names of emoji count double, and are cut further so that no card falls off the end.
    for width in range(2 * NAME_WIDTH, 0, -2):
        played = (
            f"{shorten(context.name(seat), width)}: {context.card(card)}"
            for seat, card in tricks[-1].plays
        )
        notice = "\n".join([taker_text(context, tricks[-1]), *played])
        if utf16_length(notice) <= NOTICE_LIMIT:
            break
    return notice
