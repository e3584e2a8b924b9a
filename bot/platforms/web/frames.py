"""What a page is sent. page/types.js describes the same from the other side."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from bot.chat.scene import Scene
from bot.chat.screen import Button, Line, Screen, Span
from engine.game import Play

Rows = Sequence[Sequence[Button]]


# These are made for every page at every move, and a frozen dataclass is much slower to make.
@dataclass
class OwnCard:
    card: str | None
    mark: bool
    name: str
    data: str  # the press that plays it; empty while it cannot be played
    face_down: bool


@dataclass
class Motion:
    """An event, as the page acts it out and reads it out."""

    kind: str
    seat: int | None = None
    card: str | None = None
    text: str = ""
    says: str = ""


@dataclass
class Frame:
    """All that a page shows, in the places that it has for it."""

    phase: str = "door"
    code: str = ""
    scene: Scene | None = None
    cards: Sequence[OwnCard] = ()
    # Of the cards in the scene, for a screen reader.
    card_names: dict[str, str] = field(default_factory=dict)
    my_turn: bool = False
    status: str = ""
    notes: Sequence[str] = ()
    story: Sequence[Line] = ()
    panel: Rows = ()
    bar: Rows = ()
    menu: Sequence[Button | orjson.Fragment] = ()
    talking: bool = False
    asks_name: str = ""
    present: list[int] = field(default_factory=list)

    def written(self) -> tuple[bytes, list[str]]:
        """As JSON, and every press that it offers."""
        offered = [card.data for card in self.cards]

        def plain(value: Any) -> object:
            if not isinstance(value, Button):
                return _plain(value)
            button = _button(value)
            offered.append(button["data"])
            return button

        return orjson.dumps(self, default=plain), offered


def data_of(rows: Iterable[Iterable[Button]]) -> list[str]:
    return [button.data for row in rows for button in row]


def page_of(id: str, screen: Screen, image: bytes | None) -> dict[str, object]:
    """One of the chat's screens."""
    file = screen.file and {
        "name": screen.file.name,
        "address": _inline("application/octet-stream", screen.file.content),
    }
    picture = _inline("image/jpeg", image) if image else ""
    return {
        "id": id,
        "lines": screen.lines,
        "buttons": screen.buttons,
        "picture": picture,
        "file": file,
    }


def as_json(message: object) -> bytes:
    return orjson.dumps(message, default=_plain)


def _plain(value: Any) -> object:
    if isinstance(value, Play):
        return tuple(value)
    if isinstance(value, Button):
        return _button(value)
    if isinstance(value, Span):
        return {"text": value.text, "bold": value.bold}
    return value._asdict()


def _button(button: Button) -> dict[str, str]:
    return {"label": button.label, "data": button.data, "url": button.url, "style": button.style}


def _inline(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
