"""New messages, which make a phone ring: a reminder, a lost seat, a word to one person."""

from collections.abc import Callable

from bot.chat.address import Address
from bot.chat.screen import Screen, lines
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.service import Delivery
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.play.turns import Turns
from bot.presenting.display import REMINDER, Display
from bot.presenting.hand_positions import offer_of
from bot.presenting.pages import Pages
from bot.presenting.views import Views
from bot.presenting.visibility import Visibility
from bot.screens import reminders


class Notices:
    def __init__(
        self,
        turns: Turns,
        displays: PerTable[Display],
        views: Views,
        visibility: Visibility,
        pages: Pages,
        delivery: Delivery,
        message: Callable[[LiveTable, str, str], LiveMessage | None],  # by slot and platform
    ) -> None:
        self._turns = turns
        self._displays = displays
        self._views = views
        self._visibility = visibility
        self._pages = pages
        self._delivery = delivery
        self._message = message
        visibility.needs_mention.connect(self.remind)
        turns.seat_lost.connect(self._tell_seat_lost)

    def tell(self, person: Person, text: str) -> None:
        if person.user_id:
            self._delivery.send(person.address, Screen(lines(text)))

    def tell_removed(self, live: LiveTable, person: Person) -> None:
        self.tell(person, person.words("host-removed-you", code=live.code))

    def _tell_seat_lost(self, live: LiveTable, person: Person) -> None:
        if person.user_id and not (person.is_guest or self._pages.replaces_chat(live, person.id)):
            self._delivery.send(
                person.address, reminders.seat_lost(self._views.context(live, person))
            )

    def remind(self, live: LiveTable) -> None:
        """Edits make no sound, so this is a new message; it is deleted when the turn ends."""
        person, step = live.asked_person, live.step
        assert person
        if person.is_guest or self._pages.replaces_chat(live, person.id):
            return  # the page shows the turn and its clock, and rings for it
        if person.id not in self._displays[live].unreachable:
            screen = reminders.private_reminder(self._views.context(live, person))
            self.post(live, person.address, screen)
        elif place := self._visibility.place_to_mention(live, person):

            def on_outcome(arrived: bool) -> None:
                if arrived:
                    self._visibility.mention_arrived(live, person, step)

            self._turns.of(live).reminded = True
            self._visibility.mention_sent(live, person)
            context = self._views.context(live, None)
            screen = reminders.public_reminder(context, person, offer_of(live, ""))
            self.post(live, place, screen, on_outcome)

    def post(
        self,
        live: LiveTable,
        address: Address,
        screen: Screen,
        on_outcome: Callable[[bool], None] | None = None,
    ) -> None:
        """A table has one at most, which goes when what it tells of has passed."""
        display = self._displays[live]
        display.notice_for = (live.step, live.asked)
        if old := display.messages.pop(REMINDER, None):
            old.remove()
        if message := self._message(live, REMINDER, address.platform):
            awaited = not self._turns.of(live).delivered and on_outcome is not None
            message.show(Frame(address, lambda: screen, Priority.MOVER, on_outcome, awaited))
