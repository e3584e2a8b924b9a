"""Which rules a guided hand explains, and when. It reads only the events that everybody sees."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.briscola.cards import is_carico
from engine.cards import Card, suit_of
from engine.chiamata.auction import LOWEST_RANK, PLAYERS, bid_of
from engine.chiamata.rules import TRUMP
from engine.events import Called, Dealt, Event, HandOver, Played, TrickTaken

RULES_AT_ONCE = 2  # more would bury the table on a phone
_LAST_DRAW = 17  # the trick after which two players draw for the last time


class Rule(NamedTuple):
    name: str  # its words are the message `lesson-NAME`
    card: Card | None = None
    other: Card | None = None
    passing: bool = False  # it is about this very moment, so it goes first and cannot wait


# From the events so far and the learner's seat: the rules that the last event brings up.
Syllabus = Callable[[Sequence[Event], int], Iterator[Rule]]


def rules_due(game: str, events: Sequence[Event], learner: int) -> list[Rule]:
    """What to explain now. A rule stays in view until the learner moves, and is explained once.

    When the hand is over it is all that has not been explained yet.
    """
    explained: set[str] = set()
    waiting: list[Rule] = []
    for count, event in enumerate(events, 1):
        if isinstance(event, Played | Called) and event.seat == learner:
            explained |= {rule.name for rule in waiting[:RULES_AT_ONCE]}
            waiting = [rule for rule in waiting[RULES_AT_ONCE:] if not rule.passing]
        for rule in SYLLABUSES[game](events[:count], learner):
            if rule.name not in explained and all(rule.name != other.name for other in waiting):
                waiting.append(rule)
        waiting.sort(key=lambda rule: not rule.passing)
    return waiting if events and isinstance(events[-1], HandOver) else waiting[:RULES_AT_ONCE]


def _truco(events: Sequence[Event], learner: int) -> Iterator[Rule]:
    match events[-1]:
        case Dealt(turned=vira):
            yield from (Rule("truco-order"), Rule("truco-manilhas", vira))
        case Called(seat, "raise") if seat != learner:
            yield Rule("truco-answer", passing=True)
        case Called(_, "accept"):
            yield Rule("truco-raise-again")
        case Called(_, "run"):
            yield Rule("truco-run")
        case TrickTaken(seat):
            if seat is None:
                yield Rule("truco-tie", passing=True)
            yield Rule("truco-tricks")
            if not any(isinstance(event, Called) for event in events):
                yield Rule("truco-call")
        case HandOver():
            yield from (Rule("truco-tricks"), Rule("truco-score"))


def _briscola(events: Sequence[Event], learner: int) -> Iterator[Rule]:
    dealt = events[0]
    assert isinstance(dealt, Dealt) and dealt.turned
    match events[-1]:
        case Dealt():
            yield from (Rule("briscola-trump", dealt.turned), Rule("taking"))
            yield from (Rule("briscola-goal"), Rule("order"))
        case Played(card=card) if card and is_carico(card):
            yield Rule("carico", card)
        case TrickTaken(number=number):
            led, answer = [e.card for e in events if isinstance(e, Played) and e.card][-2:]
            if suit_of(led) != suit_of(answer) and suit_of(led) != suit_of(dealt.turned):
                trumped = suit_of(answer) == suit_of(dealt.turned)
                yield Rule("trumped" if trumped else "off-suit", answer, led, passing=True)
            yield Rule("briscola-draw")
            if number == _LAST_DRAW - 1:
                yield Rule("briscola-last-draw", dealt.turned, passing=True)
            elif number == _LAST_DRAW:
                yield Rule("briscola-no-stock", passing=True)
        case HandOver():
            yield Rule("briscola-score")


def _chiamata(events: Sequence[Event], learner: int) -> Iterator[Rule]:
    said = [event for event in events if isinstance(event, Called)]
    bids = [bid_of(call.seat, call.action) for call in said if call.action.startswith("call:")]
    suits = [call.action.removeprefix(TRUMP) for call in said if call.action.startswith(TRUMP)]
    called = f"{bids[-1].rank}{suits[0]}" if suits else None
    match events[-1]:
        case Dealt():
            yield from (Rule("chiamata-auction"), Rule("chiamata-bidding"))
        case Called(action=action) if action.startswith(TRUMP):
            yield from (Rule("chiamata-partner", called), Rule("taking"))
            yield from (Rule("chiamata-points"), Rule("order"), Rule("chiamata-load"))
        case Called() if bids:
            if sum(call.action == "pass" for call in said) == PLAYERS - 1:
                if bids[-1].seat == learner:
                    yield Rule("chiamata-caller", passing=True)
            elif bids[-1].rank == LOWEST_RANK:
                yield Rule("chiamata-target", passing=True)
        case Played(card=card) if card == called:
            yield Rule("chiamata-revealed", called, passing=True)
        case HandOver():
            yield Rule("chiamata-score")


SYLLABUSES: dict[str, Syllabus] = {"truco": _truco, "briscola": _briscola, "chiamata": _chiamata}
