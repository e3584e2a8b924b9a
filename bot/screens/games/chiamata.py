"""Briscola chiamata on screen."""

from collections.abc import Sequence
from itertools import groupby

from bot.base.words import Words
from bot.chat.scene import Deck, Scene, ScoreLine, SheetRow, Showcase
from bot.chat.screen import Rows, dotted, in_rows
from bot.screens.cards import rank_in_prose, rank_name, suit_name
from bot.screens.context import ScreenContext
from bot.screens.games.base import GameScreens, Occasion, panel_button
from bot.screens.games.briscola import (
    BriscolaScreens,
    big_trick,
    card_values,
    points_taken,
    trump_label,
)
from bot.screens.tricks import beside, order_lines
from bot.standings.games.chiamata import ROLES
from engine.briscola.cards import ALL_POINTS, TO_WIN
from engine.cards import Card, suit_of
from engine.chiamata.auction import PLAYERS, Bid, bid_of
from engine.chiamata.rules import TRUMP
from engine.chiamata.view import ChiamataOutcome, ChiamataView
from engine.events import Called, Event
from engine.game import Action, Outcome, Score
from storage.careers import Tally

NEAREST_TARGETS = RANGES_SHOWN = 4
FAR_BIDS = "far"
BIDS_SHOWN = 8


class ChiamataScreens(GameScreens[ChiamataView]):
    command = "briscola"
    rule_pages = ("cards", "auction", "play", "score", "pack", "tips")
    computer_names = BriscolaScreens.computer_names
    pairs_change_each_hand = True

    def rule_values(self, words: Words, deck: Deck) -> dict[str, str]:
        return card_values(words, deck)

    def statistics(self, words: Words, tally: Tally) -> list[str]:
        return [
            words("stats-role", role=role, won=tally[f"{role}.won"], played=played)
            for role in ROLES
            if (played := tally[f"{role}.hands"])
        ]

    def facts(self, context: ScreenContext, view: ChiamataView) -> list[str]:
        words, contract = context.words, view.contract
        lines = [_progress(context, view), *order_lines(context, view)]
        lines += _sheet_lines(context, view)
        if not (contract and view.called):
            bids = _auction_lines(context, view)
            return lines + ([words("chiamata-auction", bids=dotted(bids))] if bids else [])
        lines.append(_contract_line(context, view))
        if view.partner is not None:
            key = "chiamata-alone" if view.partner == contract.seat else "chiamata-partner"
            lines.append(words(key, name=context.name(view.partner)))
        if sides := _side_scores(context, view):
            taken = dotted(beside(side.label, side.score) for side in sides)
            lines.append(words("briscola-points", points=taken))
        elif view.tricks and (points := _points(view)):
            taken = dotted(beside(context.name(seat), n) for seat, n in enumerate(points))
            lines.append(words("briscola-points", points=taken))
        return lines

    def prompt(self, context: ScreenContext, view: ChiamataView, asked: int) -> str:
        if view.called:
            return super().prompt(context, view, asked)
        stake, who = "trump" if view.contract else "bid", "you" if context.my_turn else "other"
        rank = (
            rank_name(context.words, context.deck, view.contract.rank or "")
            if view.contract
            else ""
        )
        return context.words(f"chiamata-{stake}-{who}", name=context.name(asked), rank=rank)

    def result(self, context: ScreenContext, outcome: Outcome) -> str:
        if not isinstance(outcome, ChiamataOutcome):
            return context.words("chiamata-result-void")
        alone = "-alone" if outcome.partner == outcome.caller else ""
        return context.words(
            f"chiamata-result-{'made' if outcome.made else 'short'}{alone}",
            caller=context.name(outcome.caller),
            partner=context.name(outcome.partner),
            taken=outcome.taken,
            target=outcome.target,
        )

    def headline(self, context: ScreenContext, outcome: Outcome) -> str:
        if not isinstance(outcome, ChiamataOutcome):
            return context.words("chiamata-headline-void")
        if context.seat is None:
            return context.words(f"chiamata-headline-{'made' if outcome.made else 'short'}")
        gain = outcome.gains[context.seat]
        key = "chiamata-headline-won" if gain > 0 else "chiamata-headline-lost"
        return context.words(key, points=_signed(gain))

    def why(self, context: ScreenContext, outcome: Outcome) -> str:
        if not isinstance(outcome, ChiamataOutcome):
            return ""
        names = context.names(dict.fromkeys([outcome.caller, outcome.partner]))
        return context.words(
            "chiamata-why", names=names, taken=outcome.taken, target=outcome.target
        )

    def trick_label(self, context: ScreenContext, view: ChiamataView) -> str:
        return points_taken(context, view)

    def occasion(self, view: ChiamataView, events: Sequence[Event]) -> Occasion | None:
        return big_trick(view, events)

    def final_score(self, context: ScreenContext, view: ChiamataView) -> str:
        return _signed(max(view.score))

    def private_notes(self, context: ScreenContext, view: ChiamataView) -> list[str]:
        if not (view.contract and view.called in view.hand):
            return []
        alone = view.seat == view.contract.seat
        return [context.words("chiamata-you-alone" if alone else "chiamata-you-partner")]

    def buttons(self, context: ScreenContext, view: ChiamataView) -> Rows:
        if view.called:
            return super().buttons(context, view)
        if not context.my_turn:  # cards in the auction would be buttons that play nothing
            return ()
        if view.contract:
            suits = [self.move_button(context, view, action) for action in view.legal]
            if context.deck == "italian":
                suits = [b._replace(suit=a[-1]) for b, a in zip(suits, view.legal, strict=True)]
            return in_rows(suits)
        targets = [action for action in view.legal if action.count(":") == 2]
        if len(targets) <= 2 * NEAREST_TARGETS:
            return self.move_rows(context, view, view.legal)
        # Too many for a phone: the nearest take one press, and any other takes two.
        tens = {
            str(ten): list(actions)
            for ten, actions in groupby(targets[NEAREST_TARGETS:], lambda a: _target(a) // 10)
        }
        back = panel_button(context, context.words("button-back"))
        if context.ui.panel in tens:
            return (*self.move_rows(context, view, tens[context.ui.panel]), (back,))
        ranges = [
            panel_button(context, _span(actions), ten)
            if len(actions) > 1
            else self.move_button(context, view, actions[0])
            for ten, actions in tens.items()
        ]
        if len(ranges) > RANGES_SHOWN:  # hardly anybody jumps so far, so that takes three
            usual, far = ranges[: RANGES_SHOWN - 1], ranges[RANGES_SHOWN - 1 :]
            if context.ui.panel == FAR_BIDS:
                return (*in_rows(far), (back,))
            lowest = list(tens.values())[len(usual)][0]
            ranges = [*usual, panel_button(context, f"{_target(lowest)}+", FAR_BIDS)]
        nearest = [self.move_button(context, view, a) for a in ("pass", *targets[:NEAREST_TARGETS])]
        return (tuple(nearest), *in_rows(ranges))

    def label(self, context: ScreenContext, view: ChiamataView, action: Action) -> str:
        if action == "pass":
            return context.words("chiamata-button-pass")
        if action.startswith(TRUMP):
            return suit_name(context.words, context.deck, action.removeprefix(TRUMP))
        if action.startswith("call:"):
            bid = bid_of(0, action)
            return _bid_name(context, bid) if bid.target == TO_WIN else str(bid.target)
        return super().label(context, view, action)

    def said(self, context: ScreenContext, view: ChiamataView, call: Called) -> str:
        if call.action.startswith(TRUMP):
            return super().said(context, view, call)
        return _bid_note(context, bid_of(call.seat, call.action))

    def call_told(self, context: ScreenContext, view: ChiamataView, call: Called) -> str:
        if call.action.startswith(TRUMP):
            return _contract_line(context, view)
        return super().call_told(context, view, call)

    def is_trump(self, view: ChiamataView, card: Card) -> bool:
        return suit_of(card) == view.trump

    def decorate(self, context: ScreenContext, view: ChiamataView, scene: Scene) -> None:
        words, contract, points = context.words, view.contract, _points(view)
        notes = {bid.seat: _bid_note(context, bid) for bid in view.auction.bids}
        badges = {}
        if contract and view.called:
            notes = {
                seat: words("chiamata-seat-points", points=n) for seat, n in enumerate(points or ())
            }
            label, fallen = trump_label(context, suit_of(view.called)), view.partner is not None
            note = words("chiamata-showcase-called", target=contract.target)
            scene.showcase = Showcase(label, view.called, note, spent=fallen)
        if contract:
            badges = {contract.seat: "C"}
        if view.partner in badges:
            notes[view.partner] = dotted(
                [words("chiamata-seat-alone"), notes.get(view.partner, "")]
            )
        elif view.partner is not None:
            badges[view.partner] = "P"
        if context.my_turn and not view.called:
            scene.status = words("chiamata-status-trump" if contract else "chiamata-status-bid")
        callers = (contract.seat, view.partner) if contract and view.partner is not None else ()
        totals = tuple(ScoreLine(context.name(s), _signed(view.score[s])) for s in range(PLAYERS))
        for number, seat in enumerate(scene.seats):
            seat.note, seat.badge = notes.get(number, ""), badges.get(number, "")
            seat.team = int(number not in callers) if callers else None
        scene.chip, scene.sheet = _progress(context, view), _sheet(context, view)
        scene.scores = _side_scores(context, view) or totals
        if not view.called:
            bids = _auction_lines(context, view)[-PLAYERS:]
            scene.notes = tuple(bids or [words("chiamata-auction-opens")])


def _contract_line(context: ScreenContext, view: ChiamataView) -> str:
    assert view.contract
    name, card = context.name(view.contract.seat), context.card(view.called)
    return context.words("chiamata-called", name=name, card=card, target=view.contract.target)


def _progress(context: ScreenContext, view: ChiamataView) -> str:
    played = sum(not outcome.void for outcome in view.outcomes)
    just_counted = not view.deciders and not view.outcomes[-1].void
    number = played if just_counted else played + 1
    return context.words("chiamata-progress", number=number, hands=view.options["hands"])


def _side_scores(context: ScreenContext, view: ChiamataView) -> tuple[ScoreLine, ...]:
    """Never before the called card has fallen: a sum would tell who the partner is."""
    contract, points = view.contract, _points(view)
    if contract is None or view.partner is None or points is None:
        return ()
    callers = dict.fromkeys([contract.seat, view.partner])
    taken, words = sum(points[seat] for seat in callers), context.words
    sides = (
        (context.names(callers), taken, contract.target),
        (words("chiamata-defenders"), sum(points) - taken, ALL_POINTS + 1 - contract.target),
    )
    return tuple(
        ScoreLine(name, str(has), team, words("chiamata-needs", target=aim, made=int(has >= aim)))
        for team, (name, has, aim) in enumerate(sides)
    )


def _sheet(context: ScreenContext, view: ChiamataView) -> tuple[SheetRow, ...]:
    """Between hands and through the auction, once there is something on it."""
    hands = [outcome.gains for outcome in view.outcomes if not outcome.void]
    if not hands or (view.called and view.deciders):
        return ()
    return tuple(
        SheetRow(context.name(seat), tuple(_signed(hand[seat]) for hand in hands), _signed(total))
        for seat, total in enumerate(view.score)
    )


def _sheet_lines(context: ScreenContext, view: ChiamataView) -> list[str]:
    if sheet := _sheet(context, view):
        return [f"{row.name}: {' '.join(row.hands)} = {row.total}" for row in sheet]
    totals = (beside(context.name(seat), _signed(n)) for seat, n in enumerate(view.score))
    return [dotted(totals)] if any(view.score) else []


def _auction_lines(context: ScreenContext, view: ChiamataView) -> list[str]:
    """The bids in order. A long auction shows each seat's last word."""
    bids = list(view.auction.bids)
    if len(bids) > BIDS_SHOWN:
        last = {bid.seat: bid for bid in bids}
        bids = [bid for bid in bids if last[bid.seat] == bid]
    return [f"{context.name(bid.seat)}: {_bid_name(context, bid)}" for bid in bids]


def _bid_name(context: ScreenContext, bid: Bid) -> str:
    if bid.rank is None:
        return context.words("chiamata-passed")
    rank = rank_in_prose(context.words, context.deck, bid.rank)
    if bid.target == TO_WIN:
        return rank
    return context.words("chiamata-bid-points", rank=rank, target=bid.target)


def _bid_note(context: ScreenContext, bid: Bid) -> str:
    name = _bid_name(context, bid)
    return name if bid.rank is None else context.words("chiamata-seat-calls", bid=name)


def _points(view: ChiamataView) -> Score | None:
    return view.running_points if view.deciders else view.outcomes[-1].points


def _target(action: Action) -> int:
    return bid_of(0, action).target


def _span(actions: Sequence[Action]) -> str:
    return f"{_target(actions[0])}–{_target(actions[-1])}"


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


SCREENS = ChiamataScreens()
