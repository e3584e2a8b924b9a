"""Every wait at a table, in seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

MINUTES = 60
HOURS = 60 * MINUTES
DAYS = 24 * HOURS

PACES = ("normal", "fast", "relaxed")
CLOCKS = (60, 30, 180, 0, 1 * DAYS)
SLOW_CLOCKS = (0, 1 * DAYS)
SILENT_HOST = 3 * MINUTES  # in a lobby, until another player may start in their place
WARNING = 15  # before a clock runs out
SLOW_WARNING = 3 * HOURS  # before a day's clock does
NOTICED_LATE = 10 * MINUTES  # an outage may have begun this long before it was detected
AFTER_A_RESTART = 1 * MINUTES  # the least that a turn has, to notice that the bot is back
LOOK_AT_SHOWN_CARDS = 4
CUT_OFF_AFTER = 1 * MINUTES
SHUT_OUT_GRACE = 5 * MINUTES  # until the clock runs for somebody who closed their private chat
STRANDED_AFTER = 10 * MINUTES
SHORT_PAUSE, LONG_PAUSE = 15 * MINUTES, 3 * DAYS  # by agreement; the long one is a slow game's
# Since somebody's last press: they need no announcement; their turn in a slow game need not ring.
LOOKING, AT_THE_TABLE = 2 * MINUTES, 10 * MINUTES
THINKING = 3 * MINUTES  # then it rings all the same


class Stall(Enum):
    """How long the asked person has been unable to see their hand or to be heard."""

    NONE = auto()
    CUT_OFF = auto()  # long enough for the table to say so
    STRANDED = auto()  # long enough for the others to call the match off


@dataclass(frozen=True)
class Timing:
    computer: Mapping[str, float] = field(
        default_factory=lambda: {"relaxed": 2.5, "normal": 1.5, "fast": 0.7}
    )
    # Added to a computer's pause when it leads, so that the finished trick can be looked at.
    trick: Mapping[str, float] = field(
        default_factory=lambda: {"relaxed": 1.0, "normal": 1.0, "fast": 0.5}
    )
    result: Mapping[str, float] = field(
        default_factory=lambda: {"relaxed": 8, "normal": 5, "fast": 3}
    )
    # A button younger than this was not aimed at, so a tap on it only lifts the card.
    double_tap: float = 0.7
    reminder: float | None = 15
    idle_lobby: float = 1 * DAYS
    lobby_warning: float = 1 * HOURS  # before it closes
    idle_match: float = 30 * DAYS
    quick_wait: float = 15 * MINUTES  # for a quick match, or for a rematch that is not slow
    quick_offer: float = 30  # in the queue, until computers are offered
    retry: float = 3  # after the database refused a computer's move or a deal


_NO_PAUSE = dict.fromkeys(PACES, 0)
UNHURRIED = Timing(double_tap=0, reminder=None)
INSTANT = Timing(_NO_PAUSE, _NO_PAUSE, _NO_PAUSE, double_tap=0, reminder=None)
