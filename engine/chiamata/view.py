"""What a chiamata seat may know."""

from dataclasses import dataclass

from engine.cards import CARDS, Card
from engine.chiamata.auction import Auction, Bid
from engine.game import Action, Outcome, Score, View


@dataclass(frozen=True, kw_only=True)
class ChiamataOutcome(Outcome):
    """A hand that was played. A void one is a plain Outcome."""

    caller: int
    partner: int  # the caller again, when alone
    called: Card
    target: int
    taken: int  # by the calling side

    @property
    def made(self) -> bool:
        return self.taken >= self.target

    def points_of(self, seat: int) -> int:
        calls = seat in (self.caller, self.partner)
        return self.taken if calls else sum(self.points) - self.taken


@dataclass(frozen=True, kw_only=True)
class ChiamataView(View):
    auction: Auction
    trump: str | None
    called: Card | None
    partner: int | None  # who played the called card; None for everyone until it falls
    running_points: Score | None  # seat by seat; None where the table does not show them

    @property
    def contract(self) -> Bid | None:
        """The caller's winning bid."""
        return self.auction.won

    def decision(self, action: Action) -> str:
        moment = super().decision(action)
        return moment if action in CARDS else f"{moment}.{len(self.auction.bids)}"
