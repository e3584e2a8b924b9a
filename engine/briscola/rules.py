"""The rules of Briscola."""

from dataclasses import dataclass, replace
from typing import Self

from engine.briscola.cards import ALL_POINTS, TO_WIN, best_play, points_by_side
from engine.briscola.view import BriscolaView, signs_of
from engine.cards import Card, suit_of
from engine.game import (
    Action,
    Deal,
    Game,
    Hand,
    Option,
    Options,
    Outcome,
    Play,
    Score,
    Shared,
    Trick,
    card_refusal,
    sides_of,
)


@dataclass(frozen=True, kw_only=True)
class BriscolaHand(Hand):
    turned: Card
    stock: tuple[Card, ...]  # ends with the turned card
    turned_drawn_by: int | None = None

    @property
    def points(self) -> Score:
        return points_by_side(self.tricks, sides_of(self.players))

    def choices(self, seat: int) -> tuple[Action, ...]:
        return self.cards[seat]

    def refusal(self, seat: int, action: Action) -> str:
        return card_refusal(action)

    def after(self, seat: int, action: Action) -> Self:
        plays = (*self.trick, Play(seat, action))
        cards = self.cards_without(seat, action)
        if len(plays) < self.players:
            return replace(self, cards=cards, trick=plays, turn=(seat + 1) % self.players)
        taker, _ = best_play(plays, suit_of(self.turned))
        tricks = (*self.tricks, Trick(plays, taker))
        hand = replace(self, cards=cards, trick=(), tricks=tricks, turn=taker)
        if self.stock:
            return hand._draw(taker)
        return hand if cards[taker] else hand._end()

    def view(self, seat: int | None, shared: Shared) -> BriscolaView:
        options = shared["options"]
        signs = None
        if seat is not None and self.players == 4 and options["signals"]:
            signs = signs_of(self.cards[(seat + 2) % 4], suit_of(self.turned))
        return BriscolaView(
            **shared,
            hand=() if seat is None else self.cards[seat],
            turned=self.turned,
            stock=len(self.stock),
            turned_drawn_by=self.turned_drawn_by,
            running_points=self.points if options["running_points"] else None,
            signs=signs,
        )

    def _draw(self, taker: int) -> Self:
        players = self.players
        cards = tuple(
            (*held, self.stock[(seat - taker) % players]) for seat, held in enumerate(self.cards)
        )
        stock = self.stock[players:]
        last_to_draw = None if stock else (taker - 1) % players
        return replace(self, cards=cards, stock=stock, turned_drawn_by=last_to_draw)

    def _end(self) -> Self:
        points = self.points
        gains = tuple(int(taken >= TO_WIN) for taken in points)
        return replace(self, outcome=Outcome(gains=gains, points=points, tricks=self.tricks))


class Briscola(Game):
    name = "briscola"
    options = (
        Option("players", (2, 4)),
        Option("best_of", (1, 3, 5)),
        Option("running_points", (True, False)),
        Option("signals", (True, False)),
    )
    hand_size = 3
    has_stock = True

    def begin(
        self, deal: Deal, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> BriscolaHand:
        assert deal.turned is not None
        stock = (*deal.stock, deal.turned)
        return BriscolaHand(cards=deal.dealt, turn=deal.leader, turned=deal.turned, stock=stock)

    def winning_sides(
        self, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> tuple[int, ...] | None:
        won = tuple(side for side in (0, 1) if score[side] > options["best_of"] // 2)
        # A drawn hand ends a one-hand match; longer ones play on.
        return won if won or (past and options["best_of"] == 1) else None

    def deciding_score(
        self, options: Options, score: Score, past: tuple[Outcome, ...], hand: Hand
    ) -> Score | None:
        points = hand.points
        *_, second, most = sorted(points)
        if hand.outcome or most - second <= ALL_POINTS - sum(points):
            return None
        after = tuple(had + (taken == most) for had, taken in zip(score, points, strict=True))
        return after if self.winning_sides(options, after, past) else None
