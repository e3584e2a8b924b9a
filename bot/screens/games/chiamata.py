"""Briscola chiamata on screen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.base.words import Words
from bot.chat.scene import Deck, Scene, ScoreLine, Showcase
from bot.chat.screen import Rows, dotted, in_rows
from bot.screens.cards import rank_name, suit_name
from bot.screens.context import ScreenContext
from bot.screens.games.base import GameScreens, panel_button
from bot.screens.games.briscola import card_values
from bot.screens.tricks import beside, order_lines
from bot.standings.games.chiamata import ROLES
from engine.briscola.cards import TO_WIN
from engine.cards import Card, suit_of
from engine.chiamata.auction import PLAYERS, Bid, bid_of
from engine.chiamata.rules import TRUMP
from engine.chiamata.view import ChiamataOutcome, ChiamataView
from engine.game import Action, Outcome, Score
from storage.careers import Tally

NEAREST_TARGETS = 4
BIDS_SHOWN = 8


class ChiamataScreens(GameScreens[ChiamataView]):
    command = "briscola"
    rule_pages = ("cards", "auction", "play", "score", "tips")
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
        totals = dotted(beside(context.name(s), _signed(n)) for s, n in enumerate(view.score))
        progress = _progress(context, view)
        lines = [
            f"{progress}: {totals}" if view.outcomes else progress,
            *order_lines(context, view),
        ]
        if not (contract and view.called):
            bids = _auction_lines(context, view)
            return lines + ([words("chiamata-auction", bids=dotted(bids))] if bids else [])
        called = words(
            "chiamata-called",
            name=context.name(contract.seat),
            card=context.card(view.called),
            target=contract.target,
        )
        if view.partner is None:
            partner = words("chiamata-partner-secret")
        else:
            key = "chiamata-alone" if view.partner == contract.seat else "chiamata-partner"
            partner = words(key, name=context.name(view.partner))
        lines += [called, partner]
        if view.tricks and (points := _points(view)):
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

    def hand_score(self, context: ScreenContext, outcome: Outcome) -> str:
        if not isinstance(outcome, ChiamataOutcome):
            return context.words("chiamata-banner-void")
        return context.words("chiamata-banner-taken", taken=outcome.taken, target=outcome.target)

    def final_score(self, context: ScreenContext, view: ChiamataView) -> str:
        return _signed(max(view.score))

    def private_lines(self, context: ScreenContext, view: ChiamataView) -> list[str]:
        lines = super().private_lines(context, view)
        if view.contract and view.called in view.hand:
            alone = view.seat == view.contract.seat
            lines.append(context.words("chiamata-you-alone" if alone else "chiamata-you-partner"))
        return lines + self.lifted_lines(context, view)

    def buttons(self, context: ScreenContext, view: ChiamataView) -> Rows:
        if view.called or not context.my_turn:
            return super().buttons(context, view)
        targets = [action for action in view.legal if action.count(":") == 2]
        if len(targets) <= 2 * NEAREST_TARGETS:
            return self.move_rows(context, view, view.legal)
        # Too many for a phone: the nearest take one press, and any other takes two.
        tens = {
            str(ten): list(actions)
            for ten, actions in groupby(targets[NEAREST_TARGETS:], lambda a: _target(a) // 10)
        }
        if context.ui.panel in tens:
            back = panel_button(context, context.words("button-back"))
            return (*self.move_rows(context, view, tens[context.ui.panel]), (back,))
        ranges = [
            panel_button(context, _span(actions), ten)
            if len(actions) > 1
            else self.move_button(context, view, actions[0])
            for ten, actions in tens.items()
        ]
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

    def is_trump(self, view: ChiamataView, card: Card) -> bool:
        return suit_of(card) == view.trump

    def decorate(self, context: ScreenContext, view: ChiamataView, scene: Scene) -> Scene:
        words, contract, points = context.words, view.contract, _points(view)
        notes = {bid.seat: _bid_note(context, bid) for bid in view.auction.bids}
        showcase, badges = None, {}
        if contract and view.called:
            notes = {
                seat: words("chiamata-seat-points", points=n) for seat, n in enumerate(points or ())
            }
            target = words("chiamata-showcase-target", target=contract.target)
            fallen = view.partner is not None
            showcase = Showcase(words("chiamata-showcase"), view.called, target, spent=fallen)
        if contract:
            badges = {contract.seat: "C"}
        if view.partner in badges:
            notes[view.partner] = dotted(
                [words("chiamata-seat-alone"), notes.get(view.partner, "")]
            )
        elif view.partner is not None:
            badges[view.partner] = "P"
        if context.my_turn and not view.called:
            status = words("chiamata-status-trump" if contract else "chiamata-status-bid")
            scene = replace(scene, status=status)
        return replace(
            scene,
            chip=_progress(context, view),
            seats=tuple(
                replace(seat, note=notes.get(number, ""), badge=badges.get(number, ""))
                for number, seat in enumerate(scene.seats)
            ),
            scores=tuple(
                ScoreLine(context.name(s), _signed(view.score[s])) for s in range(PLAYERS)
            ),
            showcase=showcase,
            notes=() if view.called else tuple(_auction_lines(context, view)[-PLAYERS:]),
        )


def _progress(context: ScreenContext, view: ChiamataView) -> str:
    played = sum(not outcome.void for outcome in view.outcomes)
    just_counted = not view.deciders and not view.outcomes[-1].void
    number = played if just_counted else played + 1
    return context.words("chiamata-progress", number=number, hands=view.options["hands"])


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
    rank = rank_name(context.words, context.deck, bid.rank)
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
