"""One open page: who is at it, which table it shows, and what it has yet to be sent."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf

from bot.base.clock import Timer
from bot.base.words import Words, language_of
from bot.chat.address import Address
from bot.people.directory import GUESTS, Person
from bot.platforms.web.frames import Frame, as_json
from bot.platforms.web.limits import UNSENT_MESSAGES
from bot.play.live import LiveTable
from engine.match import Match

FRAMES_REMEMBERED = 4  # a press may cross newer frames on its way
SHEET_PRESSES_REMEMBERED = 200
# Why a socket is closed. The page comes back at once, except after the last two.
GOING_AWAY, BROKE_A_RULE, TRY_AGAIN_LATER, REPLACED = 1001, 1008, 1013, 4000


@dataclass(eq=False)
class Window:
    address: str  # on the network, for limits
    language: str  # the browser's
    visible: bool
    person: Person | None = None
    place: str = ""  # their `place_of`, which erasing them would change
    live: LiveTable | None = None
    door: Frame = field(default_factory=Frame)  # shown while there is no table

    outbox: deque[bytes] = field(default_factory=deque)
    has_work: asyncio.Event = field(default_factory=asyncio.Event)
    written_at: float = inf  # when its last message set out, in monotonic seconds
    closing: int = 0
    listening: bool = False  # none of its messages is being handled
    # A frame is made only when the socket can take it, so a slow reader holds up no memory.
    needs_frame: bool = False
    # Each state of the match since the last frame; None after a gap, which is not replayed.
    unsent: list[Match] | None = None
    events_sent: tuple[int, int] = (0, 0)  # the hand, and how many of its events
    last_frame: int = 0  # a hash of it, without its number, and of when its clock runs out
    frames_sent: int = 0
    awaited_frame: int = 0  # the last that showed its turn; a page acknowledges no others
    frames_seen: int = 0
    step_sent: int = 0
    unanswered: Timer | None = None  # runs while a frame awaits its acknowledgement
    answers: bool = True
    looking_at: LiveTable | None = None  # where the presenter counts it as its person's screen
    # The presses that it was shown.
    _in_frames: tuple[Sequence[str], ...] = ()
    _in_sheets: OrderedDict[str, None] = field(default_factory=OrderedDict)

    @property
    def words(self) -> Words:
        return self.person.words if self.person else Words(language_of(self.language))

    def send(self, message: object) -> None:
        if len(self.outbox) >= UNSENT_MESSAGES:
            self.close(BROKE_A_RULE)
        else:
            self.outbox.append(as_json(message))
            self.has_work.set()

    def redraw(self) -> None:
        self.needs_frame = True
        self.has_work.set()

    def close(self, code: int) -> None:
        self.closing = self.closing or code
        self.has_work.set()

    def offer_in_frame(self, presses: Sequence[str]) -> None:
        self._in_frames = (presses, *self._in_frames)[:FRAMES_REMEMBERED]

    def offer_in_sheet(self, presses: Iterable[str]) -> None:
        for data in presses:
            self._in_sheets[data] = None
            self._in_sheets.move_to_end(data)
        while len(self._in_sheets) > SHEET_PRESSES_REMEMBERED:
            self._in_sheets.popitem(last=False)

    def was_offered(self, data: str) -> bool:
        """A page can press only what it was shown, so it cannot probe for codes or powers."""
        return bool(data) and any(data in shown for shown in (*self._in_frames, self._in_sheets))


def place_of(person: Person) -> Address:
    """Where a request from a person's page comes from, and its pages go to."""
    return person.address if person.is_guest else Address(GUESTS, f"#{person.id}", private=True)
