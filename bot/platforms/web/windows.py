"""Every open page, kept on its table and told when that changes."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

import orjson

from bot.base.signals import Signal
from bot.chat.traits import Traits
from bot.handlers.services import Services
from bot.people.directory import Person
from bot.platforms.web import limits
from bot.platforms.web.door import own_menu
from bot.platforms.web.frames import Frame, Motion
from bot.platforms.web.layout import motions, table_frame
from bot.platforms.web.window import REPLACED, Window, place_of
from bot.play.live import LiveTable, PerTable
from bot.screens.context import PublicTable, ScreenContext
from bot.screens.games import SCREENS
from bot.tables.table import Phase
from engine.game import View

ANSWER_WITHIN = 3.0  # seconds; a page that leaves its turn unacknowledged for longer is hidden
HANDS_BEHIND = 3  # a page further behind than this skips to the present


class Windows:
    def __init__(self, services: Services, traits: Traits) -> None:
        self._clock = services.clock
        self._presenter = services.presenter
        self._traits = traits
        self._at_table: defaultdict[str, set[Window]] = defaultdict(set)
        self._at_place: defaultdict[str, list[Window]] = defaultdict(list)  # the oldest first
        self._known: PerTable[set[int]] = PerTable(set)
        # Shared by the frames that answer one change.
        self._public: PerTable[PublicTable | None] = PerTable(lambda: None)
        self.presence_changed: Signal[[LiveTable, Person]] = Signal()
        services.tables.loaded.connect(lambda live, _: self._table_loaded(live))
        services.tables.changed.connect(lambda live, _: self._table_changed(live))
        services.presenter.pages.outdated.connect(self._redraw)
        services.presenter.pages.left.connect(lambda live, _: self._redraw_all(live))

    def at_place(self, chat: str) -> Collection[Window]:
        return self._at_place.get(chat, ())

    def at_table(self, code: str) -> Collection[Window]:
        return self._at_table.get(code, ())

    def identify(self, window: Window, person: Person) -> None:
        window.person, window.place = person, place_of(person).chat
        own = self._at_place[window.place]
        own.append(window)
        for oldest in own[: -limits.SOCKETS_A_PERSON]:
            oldest.close(REPLACED)
        self.update_presence(window)

    def move(self, window: Window, live: LiveTable | None, *, from_its_start: bool = False) -> None:
        if old := window.live:
            self._at_table[old.code].discard(window)
            if not self._at_table[old.code]:
                del self._at_table[old.code]
        window.live, window.events_sent = live, (0, 0)
        window.unsent = [] if from_its_start else None
        if live:
            self._at_table[live.code].add(window)
            self._public[live] = None
            self._note_state(window, live)
        window.redraw()
        self.update_presence(window)
        for changed in (old, live):
            if changed and window.person:
                self.presence_changed.send(changed, window.person)

    def remove(self, window: Window) -> None:
        if window.unanswered:
            window.unanswered.cancel()
        self.move(window, None)
        if own := self._at_place.get(window.place):
            own.remove(window)
            if not own:
                del self._at_place[window.place]

    def update_presence(self, window: Window) -> None:
        """While a page is in view and answers, its person's hand in the chat rests."""
        person, old = window.person, window.looking_at
        live = window.live if person and window.visible and window.answers else None
        if person is None or live is old:
            return
        window.looking_at, pages = live, self._presenter.pages
        is_news = live and not pages.is_looking(live, person.id)
        if live:
            pages.begin_looking(live, person)
        if old:
            pages.stop_looking(old, person)
        if live and is_news:
            self._redraw_all(live)

    def heard_from(self, window: Window) -> None:
        """It has acknowledged a frame, or been hidden or shown."""
        if window.unanswered:
            window.unanswered.cancel()
        window.unanswered, window.answers = None, True
        self.update_presence(window)
        live, person = window.looking_at, window.person
        if window.frames_seen < window.awaited_frame:
            self._await_answer(window)
        elif live and person:
            self._presenter.visibility.page_arrived(live, person, window.step_sent)

    def next_frame(self, window: Window) -> bytes | None:
        """None if none is due, or it would be the same as the last."""
        if not window.needs_frame or (window.person and window.person.erased):
            return None
        window.needs_frame = False
        frame, events = self._frame(window)
        live, now = window.live, self._clock.now()
        ends_at = self._presenter.views.turn_ends_at(live) if live else None
        menu = own_menu(window.words, window.person)
        frame.menu = [*frame.menu, *menu.buttons]
        body, offered = frame.written()
        shown = hash((body, round(ends_at or 0)))
        if not events and window.last_frame == shown:
            return None
        window.last_frame = shown
        window.offer_in_frame([*offered, *menu.presses])
        window.frames_sent += 1
        window.step_sent = live.step if live else 0
        if frame.my_turn:
            window.awaited_frame = window.frames_sent
            self._await_answer(window)
        clock = live and ends_at and {"left": max(ends_at - now, 0), "length": live.deadline.length}
        more = {"type": "frame", "number": window.frames_sent, "events": events, "clock": clock}
        return body[:-1] + b"," + orjson.dumps(more)[1:]

    def _frame(self, window: Window) -> tuple[Frame, list[Motion] | None]:
        events, live, person = None, window.live, window.person
        if live is None:
            frame = replace(window.door)
        else:
            views = self._presenter.views
            public = self._public[live] = self._public[live] or views.public_table(live)
            viewer = views.viewer_on_page(live, person, window.words, self._traits)
            context = SCREENS[live.table.game].context(public, viewer)
            view = live.match.view(context.seat) if live.match else None
            frame, events = table_frame(context, view), self._motions(window, live, context, view)
            looking = self._presenter.pages.is_looking
            frame.present = [
                n for n, seat in enumerate(live.table.seats) if looking(live, seat.person)
            ]
        if person is None and frame.bar and not frame.asks_name:
            frame.asks_name = "required"
        return frame, events

    def _motions(
        self, window: Window, live: LiveTable, context: ScreenContext, view: View | None
    ) -> list[Motion] | None:
        states, window.unsent = window.unsent, []
        made: list[Motion] = []
        for match in states or ([live.match] if live.match else []):
            hand = len(match.history)
            known = window.events_sent[1] if window.events_sent[0] == hand else 0
            events = match.events(context.seat, after=known)
            window.events_sent = hand, known + len(events)
            if states is not None and events:
                then = view if view and match is live.match else match.view(context.seat)
                made += motions(context, then, events)
        return None if states is None else made

    def _await_answer(self, window: Window) -> None:
        def give_up() -> None:
            window.unanswered, window.answers = None, False
            self.update_presence(window)

        if window.unanswered is None and window.answers:
            window.unanswered = self._clock.call_later(ANSWER_WITHIN, give_up)

    def _redraw(self, live: LiveTable, person: int | None) -> None:
        """With None, the pages of those who only watch."""
        self._public[live] = None
        for window in self.at_table(live.code):
            reader = window.person.id if window.person else None
            if reader == person or (person is None and reader not in live.table.people):
                window.redraw()

    def _redraw_all(self, live: LiveTable) -> None:
        self._public[live] = None
        for window in self.at_table(live.code):
            window.redraw()

    def _table_loaded(self, live: LiveTable) -> None:
        for window in self.at_table(live.code):
            window.live = live
            window.looking_at = window.looking_at and live
        if not live.awake:
            self._known[live].update(live.table.people)

    def _table_changed(self, live: LiveTable) -> None:
        self._public[live] = None
        for window in self.at_table(live.code):
            self._note_state(window, live)
        table, known = live.table, self._known[live]
        if table.phase == Phase.OVER:
            return
        # An idle page goes where its person sits down, and a watcher's goes on to the rematch.
        following = [
            window
            for person in set(table.people) - known
            for window in self.at_place(place_of(live.people[person]).chat)
            if window.live is None or window.live.table.phase == Phase.OVER
        ]
        known.update(table.people)
        if table.rematch_of and live.step == 1:
            watchers = self.at_table(table.rematch_of)
            following += [w for w in watchers if not w.person or w.person.id in table.queue.people]
        for window in following:
            self.move(window, live, from_its_start=live.step <= 1)

    def _note_state(self, window: Window, live: LiveTable) -> None:
        """The last state of each hand has all of that hand's events."""
        if window.unsent is not None and (match := live.match):
            earlier = [state for state in window.unsent if len(state.history) < len(match.history)]
            window.unsent = [*earlier, match] if len(earlier) < HANDS_BEHIND else None
