"""A match of any game: deals and actions in, the next match out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from engine.events import Dealt, Event, HandOver
from engine.game import (
    Action,
    Deal,
    Game,
    Hand,
    Illegal,
    Options,
    Outcome,
    Score,
    Shared,
    View,
    sides_of,
)


class PlayedHand(NamedTuple):
    deal: Deal
    actions: tuple[tuple[int, Action], ...]


@dataclass(frozen=True)
class Match:
    game: Game
    options: Options
    start_score: Score
    score: Score
    history: tuple[PlayedHand, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    hand: Hand | None = None  # stays, finished, until the next deal
    winners: tuple[int, ...] | None = None  # seats; empty for a draw

    @classmethod
    def start(
        cls, game: Game, options: Mapping[str, object] | None = None, score: Score | None = None
    ) -> Self:
        settled = game.checked_options(options or {})
        nil = (0,) * len(set(sides_of(settled["players"])))
        score = nil if score is None else score
        if len(score) != len(nil) or not game.allows_score(score):
            raise Illegal("impossible_start_score")
        if game.winning_sides(settled, score, ()) is not None:
            raise Illegal("start_score_ends_the_match")
        return cls(game, settled, score, score)

    @property
    def players(self) -> int:
        return self.options["players"]

    @property
    def sides(self) -> tuple[int, ...]:
        return sides_of(self.players)

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def deciding_score(self) -> Score | None:
        """Its leaders have won, or cannot be caught any more. None while the match is open."""
        if self.over:
            return self.score
        if self.hand is None:
            return None
        return self.game.deciding_score(self.options, self.score, self.outcomes, self.hand)

    @property
    def sure_winners(self) -> tuple[int, ...] | None:
        """Like `winners`, but known as soon as no play can change them."""
        if self.over or (score := self.deciding_score) is None:
            return self.winners
        return tuple(seat for seat, side in enumerate(self.sides) if score[side] == max(score))

    @property
    def needs_deal(self) -> bool:
        return not self.over and (self.hand is None or self.hand.outcome is not None)

    @property
    def deciders(self) -> tuple[int, ...]:
        return self.hand.deciders if self.hand else ()

    def legal(self, seat: int | None) -> tuple[Action, ...]:
        if self.hand is None or seat is None or seat not in self.hand.deciders:
            return ()
        return self.hand.choices(seat)

    def shuffle(self, rng: Random) -> Deal:
        """A random deal for the next hand."""
        leader = self._next_leader() if self.history else rng.randrange(self.players)
        return self.game.shuffle(self.options, leader, rng)

    def deal(self, deal: Deal) -> Self:
        if not self.needs_deal:
            raise Illegal("match_over" if self.over else "previous_hand_unfinished")
        if deal.leader not in ((self._next_leader(),) if self.history else range(self.players)):
            raise Illegal("wrong_leader")
        self.game.check(deal, self.options)
        hand = self.game.begin(deal, self.options, self.score, self.outcomes)
        return replace(self, hand=hand, history=(*self.history, PlayedHand(deal, ())))

    def apply(self, seat: int, action: Action) -> Self:
        """The match after `seat` does `action`. Raises Illegal if it may not."""
        hand = self.hand
        if hand is None or hand.outcome:
            raise Illegal("match_over" if self.over else "hand_over")
        if seat not in hand.deciders:
            raise Illegal("not_your_turn")
        if action not in hand.choices(seat):
            raise Illegal(hand.refusal(seat, action))
        recorded = hand.as_recorded(seat, action)
        deal, actions = self.history[-1]
        history = (*self.history[:-1], PlayedHand(deal, (*actions, (seat, recorded))))
        hand = hand.after(seat, recorded)
        match = replace(self, hand=hand, history=history)
        return match._scored(hand.outcome) if hand.outcome else match

    def apply_recorded(self, seat: int, action: Action) -> Self:
        """Like `apply`, for an action as a record writes it."""
        if self.hand and seat in self.deciders:
            action = self.hand.as_chosen(seat, action)
        return self.apply(seat, action)

    def view(self, seat: int | None) -> View:
        """What `seat` may know; None is a spectator."""
        hand = self.hand
        if hand is None:
            raise Illegal("not_dealt_yet")
        shared = Shared(
            game=self.game.name,
            options=self.options,
            seat=seat,
            sides=self.sides,
            score=self.score,
            outcomes=self.outcomes,
            winners=self.winners,
            hand_number=len(self.history),
            leader=self.history[-1].deal.leader,
            held=tuple(map(len, hand.cards)),
            trick=hand.trick,
            tricks=hand.tricks,
            deciders=hand.deciders,
            legal=self.legal(seat),
        )
        return hand.view(seat, shared)

    def events(self, seat: int | None, after: int = 0) -> tuple[Event, ...]:
        """What has happened in the latest hand, as `seat` may know it. A move only adds to it.

        `after` leaves out so many from the start.
        """
        hand = self.hand
        if hand is None:
            return ()
        deal = self.history[-1].deal
        cards = deal.dealt[seat] if seat is not None and hand.shows_own_cards else ()
        end = (HandOver(hand.outcome.gains),) if hand.outcome else ()
        events = (Dealt(deal.leader, deal.turned, cards), *hand.events, *end)
        return tuple([event.seen_by(seat) for event in events[after:]])

    def _next_leader(self) -> int:
        return (self.history[-1].deal.leader + 1) % self.players

    def _scored(self, outcome: Outcome) -> Self:
        score = tuple(had + gain for had, gain in zip(self.score, outcome.gains, strict=True))
        outcomes = (*self.outcomes, outcome)
        won = self.game.winning_sides(self.options, score, outcomes)
        winners = None
        if won is not None:
            winners = tuple(seat for seat, side in enumerate(self.sides) if side in won)
        return replace(self, score=score, outcomes=outcomes, winners=winners)
