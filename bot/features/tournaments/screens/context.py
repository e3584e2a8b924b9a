"""Names the sides, rounds and ties of one tournament for one reader."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from math import ceil
from typing import TypeVar
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Rows, Span, bold
from bot.features.tournaments.values.knockout import THIRD_PLACE
from bot.features.tournaments.values.progress import system_of
from bot.features.tournaments.values.tournament import Tie, Tournament
from bot.people.directory import Person
from bot.people.names import narrowed
from bot.people.zones import UTC, city_of
from bot.screens.players import names_of

T = TypeVar("T")

LABEL_WIDTH = 38  # characters, of which each may count twice towards a button's 80
NAME_IN_A_PAIR = 12
_NAMED_ROUNDS = 4  # counting back from the final


@dataclass(frozen=True)
class TournamentContext:
    tournament: Tournament
    people: Mapping[int, Person]
    words: Words
    scores: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # by open table
    paused: frozenset[str] = frozenset()  # tables that everyone has left
    running: Mapping[int, float] = field(default_factory=dict)  # by tie: grace not yet stored
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo(UTC))  # its chat's
    now: float = 0
    link: str = ""  # to its page on the live table

    @property
    def code(self) -> str:
        return self.tournament.code

    @property
    def name(self) -> str:
        return self.words("tournament-name", game=self.words(f"game-{self.tournament.game}"))

    @property
    def title(self) -> Span:
        return bold(f"🏆 {self.name} {self.code}")

    @property
    def grace(self) -> str:
        return self.words(f"tournament-wait-{self.tournament.grace}")

    @property
    def city(self) -> str:
        """Of its time zone."""
        return city_of(self.zone.key, self.words.language)

    @property
    def start_line(self) -> str | None:
        if not (moment := self.tournament.starts_at):
            return None
        day, time = self.day(moment), self.time(moment)
        return self.words("tournament-starts-at", day=day, time=time, city=self.city)

    def day(self, moment: float, skeleton: str = "MMMEd") -> str:
        day = datetime.fromtimestamp(moment, self.zone).date()
        return format_skeleton(skeleton, day, locale=self.words.language.replace("-", "_"))

    def time(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, self.zone):%H:%M}"

    def grace_left(self, *ties: int) -> str:
        """The shortest time that any of these ties has left."""
        tournament = self.tournament
        spent = (tournament.ties[n].waited + self.running.get(n, 0) for n in ties)
        minutes = max(1, ceil((tournament.grace - max(spent, default=0)) / 60))
        if minutes * 60 == tournament.grace:
            return self.grace
        if minutes < 120:
            return self.words("tournament-minutes", minutes=minutes)
        return self.words("tournament-hours", hours=minutes // 60)

    def person(self, person: int) -> str:
        return self._names[person]

    def persons(self, people: Iterable[int]) -> str:
        return self._listed(map(self.person, people))

    def members(self, side: int) -> tuple[str, ...]:
        """A side's people. One whose people have all dropped out keeps their names."""
        tournament = self.tournament
        people = tournament.people_of(side) or tuple(filter(None, tournament.sides[side]))
        if not people:
            return (self.words("computer-name", seat=self._computer_sides.index(side) + 1),)
        computer = self.words("computer-name", seat="").strip()
        return (*map(self.person, people), *[computer] * (len(people) < tournament.side_size))

    def side(self, side: int) -> str:
        return self._listed(self.members(side))

    def round(self, round: int, place: int = 0) -> str:
        rounds = system_of(self.tournament).rounds(self.tournament)
        if self.tournament.by_points or rounds - round > _NAMED_ROUNDS:
            return self.words("tournament-round", round=round + 1, rounds=rounds)
        if (round, place) == (rounds - 1, THIRD_PLACE):
            return self.words("tournament-third-place")
        return self.words(f"tournament-last-{2 ** (rounds - round)}")

    def meeting(self, tie: Tie) -> str:
        return " × ".join(self.side(side) for side in tie.sides if side is not None)

    def label(self, *sides: int | None) -> str:
        """A side's name, short enough for a button."""
        named = [self.side(side) for side in sides if side is not None]
        return " × ".join(narrowed(name, LABEL_WIDTH // len(named) - 2) for name in named)

    def short_names(self, people: Sequence[int]) -> str:
        """For a button."""
        return " + ".join(narrowed(self.person(person), NAME_IN_A_PAIR) for person in people)

    def score(self, tie: Tie) -> tuple[int, ...] | None:
        """The score of the match in play, or else the matches won in the tie."""
        if tie.decision is None and tie.table:
            return self.scores.get(tie.table, (0, 0))
        if self.tournament.length > 1:
            return tie.wins if any(tie.wins) or tie.draws else None
        return tie.score if tie.decision == "played" else None

    def champion_line(self) -> str | None:
        if (champion := self.tournament.champion) is None:
            return None
        size = len(self.members(champion))
        return self.words("tournament-champion", names=self.side(champion), size=size)

    def _listed(self, names: Iterable[str]) -> str:
        *first, last = names
        return self.words("names-and", first=", ".join(first), last=last) if first else last

    @cached_property
    def _names(self) -> dict[int, str]:
        return names_of(self.words, self.people.values())

    @cached_property
    def _computer_sides(self) -> list[int]:
        return [number for number, side in enumerate(self.tournament.sides) if not any(side)]


def paged(
    items: Sequence[T], page: int, turn_to: Callable[[int], Press], size: int
) -> tuple[Sequence[T], Rows]:
    """One page of the items, and the buttons to the others. Page 0 is the first, newly opened."""
    pages = max(1, -(-len(items) // size))
    page = max(1, min(page, pages))
    ways = [(f"◀️ {page - 1}/{pages}", page - 1), (f"{page + 1}/{pages} ▶️", page + 1)]
    row = tuple(Button(label, turn_to(to)) for label, to in ways if 1 <= to <= pages)
    return items[(page - 1) * size :][:size], (row,) if row else ()
