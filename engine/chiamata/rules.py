"""The rules of Briscola chiamata."""

from dataclasses import dataclass, replace
from typing import Self

from engine.briscola.cards import ALL_POINTS, best_play, by_suit, points_by_side
from engine.cards import SUITS, Card, suit_of
from engine.chiamata.auction import PLAYERS, Auction
from engine.chiamata.view import ChiamataOutcome, ChiamataView
from engine.events import Called, Played, TrickTaken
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
)

TRUMP = "trump:"
WIDEST_SWING = 5  # between two seats in a hand: a lone caller takes 4, and the other pays 1


def match_points(caller: int, partner: int, made: bool) -> Score:
    """Each defender pays one; the partner gets one and the caller the rest. Or the reverse."""
    gains = [-1] * PLAYERS
    gains[partner] = 1
    gains[caller] = 4 if partner == caller else 2
    return tuple(gain if made else -gain for gain in gains)


@dataclass(frozen=True, kw_only=True)
class ChiamataHand(Hand):
    leader: int
    auction: Auction
    called: Card | None = None
    partner: int | None = None  # set when the called card falls

    @property
    def points(self) -> Score:
        return points_by_side(self.tricks, range(PLAYERS))

    @property
    def sure_gains(self) -> Score | None:
        """Once the called card has fallen, and the contract is made or out of reach."""
        contract, points = self.auction.won, self.points
        if self.outcome or contract is None or self.partner is None:
            return None
        taken = sum(points[seat] for seat in {contract.seat, self.partner})
        if taken < contract.target <= taken + ALL_POINTS - sum(points):
            return None
        return match_points(contract.seat, self.partner, taken >= contract.target)

    def choices(self, seat: int) -> tuple[Action, ...]:
        if self.called:
            return self.cards[seat]
        if self.auction.won:
            return tuple(TRUMP + suit for suit in SUITS)
        return self.auction.choices()

    def refusal(self, seat: int, action: Action) -> str:
        if self.called:
            late = action.startswith(("pass", "call:", TRUMP))
            return "auction_over" if late else card_refusal(action)
        return "name_the_trump_first" if self.auction.won else self.auction.refusal(action)

    def after(self, seat: int, action: Action) -> Self:
        if self.called:
            return self._play_card(seat, action, self.called)
        said = replace(self, events=(*self.events, Called(seat, action)))
        if contract := self.auction.won:
            called = f"{contract.rank}{action.removeprefix(TRUMP)}"
            return replace(said, called=called, turn=self.leader)
        auction = self.auction.after(seat, action)
        if auction.void:
            nil = (0,) * PLAYERS
            outcome = Outcome(gains=nil, points=nil, tricks=(), void=True)
            return replace(said, auction=auction, outcome=outcome)
        turn = auction.won.seat if auction.won else auction.next_bidder(seat)
        return replace(said, auction=auction, turn=turn)

    def view(self, seat: int | None, shared: Shared) -> ChiamataView:
        return ChiamataView(
            **shared,
            hand=() if seat is None else self.cards[seat],
            auction=self.auction,
            trump=suit_of(self.called) if self.called else None,
            called=self.called,
            partner=self.partner,
            running_points=self.points if shared["options"]["running_points"] else None,
        )

    def _play_card(self, seat: int, card: Card, called: Card) -> Self:
        plays = (*self.trick, Play(seat, card))
        hand = replace(
            self,
            cards=self.cards_without(seat, card),
            trick=plays,
            turn=(seat + 1) % PLAYERS,
            partner=seat if card == called else self.partner,
            events=(*self.events, Played(seat, card)),
        )
        if len(plays) < PLAYERS:
            return hand
        taker, _ = best_play(plays, suit_of(called))
        tricks = (*self.tricks, Trick(plays, taker))
        events = (*hand.events, TrickTaken(taker, len(tricks)))
        hand = replace(hand, trick=(), tricks=tricks, turn=taker, events=events)
        return hand if hand.cards[taker] else hand._end(called)

    def _end(self, called: Card) -> Self:
        contract, partner, points = self.auction.won, self.partner, self.points
        assert contract is not None and partner is not None
        taken = sum(points[seat] for seat in {contract.seat, partner})
        outcome = ChiamataOutcome(
            gains=match_points(contract.seat, partner, taken >= contract.target),
            points=points,
            tricks=self.tricks,
            caller=contract.seat,
            partner=partner,
            called=called,
            target=contract.target,
            taken=taken,
        )
        return replace(self, outcome=outcome)


class Chiamata(Game):
    name = "chiamata"
    options = (
        Option("players", (PLAYERS,)),
        Option("hands", (5, 10)),
        Option("must_bid", (False, True)),
        Option("running_points", (True, False)),
    )
    hand_size = 8

    def turns_a_card(self, options: Options) -> bool:
        return False

    def begin(
        self, deal: Deal, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> ChiamataHand:
        redealt = bool(past) and past[-1].void
        return ChiamataHand(
            cards=tuple(map(by_suit, deal.dealt)),
            turn=deal.leader,
            leader=deal.leader,
            auction=Auction(must_bid=bool(options["must_bid"]) or redealt),
        )

    def winning_sides(
        self, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> tuple[int, ...] | None:
        if sum(not outcome.void for outcome in past) < options["hands"]:
            return None
        return tuple(seat for seat, total in enumerate(score) if total == max(score))

    def deciding_score(
        self, options: Options, score: Score, past: tuple[Outcome, ...], hand: Hand
    ) -> Score | None:
        assert isinstance(hand, ChiamataHand)
        hands_left = options["hands"] - sum(not outcome.void for outcome in past)
        if gains := hand.sure_gains:
            score = tuple(had + gain for had, gain in zip(score, gains, strict=True))
            hands_left -= 1
        *_, second, most = sorted(score)
        return score if not hands_left or most - second > WIDEST_SWING * hands_left else None

    def allows_score(self, score: Score) -> bool:
        return True
