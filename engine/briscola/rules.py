"""The rules of Briscola."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.briscola.cards import ALL_POINTS, best_play, deck_for, points_by_side, swapped_for
from engine.briscola.view import SWAP, BriscolaView, Swap, signs_of
from engine.cards import Card, suit_of
from engine.events import Drew, Played, Swapped, TrickTaken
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
    allows_swap: bool = False
    swaps: tuple[Swap, ...] = ()

    @cached_property
    def points(self) -> Score:
        return points_by_side(self.tricks, sides_of(self.players))

    def choices(self, seat: int) -> tuple[Action, ...]:
        return self.cards[seat] if self._against_swap(seat) else (*self.cards[seat], SWAP)

    def refusal(self, seat: int, action: Action) -> str:
        return (action == SWAP and self._against_swap(seat)) or card_refusal(action)

    def after(self, seat: int, action: Action) -> Self:
        if action == SWAP:
            return self._swap(seat)
        plays = (*self.trick, Play(seat, action))
        cards, events = self.cards_without(seat, action), (*self.events, Played(seat, action))
        if len(plays) < self.players:
            turn = (seat + 1) % self.players
            return replace(self, cards=cards, trick=plays, turn=turn, events=events)
        taker, _ = best_play(plays, suit_of(self.turned))
        tricks = (*self.tricks, Trick(plays, taker))
        events = (*events, TrickTaken(taker, len(tricks)))
        hand = replace(self, cards=cards, trick=(), tricks=tricks, turn=taker, events=events)
        if self.stock:
            return hand._draw(taker)
        return hand if cards[taker] else hand._end()

    def view(self, seat: int | None, shared: Shared) -> BriscolaView:
        options, sides, trump = shared["options"], shared["sides"], suit_of(self.turned)
        partners = {
            other: cards
            for other, cards in enumerate(self.cards)
            if seat is not None and other != seat and sides[other] == sides[seat]
        }
        signs = {other: signs_of(cards, trump) for other, cards in partners.items()}
        return BriscolaView(
            **shared,
            hand=() if seat is None else self.cards[seat],
            turned=self.turned,
            stock=len(self.stock),
            turned_drawn_by=self.turned_drawn_by,
            running_points=self.points if options["running_points"] else None,
            partner_signs=signs if options["signals"] else {},
            partner_cards=partners if options["show_last"] and not self.stock else {},
            swaps=self.swaps,
        )

    def _against_swap(self, seat: int) -> str | None:
        """Why `seat` may not swap now, if it may not."""
        if not self.allows_swap:
            return "swap_not_allowed"
        if not self.stock:
            return "turned_card_already_drawn"
        if all(trick.taker != seat for trick in self.tricks):
            return "take_a_trick_before_swapping"
        if swapped_for(self.turned) not in self.cards[seat]:
            return "no_card_to_swap_for_the_turned_one"
        return None

    def _swap(self, seat: int) -> Self:
        given = swapped_for(self.turned)
        assert given is not None
        held = tuple(self.turned if card == given else card for card in self.cards[seat])
        cards_played = len(self.tricks) * self.players + len(self.trick)
        return replace(
            self,
            cards=(*self.cards[:seat], held, *self.cards[seat + 1 :]),
            turned=given,
            stock=(*self.stock[:-1], given),
            swaps=(*self.swaps, Swap(seat, given, self.turned, cards_played)),
            events=(*self.events, Swapped(seat, given, self.turned)),
        )

    def _draw(self, taker: int) -> Self:
        players = self.players
        cards = tuple(
            (*held, self.stock[(seat - taker) % players]) for seat, held in enumerate(self.cards)
        )
        stock = self.stock[players:]
        last_to_draw = None if stock else (taker - 1) % players
        draws = (
            Drew((taker + place) % players, card, face_up=card == self.turned)
            for place, card in enumerate(self.stock[:players])
        )
        events = (*self.events, *draws)
        return replace(self, cards=cards, stock=stock, turned_drawn_by=last_to_draw, events=events)

    def _end(self) -> Self:
        points = self.points
        gains = tuple(int(taken == max(points) and points.count(taken) == 1) for taken in points)
        return replace(self, outcome=Outcome(gains=gains, points=points, tricks=self.tricks))


class Briscola(Game):
    name = "briscola"
    options = (
        Option("players", (2, 3, 4, 6)),
        Option("best_of", (1, 3, 5)),
        Option("running_points", (True, False)),
        Option("signals", (True, False)),
        Option("show_last", (False, True)),
        Option("swap", (False, True)),
    )
    hand_size = 3
    has_stock = True

    def deck(self, options: Options) -> tuple[Card, ...]:
        return deck_for(options["players"])

    def begin(
        self, deal: Deal, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> BriscolaHand:
        assert deal.turned is not None
        return BriscolaHand(
            cards=deal.dealt,
            turn=deal.leader,
            turned=deal.turned,
            stock=(*deal.stock, deal.turned),
            allows_swap=bool(options["swap"]),
        )

    def winning_sides(
        self, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> tuple[int, ...] | None:
        won = tuple(side for side, hands in enumerate(score) if hands > options["best_of"] // 2)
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
