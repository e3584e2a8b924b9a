"""Who reads a review, and what all of its pages share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.base.plain import utf16_length
from bot.base.words import Words
from bot.chat.screen import Button, Line, Picture, Rows, Screen, Span, bold, lines
from bot.features.review.screens import presses
from bot.people.directory import Person
from bot.screens.context import PublicTable, ScreenContext, Viewer
from bot.screens.games import SCREENS
from bot.screens.status import title
from bot.screens.table import CAPTION_LIMIT
from bot.tables.finished import Participant
from bot.tables.table import Phase, Seat, Table
from engine.cards import CARDS
from engine.review.decisions import Decision
from engine.review.report import Review
from engine.steps import Step, steps_of

WORST_SHOWN = 3

Entry = str | Span | Line | None


@dataclass(frozen=True)
class Reader:
    player: Participant
    people: Mapping[int, Person]
    viewer: Viewer

    @property
    def code(self) -> str:
        return self.player.finished.table.code

    @property
    def words(self) -> Words:
        return self.viewer.words

    @property
    def sees_charts(self) -> bool:
        return self.viewer.pictures and self.viewer.traits.shows_charts

    @cached_property
    def public(self) -> PublicTable:
        """The table in play again, with the reader in the seat that they played, and to move."""
        table, own = self.player.finished.table, self.player.seat
        sitters = [None if s.person == self.player.person else s.person for s in table.seats]
        sitters[own] = self.player.person
        seats = tuple(map(Seat, sitters))
        # Made afresh: what was pending at the end, such as a request to join, is no part of it.
        bare = Table(table.code, table.game, table.options, self.player.person, seats)
        return PublicTable(replace(bare, level=table.level, phase=Phase.PLAYING), self.people, own)

    @cached_property
    def context(self) -> ScreenContext:
        return SCREENS[self.public.table.game].context(self.public, self.viewer)

    @cached_property
    def steps(self) -> dict[tuple[int, int], Step]:
        return {(step.hand, step.number): step for step in steps_of(self.player.match)}

    def mistakes(self, review: Review) -> list[Decision]:
        """The worst first. What a computer or somebody else did in their seat is not theirs."""
        hands = self.player.finished.hands
        own = [
            mistake
            for mistake in review.mistakes
            if hands[mistake.hand - 1].moves[mistake.number - 1].person == self.player.person
        ]
        return sorted(own, key=lambda mistake: -mistake.verdict.loss)

    def trick_of(self, decision: Decision) -> int:
        hand = self.steps[decision.hand, decision.number].before.hand
        assert hand
        return len(hand.tricks) + 1

    def place_of(self, decision: Decision) -> str:
        """Such as "Hand 2, trick 3"."""
        view = self.steps[decision.hand, decision.number].before.view(self.player.seat)
        if not view.played and CARDS.isdisjoint(view.legal):
            return self.words("review-place-opening", hand=decision.hand)
        return self.place(decision.hand, self.trick_of(decision))

    def place(self, hand: int, trick: int) -> str:
        key = "review-place" if len(self.player.match.history) > 1 else "review-place-trick"
        return self.words(key, hand=hand, trick=trick)

    def percent(self, figure: int | str) -> str:
        return self.words("review-percent", figure=figure)

    @property
    def back(self) -> Button:
        return Button(self.words("button-back"), presses.ShowSummary(self.code), key="b")

    def page(
        self,
        *entries: Entry,
        buttons: Rows = (),
        picture: Picture | None = None,
        spare: Sequence[Entry] = (),
    ) -> Screen:
        """If a caption is too long, the `spare` entries are dropped from it in turn."""
        heading = bold(self.words("review-title", table=title(self.context)))
        kept, picture = [heading, *entries], picture if self.viewer.pictures else None
        for dropped in spare if picture else ():
            if utf16_length(Screen(lines(*kept)).text) > CAPTION_LIMIT:
                kept = [entry for entry in kept if entry is not dropped]
        return Screen(lines(*kept), buttons, picture, secret=True)


def points(chance: float) -> int:
    return round(100 * chance)
