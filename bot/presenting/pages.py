"""Who has which table in view on the live table, and when their page is out of date."""

from collections import Counter

from bot.base.signals import Signal
from bot.people.directory import Person
from bot.play.live import LiveTable


class Pages:
    def __init__(self) -> None:
        # A person's page, or with None those of the people who only watch.
        self.outdated: Signal[[LiveTable, int | None]] = Signal()
        self.left: Signal[[LiveTable, Person]] = Signal()  # their last page is out of view
        self._in_view: Counter[tuple[str, int | None]] = Counter()  # by table and person

    def is_looking(self, live: LiveTable, person: int | None) -> bool:
        return (live.code, person) in self._in_view

    def all_are_looking(self, live: LiveTable) -> bool:
        present = live.table.present
        return bool(present) and all(self.is_looking(live, person) for person in present)

    def begin_looking(self, live: LiveTable, person: Person) -> None:
        self._in_view[live.code, person.id] += 1

    def stop_looking(self, live: LiveTable, person: Person) -> None:
        key = live.code, person.id
        self._in_view[key] -= 1
        if not self._in_view[key]:
            del self._in_view[key]
            self.left.send(live, person)
