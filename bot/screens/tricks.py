"""Tricks as text."""

from collections.abc import Sequence

from bot.screens.context import Stage
from bot.screens.screen import dotted
from engine.game import Play, Trick, View


def plays_text(stage: Stage, plays: Sequence[Play]) -> str:
    return dotted(f"{stage.name(seat)} {stage.card(card)}" for seat, card in plays)


def taker_text(stage: Stage, trick: Trick) -> str:
    if trick.taker is None:
        return stage.words("last-trick-tied")
    return stage.words("last-trick-taken", name=stage.name(trick.taker))


def last_trick_notice(stage: Stage, view: View) -> str:
    tricks = view.tricks or (view.outcomes[-1].tricks if view.outcomes else ())
    if not tricks:
        return stage.words("no-trick-yet")
    played = (f"{stage.name(seat)}: {stage.card(card)}" for seat, card in tricks[-1].plays)
    return "\n".join([taker_text(stage, tricks[-1]), *played])
