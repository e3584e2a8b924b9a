"""A match that has ended, and each person's part in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from bot.tables.table import Table
from bot.tables.verdict import Facts, Result, Verdict, as_friendly, judge
from engine.game import Action, Deal, Outcome
from engine.match import Match
from engine.steps import steps_of

TRICKS_TO_BE_UNDER_WAY = 3


class RecordedMove(NamedTuple):
    seat: int
    action: Action
    person: int | None  # None for a computer


class RecordedHand(NamedTuple):
    """One hand of the match."""

    deal: Deal
    moves: tuple[RecordedMove, ...]
    outcome: Outcome | None  # None when the match was cut short in it


@dataclass(frozen=True)
class FinishedMatch:
    table: Table
    match: Match
    actors: tuple[int | None, ...]  # the person behind each action in order; None for a computer
    ended_at: float
    cut: bool = False  # this is the `counted` part of a longer match

    @cached_property
    def hands(self) -> list[RecordedHand]:
        actors, outcomes = iter(self.actors), iter(self.match.outcomes)
        return [
            RecordedHand(
                deal,
                tuple(
                    RecordedMove(seat, action, person)
                    for (seat, action), person in zip(
                        actions, islice(actors, len(actions)), strict=True
                    )
                ),
                next(outcomes, None),
            )
            for deal, actions in self.match.history
        ]

    @cached_property
    def counted(self) -> "FinishedMatch":
        """The part that counts: all of it, or up to where the host gave it up by a removal."""
        conceded = self.table.conceded
        if conceded is None or self.cut:
            return self
        table = replace(self.table, seats=conceded.seats, ending="ended", forfeits=(conceded.by,))
        match = next(islice(self._replayed(), conceded.moves, None))
        return FinishedMatch(table, match, self.actors[: conceded.moves], self.ended_at, cut=True)

    @cached_property
    def participants(self) -> list["Participant"]:
        """Everyone who sat at it. Of two in one seat, the earlier comes first."""
        counted, table = self.counted, self.counted.table
        players = [
            Participant(counted, person, seat, away=True, hinted=table.seats[seat].hinted)
            for person, seat in table.deserters
        ]
        # When it is stopped with nobody giving up, those who had left might yet have come back.
        settled = table.ending != "ended" or table.forfeits or counted.match.deciding_score
        for number, seat in enumerate(table.seats):
            if seat.person is not None:
                away = seat.away and bool(settled)
                players.append(
                    Participant(counted, seat.person, number, away, seat.late, seat.hinted)
                )
        known = {player.person for player in players}
        return players + [
            Participant(counted, seat.person, number, late=True)
            for number, seat in enumerate(self.table.seats)
            if seat.person is not None and seat.person not in known
        ]

    @cached_property
    def lineup(self) -> list[int | None]:
        """Whom each seat's result is down to: the person who began in it, or None."""
        began = {
            player.seat: player.person for player in reversed(self.participants) if not player.late
        }
        return [began.get(seat) for seat in range(self.match.players)]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won, on the cards or by forfeit. Empty for a draw; None if nobody did."""
        counted = self.counted
        if (sure := counted.match.sure_winners) is not None:
            return sure
        sides = self.match.sides
        standing = set(sides) - counted.forfeited
        if len(standing) != 1:
            return None
        return tuple(seat for seat, side in enumerate(sides) if side in standing)

    @cached_property
    def forfeited(self) -> set[int]:
        """The sides that gave the match up. Somebody with nothing at stake cannot do that."""
        forfeits = self.table.forfeits
        return {p.side for p in self.participants if p.person in forfeits and not p.late}

    @cached_property
    def moves(self) -> list[RecordedMove]:
        return [move for hand in self.hands for move in hand.moves]

    @cached_property
    def moves_to_decide(self) -> int:
        """How many moves were made while the match could still turn."""
        decided = (n for n, match in enumerate(self._replayed()) if match.deciding_score)
        return next(decided, len(self.actors))

    @property
    def barely_begun(self) -> bool:
        match = self.match
        scored = any(not outcome.void for outcome in match.outcomes)
        return not scored and len(match.hand.tricks if match.hand else ()) < TRICKS_TO_BE_UNDER_WAY

    def level_at(self, seat: int) -> str:
        return self.table.seats[seat].level or self.table.level

    def _replayed(self) -> Iterator[Match]:
        """The match after no move, after one, and so on."""
        return (step.after for step in steps_of(self.match) if step.number or step.hand == 1)


@dataclass(frozen=True, eq=False)
class Participant:
    """One person's part in a match."""

    finished: FinishedMatch
    person: int
    seat: int
    away: bool = False
    late: bool = False
    hinted: bool = False

    @property
    def match(self) -> Match:
        return self.finished.match

    @property
    def side(self) -> int:
        return self.match.sides[self.seat]

    @property
    def opponents(self) -> list[int]:
        return [seat for seat, side in enumerate(self.match.sides) if side != self.side]

    @cached_property
    def verdict(self) -> Verdict:
        return as_friendly(self._if_rated) if self.finished.table.friendly else self._if_rated

    @cached_property
    def _if_rated(self) -> Verdict:
        finished, match = self.finished, self.match
        gave_up, own = self.person in finished.table.forfeits, self._own_moves(finished.moves)
        return judge(
            Facts(
                on_the_cards=self._on_the_cards,
                played_out=match.over,
                barely_begun=finished.barely_begun,
                late=self.late,
                called_off=gave_up and finished.table.ending == "ended" and not any(own),
                called_off_before=finished.table.backed_out_again,
                gave_up=gave_up,
                by_removal=finished.cut,
                away=self.away,
                won_in_person=self.away and self._won_in_person(),
                side_gave_up=self.side in finished.forfeited,
                others_gave_up=bool(finished.forfeited - {self.side}),
                two_sides=len(match.score) == 2,
                leads=self.places[self.side] == min(self.places),
                helped=self.hinted or self._mostly_a_computer(),
                met_a_newcomer=self._met_a_newcomer(),
                met_a_stand_in=any(
                    p.away and not p.late and p.seat in (match.winners or ())
                    for p in finished.participants
                ),
            )
        )

    @property
    def result(self) -> Result:
        return self.verdict.result

    @property
    def counts(self) -> bool:
        return self.verdict.counts

    @property
    def gave_up(self) -> bool:
        """They lost by leaving or by ending it, and not on the cards."""
        return self._if_rated.reason in ("away", "gave-up", "removed", "early-again")

    @cached_property
    def won_by_own_hand(self) -> bool:
        """They won a match on the cards, and made every move of their seat."""
        own = all(self._own_moves(self.finished.moves))
        return self._on_the_cards == self.result == "win" and self.counts and own

    @cached_property
    def places(self) -> list[int]:
        """The sides' places as they count for this person: lower is better, equal is a draw."""
        score = self.match.deciding_score or self.match.score
        places = [max(score) - points for points in score]
        winners = {self.match.sides[seat] for seat in self.match.sure_winners or ()}
        last = self.finished.forfeited - winners
        behind = max(places) + 1
        places = [behind if side in last else place for side, place in enumerate(places)]
        if self.side in last or (self.away and not self._won_in_person()):
            places[self.side] = behind + 1
        return places

    @property
    def against_computers(self) -> bool:
        """No person ever sat in an opponent's seat."""
        moved = {move.seat for move in self.finished.moves if move.person}
        return (moved | {player.seat for player in self.finished.participants}).isdisjoint(
            self.opponents
        )

    def played_all_of(self, hand: RecordedHand) -> bool:
        return {move.person for move in hand.moves if move.seat == self.seat} == {self.person}

    def played_in(self, hand: RecordedHand) -> bool:
        return any(move.person == self.person for move in hand.moves)

    @property
    def _on_the_cards(self) -> Result:
        winners = self.match.sure_winners
        if winners is None:
            return "void"
        return "win" if self.seat in winners else "loss" if winners else "draw"

    def _won_in_person(self) -> bool:
        if self._on_the_cards != "win":
            return False
        finished = self.finished
        moves = finished.moves[: finished.moves_to_decide]
        at_the_last_card = self.match.over and len(moves) == len(finished.moves)
        return not at_the_last_card and self._own_moves(moves)[-1:] == [True]

    def _mostly_a_computer(self) -> bool:
        def mostly(moves: list[RecordedMove]) -> bool:
            own = self._own_moves(moves)
            return 2 * sum(own) < len(own)

        finished = self.finished
        return mostly(finished.moves) and mostly(finished.moves[: finished.moves_to_decide])

    def _met_a_newcomer(self) -> bool:
        finished, opponents = self.finished, self.opponents
        theirs = (
            number
            for number, move in enumerate(finished.moves)
            if move.seat in opponents and move.person not in (None, finished.lineup[move.seat])
        )
        first = next(theirs, None)
        return first is not None and first < finished.moves_to_decide

    def _own_moves(self, moves: list[RecordedMove]) -> list[bool]:
        """For each of these that their seat made, whether they made it themselves."""
        return [move.person == self.person for move in moves if move.seat == self.seat]
