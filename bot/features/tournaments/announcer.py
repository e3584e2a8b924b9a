"""Keeps a tournament's message up to date, and tells each entrant what concerns them."""

from dataclasses import dataclass, field
from functools import partial

from bot.base.clock import Clock
from bot.base.debounce import Debouncer
from bot.base.signals import Signal
from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.service import Delivery
from bot.features.tournaments.registry import LiveTournament, Tournaments
from bot.features.tournaments.screens.board import (
    board_screen,
    call_screen,
    champion_screen,
    reminder_screen,
)
from bot.features.tournaments.screens.latecomers import first_to_answer, question_screen
from bot.features.tournaments.screens.notes import (
    CALL,
    PAUSED,
    Situation,
    note_screen,
    situation_of,
)
from bot.features.tournaments.slots import Slot, Slots
from bot.features.tournaments.values.tournament import Stage
from bot.people.directory import Person
from storage.database import Database
from storage.tournaments import MessageRow

# Seconds. However many tables score, they cost their chat one edit in this time.
SCORES_EVERY = 10
# So that one message names all of a round's people who cannot be written to.
GATHER_FOR = 4

BOARD, CALL_IN_CHAT, CHAMPION = "board", "call", "champion"
REMINDER, QUESTION, QUESTION_IN_CHAT = "reminder", "question", "question in chat"


@dataclass(eq=False)
class _Shown:
    slots: Slots
    called: set[tuple[int, Situation]] = field(default_factory=set)


class Announcer:
    def __init__(
        self, tournaments: Tournaments, delivery: Delivery, database: Database, clock: Clock
    ) -> None:
        self._delivery = delivery
        self._database = database
        self._scores, self._calls = Debouncer(clock, SCORES_EVERY), Debouncer(clock, GATHER_FOR)
        self._shown: dict[str, _Shown] = {}
        self.told: Signal[[LiveTournament]] = Signal()  # somebody's news arrived or was refused
        tournaments.loaded.connect(self._loaded)
        tournaments.changed.connect(self._changed)
        tournaments.scored.connect(self._scored)
        tournaments.rested.connect(self._rested)

    def has_told(self, live: LiveTournament, person: int) -> bool:
        slot = self._slots(live).get(_note(person))
        return slot is not None and slot.told == _situation(live, person).news

    def is_closed_to(self, live: LiveTournament, person: int) -> bool:
        slot = self._slots(live).get(_note(person))
        return slot is not None and slot.refused

    def is_busy(self, live: LiveTournament) -> bool:
        return any(slot.message.pending for slot in self._slots(live).values())

    def owes_the_chat(self, live: LiveTournament) -> bool:
        """Whether the tournament's message was refused, and waits to be tried again."""
        slot = self._slots(live).get(BOARD)
        return slot is not None and slot.message.owed

    def board(self, live: LiveTournament) -> Screen:
        owner = live.chat or live.people[live.tournament.organiser]
        pictures = self._delivery.traits(owner.platform).shows_pictures
        context = live.context(owner.words)
        return board_screen(context, pictures=pictures and owner.preferences.pictures)

    def note(self, live: LiveTournament, person: Person) -> Screen:
        return note_screen(live.context(person.words), person.id)

    def show_board(self, live: LiveTournament, *, anew: bool = False) -> None:
        home, tournament = live.home, live.tournament
        reader = None if live.chat else tournament.organiser
        if home and (slot := self._slot(live, BOARD, home.platform, reader)):
            render = partial(self.board, live)
            slot.show(home, render, Priority.BOARD, news="opened", anew=anew, insistent=True)

    def show_note(self, live: LiveTournament, person: Person, *, anew: bool = False) -> None:
        situation, slots = _situation(live, person.id), self._slots(live)
        render = partial(self.note, live, person)
        if ephemeral := slots.get(_ephemeral(person.id)):
            ephemeral.message.keep_showing(render, Priority.MOVER)
        if (page := slots.get(_page(person.id))) and page.message.posted:
            page.show(page.message.posted.address, render, Priority.MOVER, news=situation.news)
        if person.erased or not (anew or situation.news or _note(person.id) in slots):
            return
        if slot := self._slot(live, _note(person.id), person.platform, person.id):
            urgent = situation.kind in (CALL, PAUSED)
            editable = slot.message.posted and not slot.refused
            if anew or editable or urgent or situation.news not in ("", slot.told):
                slot.show(
                    person.address,
                    render,
                    Priority.BOARD,
                    news=situation.news,
                    anew=anew,
                    insistent=urgent,
                    then=partial(self._note_settled, live),
                )

    def show_note_on_page(self, live: LiveTournament, person: Person, place: Address) -> None:
        """Somebody who has a chat too goes on getting their note there."""
        if person.is_guest:
            self.show_note(live, person, anew=True)
        elif slot := self._slot(live, _page(person.id), place.platform, person.id):
            news = _situation(live, person.id).news
            slot.show(place, partial(self.note, live, person), Priority.TURN, news=news, anew=True)

    def adopt_note(
        self, live: LiveTournament, person: Person, posted: Posted, shown: Screen | None = None
    ) -> None:
        """Keeps up to date a note that only its reader sees: their DMs may be closed."""
        if slot := self._slot(live, _ephemeral(person.id), person.platform, person.id):
            slot.message.adopt(posted, shown)

    def forget(self, live: LiveTournament, person: int) -> None:
        if shown := self._shown.get(live.code):
            shown.slots.forget(person)

    def _loaded(self, live: LiveTournament, stored: list[MessageRow]) -> None:
        self._shown[live.code] = _Shown(Slots(live.code, stored, self._delivery, self._database))

    def _changed(self, live: LiveTournament) -> None:
        self.show_board(live)
        for person in live.people.values():
            self.show_note(live, person)
        self._call_soon(live)
        if live.tournament.champion is not None:
            self._announce_champion(live)
        else:
            self._take_down(live, CHAMPION)
        self._remind_the_chat(live)
        self._ask_the_organiser(live)

    def _remind_the_chat(self, live: LiveTournament) -> None:
        """Of the start time. It mentions the entrants whose own reminder cannot reach them."""
        home, chat, tournament = live.home, live.chat, live.tournament
        if not (home and chat and tournament.stage == Stage.ENTRIES and tournament.reminded):
            self._take_down(live, REMINDER)
        elif slot := self._slot(live, REMINDER, home.platform, None):
            entrants = (live.people[person] for person in tournament.entered)
            closed = [p for p in entrants if p.platform == home.platform and not p.reachable]
            screen = reminder_screen(live.context(chat.words), closed)
            slot.show(home, lambda: screen, Priority.BOARD, news=str(tournament.starts_at))

    def _ask_the_organiser(self, live: LiveTournament) -> None:
        """About one latecomer at a time: in private or, where that is closed, in the chat."""
        organiser, home, chat = live.people[live.tournament.organiser], live.home, live.chat
        if (person := first_to_answer(live.tournament)) is None or organiser.erased:
            self._take_down(live, QUESTION)
            self._take_down(live, QUESTION_IN_CHAT)
        elif slot := self._slot(live, QUESTION, organiser.platform, organiser.id):
            news = str(person)
            if not (slot.refused and slot.told == news):
                private = question_screen(live.context(organiser.words), person)
                again = partial(self._ask_the_organiser, live)
                slot.show(organiser.address, lambda: private, Priority.BOARD, news=news, then=again)
            elif (
                home and chat and (there := self._slot(live, QUESTION_IN_CHAT, home.platform, None))
            ):
                mention = organiser.user_id if organiser.platform == home.platform else None
                public = question_screen(live.context(chat.words), person, mention or "")
                there.show(home, lambda: public, Priority.BOARD, news=news)

    def _take_down(self, live: LiveTournament, name: str) -> None:
        if (slot := self._slots(live).get(name)) and slot.news:
            slot.news = slot.told = ""
            slot.message.remove()

    def _announce_champion(self, live: LiveTournament) -> None:
        """Posts the champion in a new message, since the tournament's own is far up the chat."""
        home, chat = live.home, live.chat
        if home and chat and (slot := self._slot(live, CHAMPION, home.platform, None)):
            screen = champion_screen(live.context(chat.words))
            slot.show(home, lambda: screen, Priority.BOARD, news="won", insistent=True)

    def _scored(self, live: LiveTournament) -> None:
        self._scores.soon(live, partial(self.show_board, live))

    def _rested(self, live: LiveTournament) -> None:
        for slot in self._shown.pop(live.code).slots.by_name.values():
            slot.message.let_go()

    def _note_settled(self, live: LiveTournament) -> None:
        self.told.send(live)
        self._call_soon(live)

    def _call_soon(self, live: LiveTournament) -> None:
        if shown := self._shown.get(live.code):
            self._calls.soon(live, partial(self._call_in_chat, live, shown))

    def _call_in_chat(self, live: LiveTournament, shown: _Shown) -> None:
        """An edit makes no sound, so those whose private chat is closed get a mention."""
        home, chat = live.home, live.chat
        if not (home and chat and (slot := self._slot(live, CALL_IN_CHAT, home.platform, None))):
            return
        people = [
            live.people[person]
            for _, tie in live.tournament.open_ties
            for person in live.awaited(tie)
            if self.is_closed_to(live, person) and live.people[person].platform == home.platform
        ]
        called = {(person.id, _situation(live, person.id)) for person in people}
        if called - shown.called:
            screen = call_screen(live.context(chat.words), people)
            slot.show(home, lambda: screen, Priority.TURN, anew=True)
        elif not called:
            slot.message.remove()
        shown.called = called

    def _slots(self, live: LiveTournament) -> dict[str, Slot]:
        shown = self._shown.get(live.code)
        return shown.slots.by_name if shown else {}

    def _slot(
        self, live: LiveTournament, name: str, platform: str, reader: int | None
    ) -> Slot | None:
        shown = self._shown.get(live.code)
        return shown.slots.get(name, platform, reader) if shown else None


def _situation(live: LiveTournament, person: int) -> Situation:
    return situation_of(live.tournament, live.paused, person)


def _note(person: int) -> str:
    return f"note:{person}"


def _page(person: int) -> str:
    return f"page:{person}"


def _ephemeral(person: int) -> str:
    return f"ephemeral:{person}"
