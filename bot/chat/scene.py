"""A table as one viewer sees it, ready to be drawn as a picture or in a terminal.

A scene names no game, and every word in it is already translated.

Once made, its parts are values: change one with `replace`. They are not frozen because every move
makes dozens, and a frozen dataclass takes three times as long to make.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Deck = Literal["italian", "french"]

# A card in the engine's notation, such as "Ad" or "7c"; None is a card seen from the back.
Face = str | None
# The felt's light: a call awaits its answer, a raised stake stands, a hand has rules of its own.
Mood = Literal["calm", "call", "raised", "special", "blind", "victory"]


class Sign(NamedTuple):
    gesture: str  # one of `bot.art.faces`
    word: str


class Stake(NamedTuple):
    word: str  # "Worth"
    figure: str


class SheetRow(NamedTuple):
    name: str
    hands: tuple[str, ...]
    total: str


@dataclass(unsafe_hash=True)
class SceneSeat:
    name: str
    team: int | None = None  # 0 or 1 where seats play in pairs
    computer: bool = False
    empty: bool = False  # a lobby seat that nobody has taken
    dealer: bool = False
    to_act: bool = False
    held: int = 0  # cards in hand
    badge: str = ""  # a role in one or two letters: the caller's "C", the partner's "P"
    note: str = ""  # a few words under the name: "34 pts", "pass", "calls Re"
    winner: bool = False
    shown: tuple["HeldCard", ...] = ()  # held cards that the viewer may see: a partner's at eleven
    signs: tuple[Sign, ...] = ()
    says: str = ""


@dataclass(unsafe_hash=True)
class SceneTrick:
    plays: tuple[tuple[int, Face], ...] = ()  # (seat, card), in the order played
    best: int | None = None  # the seat whose card took the trick; None if tied or unfinished
    label: str = ""  # "Ana takes 14"


@dataclass(unsafe_hash=True)
class Showcase:
    """The card that rules the hand: the vira, the briscola or the called card."""

    label: str  # "Vira", "Briscola", "Called card"
    card: Face  # None where there are only `ranked` cards to show
    note: str = ""  # "Manilhas", "14 left", "Target 61"
    stock: int = 0  # cards left to draw; above zero, the card lies tucked under a stock
    ranked: tuple[str, ...] = ()  # cards worth showing small, strongest first: the manilhas
    spent: bool = False  # already drawn or played, and shown only as a reminder


@dataclass(unsafe_hash=True)
class ScoreLine:
    """One side's line on the scoreboard."""

    label: str  # "Ana & Bia"
    score: str  # the figure that matters most: "9"
    team: int | None = None
    note: str = ""  # "43 pts"
    tricks: tuple[Literal["won", "lost", "tied", "open"], ...] = ()  # Truco's three


@dataclass(unsafe_hash=True)
class HeldCard:
    card: Face
    mark: bool = False  # a manilha or a trump
    lifted: bool = False  # pressed once, awaiting confirmation
    name: str = ""  # as on its button


@dataclass(unsafe_hash=True)
class Banner:
    kind: Literal["call", "result", "victory", "defeat", "info"]
    title: str  # "TRUCO!", "Ana & Bia win"
    detail: str = ""  # "Ana asks for 3", "67 to 53"


@dataclass(unsafe_hash=True)
class Scene:
    deck: Deck
    title: str  # "Truco · ABC234"
    seats: tuple[SceneSeat, ...]  # two to six, in playing order: counter-clockwise
    bottom: int = 0  # the seat drawn nearest the viewer
    status: str = ""  # "Ana to play", "Your turn"
    hurry: bool = False  # the clock is about to run out
    mood: Mood = "calm"
    chip: str = ""  # "Worth 1", "Hand 2 of 5"
    stake: Stake | None = None  # a raised one, which a picture shows in place of the chip
    scores: tuple[ScoreLine, ...] = ()  # one for each side, or none in a lobby
    sheet: tuple[SheetRow, ...] = ()  # the score, hand by hand
    trick: SceneTrick | None = None
    last_trick: SceneTrick | None = None  # it stays in the middle until the next card is led
    showcase: Showcase | None = None
    notes: tuple[str, ...] = ()  # short lines for an empty centre: the auction, a lobby's options
    hand: tuple[HeldCard, ...] | None = None  # in the order of the buttons; None on a board
    banner: Banner | None = None
    recap: str = ""  # how the last hand ended; a picture leaves this to its caption
    numbered: bool = (
        True  # for the terminal: False while the keys are answers, not the cards of the hand
    )
