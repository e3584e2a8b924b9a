"""Play by number: a number is a place in the hand as its player last saw it."""

from dataclasses import replace
from itertools import islice

from bot.play.live import LiveTable
from bot.screens.context import Offer
from bot.screens.games import SCREENS
from engine.cards import Card
from engine.match import Match
from engine.steps import steps_of


def cards_at(live: LiveTable, seat: int, step: int | None) -> tuple[Card, ...] | None:
    """What a seat held at a step of the hand in play; None if the step is of no such hand."""
    match = live.match
    if match is None or step is None or not match.deciders:
        return None
    made = len(match.history[-1].actions) - (live.step - step)
    if made < 0:
        return None
    hand = next(islice(steps_of(match, from_hand=len(match.history)), made, None)).after.hand
    assert hand
    return hand.cards[seat]


def moment_of(match: Match) -> str:
    """Changes with every deal and call, but not with a card: a call keeps its meaning so long."""
    assert match.hand
    cards = len(match.hand.trick) + sum(len(trick.plays) for trick in match.hand.tricks)
    return f"{len(match.history)}.{len(match.history[-1].actions) - cards}"


def offer_of(live: LiveTable, panel: str) -> Offer | None:
    """The asked seat's choices, less all that depends on its cards."""
    match, seat = live.match, live.asked
    if match is None or seat is None:
        return None
    own, screens = match.view(seat), SCREENS[live.table.game]
    ways = {a.removesuffix(card) for card in own.hand for a in own.legal if a.endswith(card)}
    return Offer(
        replace(match.view(None), seat=seat, legal=screens.public_calls(own)),
        moment_of(match),
        plays_a_card=any(screens.place_in_hand(own, action) is not None for action in own.legal),
        covering=max(ways, default=""),
        panel=panel,
    )
