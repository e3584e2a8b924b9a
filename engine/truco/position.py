"""A hand of Truco, as one seat can read it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card
from engine.game import Action, Play
from engine.truco import fast
from engine.truco.cards import FACE_DOWN, hand_winner, trick_taker, trick_teams
from engine.truco.hard import code_of, state_of
from engine.truco.rules import DOWN
from engine.truco.sense import is_sure, search_room
from engine.truco.variant import TARGET
from engine.truco.view import TrucoView


class Position:
    def __init__(self, view: TrucoView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.us, self.them = view.seat % 2, 1 - view.seat % 2
        self.teams = trick_teams(view.tricks)
        self.is_last = len(view.trick) == view.players - 1
        self.partner_to_come = len(view.trick) < view.players - 2
        # The strongest card on the table, and in the hand.
        on_the_table = [card for _, card in view.trick if card]
        self.best = max(on_the_table, key=view.strength.__getitem__, default=None)
        self.top = max(view.hand, key=view.strength.__getitem__, default=None)
        self.holder = self._team_taking(view.trick) if view.trick else None

    def strength(self, action: Action | None) -> int:
        """Of the card that an action spends, even face down."""
        return self.view.strength[action.removeprefix(DOWN)] if action else FACE_DOWN

    def shown(self, action: Action) -> Card | None:
        return None if action.startswith(DOWN) else action

    def taker(self, action: Action) -> int | None:
        """The team that takes the trick if nobody betters this card; None for a tie."""
        return self._team_taking((*self.view.trick, Play(self.seat, self.shown(action))))

    def winner(self, action: Action) -> int | None:
        """The team that then wins the hand, if that trick ends it."""
        return hand_winner((*self.teams, self.taker(action)))

    def gives_them_the_match(self, stake: int) -> bool:
        return self.view.score[self.them] + stake >= TARGET

    def is_sure(self, action: Action | None = None) -> bool:
        """Whether this team can win however the unseen cards lie, after that card if any."""
        level = fast.levels(self.view.variant, self.view.manilhas)
        code = code_of(action, level) if action else fast.NOBODY
        return bool(is_sure(self._state, self.seat, self.us, code, search_room()))

    def is_hopeless(self) -> bool:
        return bool(is_sure(self._state, self.seat, self.them, fast.NOBODY, search_room()))

    @cached_property
    def _state(self) -> NDArray[np.int64]:
        return state_of(self.view)

    def _team_taking(self, plays: tuple[Play, ...]) -> int | None:
        seat = trick_taker(plays, self.view.manilhas)
        return None if seat is None else seat % 2
