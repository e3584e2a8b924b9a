"""The places on a table's screens at which a feature may add lines or buttons."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from bot.chat.screen import Button

if TYPE_CHECKING:
    from bot.screens.context import ScreenContext

T = TypeVar("T")


class Spot(Generic[T]):
    def __init__(self) -> None:
        self._makers: list[Callable[[ScreenContext], Iterable[T]]] = []

    def add(self, maker: "Callable[[ScreenContext], Iterable[T]]") -> None:
        self._makers.append(maker)

    def __call__(self, context: "ScreenContext") -> list[T]:
        return [made for maker in self._makers for made in maker(context)]


@dataclass(frozen=True)
class Additions:
    notices: Spot[str] = field(default_factory=Spot)  # in a lobby and in play
    summary: Spot[str] = field(default_factory=Spot)  # in a lobby and under a result
    tools: Spot[Button] = field(default_factory=Spot)  # on a lobby, a board and a hand
    talk: Spot[Button] = field(default_factory=Spot)  # on a hand's panel for talk
    questions: Spot[Button] = field(default_factory=Spot)  # a row, while there is one to answer
    after_match: Spot[Button] = field(default_factory=Spot)
    way_in: Spot[Button] = field(default_factory=Spot)  # on the page of somebody who looks on
    host_menu: Spot[Button] = field(default_factory=Spot)


NO_ADDITIONS = Additions()
