"""Match records: one JSON object a match, holding the cards dealt and every action."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from engine.cards import Card
from engine.game import BadOption, Deal, Illegal, Outcome
from engine.games import GAMES
from engine.match import Match, PlayedHand

FORMAT = 1
# Ten hands of chiamata with the longest auctions take under 25,000.
MAX_RECORD_LENGTH = 1_000_000

_T = TypeVar("_T")
_KINDS = {dict: "an object", list: "a list", int: "a whole number", str: "a string"}


class BadRecord(ValueError):
    """A record that breaks the format or the rules. The message says where."""


def to_record(match: Match) -> dict[str, Any]:
    """The record of a match so far. It shows every card."""
    return {
        "format": FORMAT,
        "game": match.game.name,
        "options": dict(match.options),
        "start_score": list(match.start_score),
        "hands": [
            {**write_deal(deal), "actions": [list(action) for action in actions]}
            for deal, actions in match.history
        ],
    }


def write_deal(deal: Deal) -> dict[str, Any]:
    written: dict[str, Any] = {"leader": deal.leader, "dealt": [list(c) for c in deal.dealt]}
    if deal.turned:
        written["turned"] = deal.turned
    if deal.stock:
        written["stock"] = list(deal.stock)
    return written


def read_deal(hand: dict[str, Any]) -> Deal:
    turned, stock = hand.get("turned"), hand.get("stock")
    return Deal(
        leader=_expect(hand.get("leader"), int, "leader"),
        dealt=tuple(_cards(cards, "dealt") for cards in _expect(hand.get("dealt"), list, "dealt")),
        turned=None if turned is None else _expect(turned, str, "turned"),
        stock=() if stock is None else _cards(stock, "stock"),
    )


def replay(record: object) -> Match:
    """Plays a record through the rules. Raises BadRecord at its first fault."""
    fields = _expect(record, dict, "a record")
    match = _start(fields)
    history: list[PlayedHand] = []
    outcomes: list[Outcome] = []
    for number, hand in enumerate(_expect(fields.get("hands"), list, "hands"), 1):
        with _at(f"hand {number}"):
            match = _lightened(match).deal(read_deal(_expect(hand, dict, "a hand")))
            actions = _expect(hand.get("actions"), list, "actions")
        for step, entry in enumerate(actions, 1):
            with _at(f"hand {number}, action {step}"):
                seat, action = _seat_and_action(entry)
            with _at(f"hand {number}, action {step} (seat {seat}, {action[:20]!r})"):
                match = match.apply_recorded(seat, action)
        history.append(match.history[-1])
        if match.hand and match.hand.outcome:
            outcomes.append(match.hand.outcome)
    return replace(match, history=tuple(history), outcomes=tuple(outcomes))


def _lightened(match: Match) -> Match:
    """Only what the rules still need. Each move copies a match, and tied hands can be endless."""
    scoring = (outcome for outcome in match.outcomes[:-1] if any(outcome.gains))
    return replace(match, history=match.history[-1:], outcomes=(*scoring, *match.outcomes[-1:]))


def replay_text(line: str) -> Match:
    if len(line) > MAX_RECORD_LENGTH:
        raise BadRecord(f"a record may have at most {MAX_RECORD_LENGTH:,} characters")
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.lower()}, column {error.colno}"
        raise BadRecord(f"not JSON ({problem}); write one whole record a line") from None
    except (RecursionError, ValueError):
        raise BadRecord("nested too deeply, or a number is too long") from None
    return replay(record)


def verdict(match: Match) -> dict[str, Any]:
    """What `carteado replay` prints for a match."""
    hands = [(outcome.tricks, outcome.points) for outcome in match.outcomes]
    if match.hand and not match.hand.outcome:
        hands.append((match.hand.tricks, match.hand.points))
    return {
        "hands": [
            {
                "tricks": [None if t.taker is None else match.sides[t.taker] for t in tricks],
                "points": list(points),
            }
            for tricks, points in hands
        ],
        "score": list(match.score),
        "winners": None if match.winners is None else list(match.winners),
    }


def _start(fields: dict[str, Any]) -> Match:
    if _expect(fields.get("format"), int, "format") != FORMAT:
        raise BadRecord(f"format must be {FORMAT}; a later one needs a later Carteado")
    game = GAMES.get(_expect(fields.get("game"), str, "game"))
    if game is None:
        raise BadRecord(f"game must be one of {', '.join(GAMES)}")
    score = None
    if (written := fields.get("start_score")) is not None:
        entries = _expect(written, list, "start_score")
        score = tuple(_expect(points, int, "each start_score") for points in entries)
        if any(abs(points) > 10**6 for points in score):
            raise BadRecord("impossible start score")
    options = fields.get("options")
    try:
        return Match.start(
            game, None if options is None else _expect(options, dict, "options"), score
        )
    except BadOption as error:
        raise BadRecord(str(error)) from None
    except Illegal as error:
        raise BadRecord(error.reason.replace("_", " ")) from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Illegal as error:
        raise BadRecord(f"{place}: {error.reason.replace('_', ' ')}") from None
    except BadRecord as error:
        raise BadRecord(f"{place}: {error}") from None


def _expect(value: object, kind: type[_T], name: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(f"{name} must be {_KINDS[kind]}")
    return value


def _cards(value: object, name: str) -> tuple[Card, ...]:
    cards = _expect(value, list, f"each hand in {name}" if name == "dealt" else name)
    return tuple(_expect(card, str, f"each card in {name}") for card in cards)


def _seat_and_action(entry: object) -> tuple[int, str]:
    if not isinstance(entry, list) or len(entry) != 2:
        raise BadRecord('an action must be a seat and a move, such as [0, "Kh"]')
    return _expect(entry[0], int, "the seat"), _expect(entry[1], str, "the move")
