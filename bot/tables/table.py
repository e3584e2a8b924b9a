"""A table apart from its cards. This is what is stored, so a new field needs a default."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AliasChoices, Field

from bot.chat.address import Address
from bot.tables.notes import Pause, Proposal, Queue, Said, SeriesScore, Wait
from bot.tables.report import Report
from bot.tables.timing import SLOW_CLOCKS

# Of each group of look-alikes (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V) it keeps one at most.
CODE_ALPHABET = "ABCDEFGHJKMNPQRTVWXY23479"
CODE_LENGTH = 6

Ending = Literal["played", "expired", "ended", "empty", "taught"]


def _also_stored_as(name: str, earlier: str) -> object:
    return Field(validation_alias=AliasChoices(name, earlier))


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Seat:
    person: int | None = None  # None: empty in the lobby, a computer's in play
    away: bool = False  # a computer plays it until the person takes it back
    missed: int = 0  # turns in a row on which the clock ran out
    late: bool = False  # taken over in mid-match
    hinted: bool = False  # took a hint
    level: str = ""  # of its computer, where that is not the table's
    looked_at: int | None = None  # the step at which its person last peeked from the board


@dataclass(frozen=True)
class Concession:
    """Removing a player gives the match up. It counts as it stood, though the table plays on."""

    by: int
    moves: int
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Table:
    code: str
    game: str
    options: Mapping[str, bool | int]
    host: int
    seats: tuple[Seat, ...]
    home: Address | None = None  # where it was opened; None if no chat opened it
    chat: int | None = None  # the chat whose standings it counts for
    # The code of what arranged this match and decides who sits at it.
    competition: Annotated[str, _also_stored_as("competition", "tournament")] = ""
    pace: str = "normal"
    clock: int = 60  # seconds a turn; 0 is off
    level: str = "normal"
    phase: Phase = Phase.LOBBY
    rules_version: int = 1
    friendly: bool = False  # it began with a guest, so it is rated for nobody
    guided: bool = False  # a newcomer's lesson: a friendly that ends after one hand
    locked: bool = False
    fits_its_people: bool = False  # nobody chose its size: see `bot.tables.setup.fitted`
    # People who cannot see the board, and get the lobby in private.
    elsewhere: Annotated[tuple[int, ...], _also_stored_as("elsewhere", "guests")] = ()
    waiting: tuple[int, ...] = ()  # people who take a computer's seat at the next deal
    deserters: tuple[tuple[int, int], ...] = ()  # (person, seat): walked away, then lost the seat
    removed: tuple[int, ...] = ()  # by the host; they cannot sit down again
    voice: bool = False
    voice_url: str = ""  # of its voice channel, if it has one
    expected: tuple[int | None, ...] = ()  # a rematch's seats, kept for last match's people
    knocking: tuple[int, ...] = ()  # people who ask for a seat, in mid-match or at a full lobby
    turned_away: tuple[int, ...] = ()
    rematch_by: int | None = None
    rematch_of: str = ""  # the table that this one plays again
    first_of_run: str = ""  # the table that began its run of rematches
    declined: tuple[int, ...] = ()  # people who left its rematch's lobby
    ending: Ending | None = None
    forfeits: tuple[
        int, ...
    ] = ()  # people who gave the match up, by ending it or letting it expire
    conceded: Concession | None = None
    backed_out_again: bool = False  # given up on the first cards, by one who had done so that day
    reports: tuple[Report, ...] = ()
    series: int = 1  # matches
    tally: SeriesScore | None = None
    queue: Queue = field(default_factory=Queue)
    wait: Wait = field(default_factory=Wait)
    talk: tuple[Said, ...] = ()
    proposal: Proposal | None = None
    pause: Pause | None = None  # by agreement
    pauses: int = 0  # how many it has had
    had_grace: tuple[int, ...] = ()  # people for whom it has waited, with their private chat closed
    chat_admins: tuple[int, ...] = ()  # players known to decide whether the bot may write there

    @property
    def board(self) -> Address | None:
        """In a private chat the hand says it all, so there is no board."""
        return self.home if self.home and not self.home.private else None

    @cached_property
    def seated(self) -> tuple[int, ...]:
        return tuple(seat.person for seat in self.seats if seat.person is not None)

    @cached_property
    def present(self) -> tuple[int, ...]:
        return tuple(s.person for s in self.seats if s.person is not None and not s.away)

    @cached_property
    def people(self) -> tuple[int, ...]:
        return self.seated + self.waiting

    @property
    def named(self) -> set[int]:
        """Everyone whom its screens may name, whether or not they still sit at it."""
        once_seated: list[int | None] = [person for person, _ in self.deserters]
        once_seated += [seat.person for seat in self.conceded.seats] if self.conceded else []
        reported = [report.person for report in self.reports]
        others = (self.host, self.rematch_by, *self.expected, *self.forfeits, *self.removed)
        others += (*self.queue.people, *self.queue.stood_up)
        return set(filter(None, (*self.people, *self.knocking, *others, *once_seated, *reported)))

    @cached_property
    def paused(self) -> bool:
        return self.deserted or self.pause is not None

    @property
    def slow(self) -> bool:
        """Whether its people may take days over their turns, and so must be told of each."""
        return self.clock in SLOW_CLOCKS and (len(self.people) > 1 or bool(self.competition))

    @property
    def deserted(self) -> bool:
        """Everyone has left, and computers do not play on alone."""
        return self.phase == Phase.PLAYING and bool(self.seated) and not self.present

    @cached_property
    def has_company(self) -> bool:
        """Whether a slow player keeps another person waiting."""
        return len(self.present) + len(self.waiting) > 1 or bool(self.competition)

    def at_home(self, chat_id: str) -> Self:
        """The table in its chat, under the id that the platform has for that chat today."""
        return replace(self, home=replace(self.home, chat=chat_id)) if self.home else self

    def seat_of(self, person: int | None) -> int | None:
        return None if person is None else self._seat_numbers.get(person)

    @cached_property
    def _seat_numbers(self) -> dict[int | None, int]:
        return {seat.person: number for number, seat in enumerate(self.seats)}

    def played_by_person(self, seat: int) -> bool:
        return self.seats[seat].person is not None and not self.seats[seat].away

    def asked(self, deciders: tuple[int, ...]) -> int | None:
        """Of the seats that may decide, the one that is asked: a person before a computer."""
        if len(deciders) == 1:
            return deciders[0]
        people = [seat for seat in deciders if self.played_by_person(seat)]
        return next(iter(people or deciders), None)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
