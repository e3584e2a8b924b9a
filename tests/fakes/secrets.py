"""Watches everything that the stand-ins are sent for a card that its reader may not see."""

import re
from collections import defaultdict
from itertools import count, product

from bot.app.wiring import CHAT_REALM
from bot.base.words import LANGUAGES, Words
from bot.people.directory import Directory
from bot.play import log
from bot.screens.cards import card_name
from bot.screens.presses import MakeMove
from bot.tables.table import Phase
from engine.cards import DECK
from storage.database import Database
from storage.tables import TableStore

NAMES = {
    card_name(Words(language), deck, card): card
    for language, deck, card in product(LANGUAGES, ("italian", "french"), DECK)
}
_NAMED = re.compile("|".join(map(re.escape, NAMES)))
_JPEG = b"\xff\xd8"
# Not the word in "As caller".
_CODED = re.compile(r"(?<![A-Za-z0-9])(?!As \w)[A2-7JQK][dhsc](?![A-Za-z0-9])")


def cards_in(message):
    """In its text, its buttons' labels and data, and the scene of its picture."""
    parts = [message.text, *(part for button in message.buttons for part in button)]
    scene = b"" if (message.picture or _JPEG).startswith(_JPEG) else message.picture
    return _cards_in_text("\n".join([*parts, scene.decode()]))


def _once_held(match, seat):
    """Its own cards that it has since played face down."""
    return {a.removeprefix("down:") for actor, a in match.history[-1].actions if actor == seat}


def _cards_in_text(everything):
    return {NAMES[name] for name in _NAMED.findall(everything)} | set(_CODED.findall(everything))


def may_see(match, seat):
    """Worked out from the deal and the moves, not from the view that screens are made of."""
    hand, (deal, actions) = match.hand, match.history[-1]
    seen = {deal.turned, getattr(hand, "called", None), *(a for _, a in actions)}
    if match.game.name == "truco":
        seen |= set(hand.manilhas)
        if hand.blind:
            return seen
        if seat is not None and seat % 2 == hand.on_eleven:
            seen |= set(deal.dealt[(seat + 2) % match.players])
    if match.game.name == "briscola":
        turned = deal.turned
        for _ in (action for _, action in actions if action == "swap"):
            turned = ("7" if turned[0] in "A3KQJ" else "2") + turned[1]
            seen.add(turned)
        in_teams = seat is not None and match.players in (4, 6)
        if in_teams and match.options["show_last"] and not hand.stock:
            seen.update(*hand.cards[seat % 2 :: 2])
    return seen | set(() if seat is None else hand.cards[seat])


def _reader(message):
    reader = message.only_for or message.room.owner
    return (reader.platform.name, str(reader.id)) if reader else None


class Watch:
    """For a bot in the test's process."""

    def __init__(self, fakes):
        self.leaks, self.checked = [], 0
        self._states, self._fakes = {}, list(fakes)
        self._may_review = {}  # by table, once it is over: its players
        for fake in fakes:
            fake.observers.append(self._check)

    def follow(self, tables):
        tables.loaded.connect(self._note)
        tables.changed.connect(self._note)

    def follow_pages(self, windows, presenter):
        """Every frame, as the bytes that go to the socket."""
        next_frame = windows.next_frame
        self._turned_up = lambda live: presenter.display(live).shown_off

        def watched(window):
            states = list(window.unsent or ())
            if frame := next_frame(window):
                self._check_frame(window, states, frame.decode())
            return frame

        windows.next_frame = watched

    def _check_frame(self, window, states, frame):
        self.checked += 1
        cards, live = _cards_in_text(frame), window.live
        if live and live.match:
            seat = live.table.seat_of(window.person and window.person.id)
            for match in (*states, live.match):
                cards -= may_see(match, seat) | _once_held(match, seat)
            cards -= {card for shown in self._turned_up(live).values() for card in shown}
        if cards:
            self.leaks.append((cards, frame))

    def _note(self, live, _):
        """A frame is made a moment before it arrives, so it may also show the state before."""
        if live.match:
            people = [live.people[person] for person in live.table.seated]
            seats = {(p.platform, p.user_id): live.table.seat_of(p.id) for p in people}
            kept = self._states.get(live.code, [])
            self._states[live.code] = [*kept[-1:], (live.match, seats)]
            if live.table.phase == Phase.OVER:
                gone = [person for person, _ in live.table.deserters]
                gone += [s.person for s in live.table.conceded.seats] if live.table.conceded else []
                people += [live.people[person] for person in gone if person in live.people]
                self._may_review[live.code] = {(p.platform, p.user_id) for p in people}

    def _shown_off(self, message):
        """A player may press to turn up what they still held when their opponents ran."""
        shown = set()
        for fake in self._fakes:
            for data, person in fake.pressed.items():
                if data.startswith(f"show|{message.code}|"):
                    match, seats = self._states[message.code][-1]
                    number, seat = (
                        int(data.rpartition("|")[2]),
                        seats.get((fake.name, str(person.id))),
                    )
                    if seat is not None and number <= len(match.outcomes):
                        shown |= set(match.history[number - 1].deal.dealt[seat])
        return shown

    def _check(self, message):
        self.checked += 1
        if not (cards := cards_in(message)):
            return
        if is_a_review(message) and _reader(message) in self._may_review.get(message.code, ()):
            return
        # A message that names no table, such as a notice, is held to the reader's own tables.
        named = [self._states[message.code]] if message.code in self._states else None
        for states in named or self._states.values():
            for match, seats in states:
                cards -= may_see(match, seats.get(_reader(message)))
        if cards:
            cards -= self._shown_off(message)
        if cards and not is_a_page_of_the_rules(message):
            self.leaks.append((cards, message.text))


def is_a_review(message):
    return message.text.startswith("🔍")


def is_a_page_of_the_rules(message):
    return any(button.data.startswith("rules|") for button in message.buttons) and not message.code


class WatchFromOutside:
    """For a bot in a process of its own: it holds what was sent to the stored matches.

    A frame must fit one state of its match, from before any move that was not yet pressed.
    """

    def __init__(self, fakes):
        self._frames, self._fakes, self._first_pressed = defaultdict(list), fakes, {}
        self._order = count()
        for fake in fakes:
            fake.observers.append(self._note)

    def _note(self, message):
        now = next(self._order)
        for fake in self._fakes:
            self._first_pressed |= dict.fromkeys(
                fake.pressed.keys() - self._first_pressed.keys(), now
            )
        if message.code and (cards := cards_in(message)):
            self._frames[message.code].append((now, _reader(message), cards, message.text))

    async def leaks(self, database_url):
        if not self._frames:
            return []
        database, found = await Database.open(database_url), []
        try:
            for code, frames in self._frames.items():
                found += await self._leaks_at(database, code, frames)
        finally:
            await database.close()
        return found

    async def _leaks_at(self, database, code, frames):
        stored = await database.read(lambda tx: TableStore(tx).load(code, CHAT_REALM))
        table, match, states, since = log.TABLE.validate_json(stored.state), None, [], 0
        people = (await Directory(database).people(table.seated)).values()
        seats = {(p.platform, p.user_id): table.seat_of(p.id) for p in people}
        for row in stored.moves:
            if row.person:
                move = MakeMove(code, match.view(row.seat).decision(row.action), row.action)
                since = max(since, self._first_pressed.get(move.spelled(), 0))
            match = log.applied(table, match, log.event_of(row))
            states.append((since, {s: may_see(match, s) for s in (None, *seats.values())}))
        return [
            (cards, text)
            for now, reader, cards, text in frames
            if not any(since <= now and cards <= seen[seats.get(reader)] for since, seen in states)
        ]
