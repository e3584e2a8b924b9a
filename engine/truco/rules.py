"""The rules of Truco, Paulista and Mineiro."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from engine.cards import Card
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
from engine.truco.cards import Manilhas, hand_winner, sign_of, trick_taker, trick_teams
from engine.truco.variant import TARGET, Variant, variant_of
from engine.truco.view import CALLS, Call, TrucoOutcome, TrucoView

DOWN = "down:"
PICK = "pick:"


@dataclass(frozen=True, kw_only=True)
class TrucoHand(Hand):
    variant: Variant
    vira: Card | None
    manilhas: Manilhas
    dealt: tuple[tuple[Card, ...], ...]
    may_cover: bool
    with_signs: bool
    on_eleven: int | None
    eleven_open: bool
    blind: bool
    stake: int
    asked: int | None = None
    raiser: int | None = None
    answerer: int = 0
    calls: tuple[Call, ...] = ()
    covered: tuple[Card, ...] = ()

    @property
    def points(self) -> Score:
        return self.outcome.points if self.outcome else (0, 0)

    @property
    def shows_own_cards(self) -> bool:
        return not self.blind

    @property
    def deciders(self) -> tuple[int, ...]:
        if self.outcome or not (self.asked or self.eleven_open):
            return super().deciders
        # An answer binds the team, so either partner may give it.
        return tuple((self.answerer + step) % self.players for step in range(0, self.players, 2))

    def choices(self, seat: int) -> tuple[Action, ...]:
        if self.eleven_open:
            return ("play", "fold")
        if self.asked:
            highest = self.asked == self.variant.stakes[-1]
            return ("accept", "run") if highest else ("accept", "run", "raise")
        cards = self.cards[seat]
        if self.blind:
            return tuple(f"{PICK}{place}" for place in range(len(cards)))
        covers = tuple(DOWN + card for card in cards) if self.may_cover and self.tricks else ()
        return cards + covers + (() if self._bar_to_raising(seat) else ("raise",))

    def refusal(self, seat: int, action: Action) -> str:
        if self.eleven_open:
            return "play_or_fold_first"
        if self.asked:
            return "stake_at_its_highest" if action == "raise" else "answer_the_raise_first"
        if action == "raise":
            return self._bar_to_raising(seat)
        if action in CALLS:
            return "nothing_to_answer"
        if self.blind:
            return "no_such_unseen_card"
        if action.startswith(DOWN):
            if not self.may_cover:
                return "face_down_not_allowed"
            if not self.tricks:
                return "face_down_in_first_trick"
        return card_refusal(action.removeprefix(DOWN))

    def as_recorded(self, seat: int, action: Action) -> Action:
        return self.cards[seat][int(action.removeprefix(PICK))] if self.blind else action

    def as_chosen(self, seat: int, action: Action) -> Action:
        if self.blind and action in self.cards[seat]:
            return f"{PICK}{self.cards[seat].index(action)}"
        return action

    def after(self, seat: int, action: Action) -> Self:
        if action not in CALLS:
            return self._play_card(seat, action.removeprefix(DOWN), action.startswith(DOWN))
        if action == "raise":
            return self._raise(seat)
        # The special hand is played for the first raise's stake.
        stake = self.variant.next_stake(self.stake)
        said = self._said(seat, action, stake)
        if action in ("accept", "play"):
            return replace(said, stake=stake, asked=None, eleven_open=False)
        return said._end(1 - seat % 2, "run" if action == "run" else "fold")

    def view(self, seat: int | None, shared: Shared) -> TrucoView:
        sees_partner = seat is not None and self.players == 4 and seat % 2 == self.on_eleven
        return TrucoView(
            **shared,
            hand=() if seat is None or self.blind else self.cards[seat],
            variant=self.variant,
            vira=self.vira,
            manilhas=self.manilhas,
            turn=self.turn,
            stake=self.stake,
            asked=self.asked,
            raiser=self.raiser,
            calls=self.calls,
            on_eleven=self.on_eleven,
            eleven_open=self.eleven_open,
            blind=self.blind,
            shown=self.dealt[(seat + 2) % 4] if seat is not None and sees_partner else (),
            covered=tuple(c for c in self.covered if seat is not None and c in self.dealt[seat]),
            sign=self._sign_for(seat),
        )

    def _sign_for(self, seat: int | None) -> str | None:
        if seat is None or not self.with_signs or self.blind:
            return None
        return sign_of(self.cards[(seat + 2) % 4], self.manilhas)

    def _bar_to_raising(self, seat: int) -> str:
        if self.blind or self.on_eleven is not None:
            return "no_raise_at_eleven"
        if self.stake == self.variant.stakes[-1]:
            return "stake_at_its_highest"
        if self.raiser is not None and self.raiser % 2 == seat % 2:
            return "team_raised_last"
        return ""

    def _said(self, seat: int, action: Action, stake: int) -> Self:
        cards_played = len(self.tricks) * self.players + len(self.trick)
        calls = (*self.calls, Call(seat, action, stake, cards_played))
        return replace(self, calls=calls, events=(*self.events, Called(seat, action, stake)))

    def _raise(self, seat: int) -> Self:
        # In answer to a raise it accepts that one, and goes back to whoever made it.
        stake = self.asked or self.stake
        answerer = (seat + 1) % self.players
        if self.asked and self.raiser is not None:
            answerer = self.raiser
        asked = self.variant.next_stake(stake)
        said = self._said(seat, "raise", asked)
        return replace(said, stake=stake, asked=asked, raiser=seat, answerer=answerer)

    def _play_card(self, seat: int, card: Card, face_down: bool) -> Self:
        plays = (*self.trick, Play(seat, None if face_down else card))
        hand = replace(
            self,
            cards=self.cards_without(seat, card),
            covered=(*self.covered, card) if face_down else self.covered,
            trick=plays,
            turn=(seat + 1) % self.players,
            events=(*self.events, Played(seat, card, face_down)),
        )
        return hand._close_trick() if len(plays) == self.players else hand

    def _close_trick(self) -> Self:
        taker = trick_taker(self.trick, self.manilhas)
        tricks = (*self.tricks, Trick(self.trick, taker))
        leads = self.trick[0].seat if taker is None else taker
        events = (*self.events, TrickTaken(taker, len(tricks)))
        hand = replace(self, trick=(), tricks=tricks, turn=leads, events=events)
        team = hand_winner(trick_teams(tricks))
        if team is not None:
            return hand._end(team, "tricks")
        return hand._end(None, "tied") if len(tricks) == 3 else hand

    def _end(self, team: int | None, why: Literal["tricks", "run", "fold", "tied"]) -> Self:
        points = tuple(self.stake if side == team else 0 for side in (0, 1))
        outcome = TrucoOutcome(
            gains=points,
            points=points,
            tricks=self.tricks,
            team=team,
            why=why,
            variant=self.variant,
            vira=self.vira,
            manilhas=self.manilhas,
            calls=self.calls,
        )
        return replace(self, outcome=outcome, asked=None, eleven_open=False)


class Truco(Game):
    name = "truco"
    options = (
        Option("players", (4, 2)),
        Option("eleven", (False, True)),
        Option("face_down", (False, True)),
        Option("signs", (False, True)),
        Option("mineiro", (False, True)),
        Option("fixed_manilhas", (False, True)),
        Option("clean_deck", (False, True)),
    )
    hand_size = 3

    def deck(self, options: Options) -> tuple[Card, ...]:
        return variant_of(options).deck

    def turns_a_card(self, options: Options) -> bool:
        return not variant_of(options).fixed_manilhas

    def begin(
        self, deal: Deal, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> TrucoHand:
        variant = variant_of(options)
        at_eleven = [team for team in (0, 1) if variant.is_special(score[team])]
        on_eleven = at_eleven[0] if len(at_eleven) == 1 else None
        return TrucoHand(
            cards=deal.dealt,
            dealt=deal.dealt,
            turn=deal.leader,
            variant=variant,
            vira=deal.turned,
            manilhas=variant.manilhas(deal.turned),
            stake=variant.stakes[0],
            may_cover=bool(options["face_down"]),
            with_signs=bool(options["signs"]) and len(deal.dealt) == 4,
            on_eleven=on_eleven,
            eleven_open=on_eleven is not None,
            answerer=(deal.leader + (deal.leader % 2 != on_eleven)) % len(deal.dealt),
            blind=len(at_eleven) == 2,
        )

    def winning_sides(
        self, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> tuple[int, ...] | None:
        return tuple(team for team in (0, 1) if score[team] >= TARGET) or None
