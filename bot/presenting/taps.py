"""Tells a tap that was meant from one that landed on a button which had only just appeared."""

from dataclasses import dataclass

from bot.base.clock import Clock
from bot.chat.screen import Screen
from bot.play.live import LiveTable, PerTable
from bot.screens.partners import Advise, Whisper
from bot.screens.presses import MakeCall, MakeMove

Reader = int | None  # a person, or None for the board


@dataclass
class _Offer:
    since: float  # in ticks
    arrived: bool = False


class Taps:
    """A card that was on screen before its turn is no surprise; a new question or hand is."""

    def __init__(self, clock: Clock, too_soon: float) -> None:
        self._clock = clock
        self._too_soon = too_soon
        self._offers: PerTable[dict[Reader, dict[str, _Offer]]] = PerTable(dict)

    def sending(self, live: LiveTable, reader: Reader, screen: Screen) -> Screen:
        known, now = self._offers[live].get(reader, {}), self._clock.ticks()
        presses = [button.press for row in screen.buttons for button in row]
        choices = [press.decision for press in presses if isinstance(press, MakeMove | Advise)]
        choices += [press.moment for press in presses if isinstance(press, MakeCall)]
        choices += [press.phrase for press in presses if isinstance(press, Whisper)]
        self._offers[live][reader] = {each: known.get(each) or _Offer(now) for each in choices}
        return screen

    def arrived(self, live: LiveTable, reader: Reader) -> None:
        for offer in self._offers[live].get(reader, {}).values():
            if not offer.arrived:
                offer.since, offer.arrived = self._clock.ticks(), True

    def too_soon(self, live: LiveTable, reader: Reader, choice: str) -> bool:
        offer = self._offers[live].get(reader, {}).get(choice)
        return offer is not None and self._clock.ticks() - offer.since < self._too_soon
