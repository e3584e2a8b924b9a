"""The set phrases that partners say to each other, and what a computer makes of them.

A game that is played in teams has a `partner` module. Like a player, it sees one seat's view.
It draws no random numbers and does no search, so that it never shows in a pause.
"""

from importlib import import_module
from typing import Any, Protocol, cast

from engine.game import Action, View

Phrase = str


class _Talk(Protocol):
    def phrases(self, view: Any) -> tuple[Phrase, ...]: ...
    def prompt(self, view: Any, to_play: int) -> Phrase: ...
    def heed(self, view: Any, intended: Action, heard: Phrase, said: Phrase) -> Action: ...
    def politely(self, view: Any, intended: Action) -> Action: ...


def partners_of(view: View) -> list[int]:
    if view.seat is None:
        return []
    own = view.sides[view.seat]
    return [seat for seat, side in enumerate(view.sides) if side == own and seat != view.seat]


def phrases(view: View) -> tuple[Phrase, ...]:
    """What this seat may say now. Each is about the hearer's next card."""
    return _talk(view).phrases(view) if partners_of(view) and view.deciders else ()


def prompt(view: View) -> Phrase:
    """What a computer at this seat says to a partner who is to play a card; often nothing."""
    if not phrases(view) or view.deciders[1:] or view.deciders[0] not in partners_of(view):
        return ""
    return _talk(view).prompt(view, view.deciders[0])


def heed(view: View, intended: Action, heard: Phrase = "", said: Phrase = "") -> Action:
    """A computer's move, given what it `heard` for this trick and what it has itself `said`.

    It does as it was asked, and keeps its word, unless that is plainly bad.
    """
    if not (heard or said) or not phrases(view) or view.deciders != (view.seat,):
        return intended
    return _talk(view).heed(view, intended, heard, said)


def politely(view: View, intended: Action) -> Action:
    """A computer's move or advice beside a person, without what would look like a slight.

    Some of what it gives up is sound, but gains too little to be worth a partner's trust.
    """
    if not partners_of(view) or intended not in view.legal:
        return intended
    return _talk(view).politely(view, intended)


def _talk(view: View) -> _Talk:
    return cast(_Talk, import_module(f"engine.{view.game}.partner"))
