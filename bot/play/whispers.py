"""What partners have said to each other. Nothing of it is stored, or shown beyond their side."""

from typing import NamedTuple

from bot.play.live import LiveTable, PerTable
from engine import partners
from engine.game import Action
from engine.partners import Phrase


class _Whisper(NamedTuple):
    speaker: int
    person: int | None  # who had the speaker's seat
    hearer: int
    phrase: Phrase
    trick: tuple[int, int]  # the hand, and the trick of the card that it is about


class Whispers:
    """A phrase stands until its hearer plays a card, or its speaker says another."""

    def __init__(self) -> None:
        self._said: PerTable[list[_Whisper]] = PerTable(list)  # the newest first

    def say(self, live: LiveTable, speaker: int, hearer: int, phrase: Phrase) -> None:
        others = (w for w in self._said[live] if (w.speaker, w.hearer) != (speaker, hearer))
        person, trick = live.table.seats[speaker].person, _next_card(live, hearer)
        self._said[live] = [_Whisper(speaker, person, hearer, phrase, trick), *others]

    def prompt(self, live: LiveTable, hearer: int) -> None:
        """A computer speaks as a person's turn begins, unless somebody has already.

        One that stands in for a person keeps quiet, since its words would bear their name.
        """
        assert live.match
        sides = live.match.sides
        for speaker, side in enumerate(sides):
            if side != sides[hearer] or live.table.seats[speaker].person:
                continue
            phrase = partners.prompt(live.match.view(speaker))
            if phrase and not self._heard(live, hearer):
                self.say(live, speaker, hearer, phrase)

    def in_view(self, live: LiveTable, seat: int) -> tuple[tuple[int, Phrase], ...]:
        """The last thing said to this seat, and by it, each with its speaker."""
        if not self._said[live]:
            return ()
        own = [w for w in self._standing(live) if w.speaker == seat]
        return tuple((w.speaker, w.phrase) for w in (*self._heard(live, seat)[:1], *own[:1]))

    def heed(self, live: LiveTable, seat: int, intended: Action) -> Action:
        """A computer's move, after all that has been said up to this moment."""
        assert live.match
        trick = _next_card(live, seat)
        heard = next((w.phrase for w in self._heard(live, seat)), "")
        said = next(
            (w.phrase for w in self._said[live] if (w.speaker, w.trick) == (seat, trick)), ""
        )
        return partners.heed(live.match.view(seat), intended, heard, said)

    def _heard(self, live: LiveTable, seat: int) -> list[_Whisper]:
        return [w for w in self._standing(live) if w.hearer == seat]

    def _standing(self, live: LiveTable) -> list[_Whisper]:
        return [
            w
            for w in self._said[live]
            if w.trick == _next_card(live, w.hearer)
            and w.person == live.table.seats[w.speaker].person
        ]


def _next_card(live: LiveTable, seat: int) -> tuple[int, int]:
    assert live.match and live.match.hand
    hand = live.match.hand
    has_played = any(play.seat == seat for play in hand.trick)
    return len(live.match.history), len(hand.tricks) + has_played
