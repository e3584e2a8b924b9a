"""Chiamata's auction: down the ranks to the 2, then up in points."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from engine.briscola.cards import ALL_POINTS, STRONGEST_FIRST, TO_WIN
from engine.game import Action

PLAYERS = 5
LOWEST_RANK = STRONGEST_FIRST[-1]


class Bid(NamedTuple):
    seat: int
    rank: str | None  # None is a pass
    target: int = TO_WIN


def call(rank: str, target: int = TO_WIN) -> Action:
    return f"call:{rank}" if target == TO_WIN else f"call:{rank}:{target}"


def bid_of(seat: int, action: Action) -> Bid:
    if action == "pass":
        return Bid(seat, None)
    _, rank, *target = action.split(":")
    return Bid(seat, rank, int(target[0]) if target else TO_WIN)


@dataclass(frozen=True)
class Auction:
    must_bid: bool  # the last player may not pass if nobody has bid
    bids: tuple[Bid, ...] = ()

    @property
    def best(self) -> Bid | None:
        return next((bid for bid in reversed(self.bids) if bid.rank), None)

    @property
    def passed(self) -> frozenset[int]:
        return frozenset(bid.seat for bid in self.bids if not bid.rank)

    @property
    def void(self) -> bool:
        return len(self.passed) == PLAYERS

    @property
    def won(self) -> Bid | None:
        best = self.best
        over = best and (len(self.passed) == PLAYERS - 1 or best.target == ALL_POINTS)
        return best if over else None

    def choices(self) -> tuple[Action, ...]:
        best = self.best
        if best is None:
            forced = self.must_bid and len(self.passed) == PLAYERS - 1
            return (() if forced else ("pass",)) + tuple(map(call, STRONGEST_FIRST))
        if best.rank == LOWEST_RANK:
            targets = range(best.target + 1, ALL_POINTS + 1)
            return ("pass", *(call(LOWEST_RANK, target) for target in targets))
        lower = STRONGEST_FIRST[STRONGEST_FIRST.index(best.rank or "") + 1 :]
        return ("pass", *map(call, lower))

    def refusal(self, action: Action) -> str:
        if action == "pass":
            return "last_player_must_bid"
        if not re.fullmatch(rf"call:[{STRONGEST_FIRST}](:\d+)?", action):
            return "bid_or_pass_first"
        if self.best and self.best.rank == LOWEST_RANK:
            return "target_must_be_higher_up_to_120"
        return "points_only_after_the_two" if action.count(":") == 2 else "rank_must_be_lower"

    def after(self, seat: int, action: Action) -> Self:
        return type(self)(self.must_bid, (*self.bids, bid_of(seat, action)))

    def next_bidder(self, seat: int) -> int:
        following = ((seat + step) % PLAYERS for step in range(1, PLAYERS + 1))
        return next(other for other in following if other not in self.passed)
