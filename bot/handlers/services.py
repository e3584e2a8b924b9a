"""What handlers and features work with."""

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from bot.base.clock import Clock
from bot.delivery.connections import Connections
from bot.delivery.service import Delivery
from bot.handlers.limits import Limits
from bot.handlers.questions import Questions
from bot.people.directory import Directory
from bot.play.dealer import Dealer
from bot.play.receipts import Receipts
from bot.play.registry import Tables
from bot.play.thinker import Thinker
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.screens.additions import Additions
from bot.tables.timing import Timing
from bot.upkeep.chat_migration import ChatMigrations
from bot.upkeep.erasure import Eraser
from bot.upkeep.hooks import Hooks
from bot.upkeep.lobbies import Lobbies
from storage.database import Database

if TYPE_CHECKING:
    from bot.handlers.declaring import Routes

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    clock: Clock
    timing: Timing
    rng: Random
    database: Database
    directory: Directory
    delivery: Delivery
    tables: Tables
    turns: Turns
    presenter: Presenter
    dealer: Dealer
    thinker: Thinker
    lobbies: Lobbies
    eraser: Eraser
    migrations: ChatMigrations
    receipts: Receipts
    limits: Limits
    questions: Questions
    hooks: Hooks
    routes: "Routes"
    _provided: dict[type, Any] = field(default_factory=dict)

    @property
    def connections(self) -> Connections:
        return self.delivery.connections

    @property
    def additions(self) -> Additions:
        return self.presenter.views.additions

    def provide(self, service: T) -> T:
        """Keeps a feature's service, for its handlers to get as `services[ItsClass]`."""
        self._provided[type(service)] = service
        return service

    def find(self, kind: type[T]) -> T | None:
        return self._provided.get(kind)

    def __getitem__(self, kind: type[T]) -> T:
        service: T = self._provided[kind]
        return service
