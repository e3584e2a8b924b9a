"""Watches everything that the stand-ins are sent for a card that its reader may not see."""

import re

from bot.screens.cards import card_name
from bot.words import Words
from engine.cards import DECK
from engine.truco.cards import manilhas

NAMES = {
    card_name(Words("en"), deck, card): card for deck in ("italian", "french") for card in DECK
}
_NAMED = re.compile("|".join(map(re.escape, NAMES)))
_CODED = re.compile(r"(?<![A-Za-z0-9])[A2-7JQK][dhsc](?![A-Za-z0-9])")


def cards_in(message):
    """In its text, its buttons' labels and data, and the scene of its picture."""
    parts = [message.text, *(part for button in message.buttons for part in button)]
    everything = " ".join([*parts, (message.picture or b"").decode()])
    return {NAMES[name] for name in _NAMED.findall(everything)} | set(_CODED.findall(everything))


def may_see(match, seat):
    """Worked out from the deal and the moves, not from the view that screens are made of."""
    hand, (deal, actions) = match.hand, match.history[-1]
    seen = {deal.turned, getattr(hand, "called", None), *(a for _, a in actions)}
    if match.game.name == "truco":
        seen |= set(manilhas(deal.turned))
        if hand.blind:
            return seen
        if seat is not None and seat % 2 == hand.on_eleven:
            seen |= set(deal.dealt[(seat + 2) % match.players])
    return seen | set(() if seat is None else hand.cards[seat])


class Watch:
    """A frame is made a moment before it arrives, so it may also show the state before."""

    def __init__(self, club):
        self.club, self.leaks, self.checked = club, [], 0
        self._states = {}
        self.attach()
        for fake in club.fakes.values():
            fake.on_change = self._check

    def attach(self):
        self.club.services.tables.watchers.append(self)
        for live in self.club.services.tables.in_memory.values():
            self.changed(live, None)

    def loaded(self, live, messages):
        self.changed(live, None)

    def changed(self, live, event):
        if live.match:
            seats = {live.people[p].user_id: live.table.seat_of(p) for p in live.table.seated}
            kept = self._states.get(live.code, [])
            self._states[live.code] = [*kept[-1:], (live.match, seats)]

    def _check(self, message):
        reader, allowed = message.only_for or message.room.owner, set()
        for match, seats in self._states.get(message.code, ()):
            allowed |= may_see(match, seats.get(str(reader.id)) if reader else None)
        self.checked += 1
        if leaked := cards_in(message) - allowed:
            self.leaks.append((leaked, message.text))
