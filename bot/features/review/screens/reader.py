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
from bot.screens.reasons import why_not
from bot.screens.status import title
from bot.screens.table import CAPTION_LIMIT
from bot.tables.finished import Participant
from bot.tables.table import Phase, Seat, Table
from engine.cards import CARDS
from engine.game import View
from engine.review.decisions import Decision
from engine.review.reasons import BETTER_CHANCES
from engine.review.report import Review
from engine.steps import Step, steps_of

MOST_LESSONS = 3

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

    def lessons(self, review: Review) -> list[Decision]:
        """The costliest mistake, then plain blunders, then the rest; no reason is given twice."""
        mistakes = self.mistakes(review)
        mistakes[1:] = sorted(mistakes[1:], key=lambda mistake: not mistake.verdict.reason.plain)
        by_reason: dict[str, Decision] = {}
        for mistake in mistakes:
            by_reason.setdefault(mistake.verdict.reason.key, mistake)
        return list(by_reason.values())[:MOST_LESSONS]

    def view_at(self, decision: Decision) -> View:
        return self.steps[decision.hand, decision.number].before.view(self.player.seat)

    def why(self, mistake: Decision) -> str:
        verdict, reason = mistake.verdict, mistake.verdict.reason
        assert verdict.better
        if reason == BETTER_CHANCES:  # its sentence counts the matches in which one is gained
            reason = replace(reason, count=round(1 / verdict.loss))
        return why_not(self.context, self.view_at(mistake), reason, verdict.played, verdict.better)

    def trick_of(self, decision: Decision) -> int:
        return len(self.view_at(decision).tricks) + 1

    def place_of(self, decision: Decision) -> str:
        """Such as "Hand 2, trick 3"."""
        view = self.view_at(decision)
        if not view.played and CARDS.isdisjoint(view.legal):
            return self.words("review-place-opening", hand=decision.hand)
        return self.place(decision.hand, self.trick_of(decision))

    def place(self, hand: int, trick: int) -> str:
        key = "review-place" if len(self.player.match.history) > 1 else "review-place-trick"
        return self.words(key, hand=hand, trick=trick)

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
