"""Deletes what nobody can use any more, after the time that docs/privacy.md gives."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import structlog

from bot.base.clock import Clock
from bot.delivery.connections import Connections
from bot.people.directory import GUESTS, Chat, Directory
from bot.play.log import TABLE
from bot.play.registry import Tables
from bot.presenting.presenter import Presenter
from bot.tables.timing import DAYS, MINUTES
from bot.upkeep.erasure import Eraser
from bot.upkeep.hooks import Hooks
from bot.upkeep.overwriter import Overwriter
from storage.database import Database
from storage.errors import StorageError
from storage.passes import PassStore
from storage.people import ChatStore
from storage.retention import RetentionStore
from storage.store import Transaction

log = structlog.get_logger()

KEPT_FOR = 30 * DAYS
FIRST_SWEEP_AFTER = 20 * MINUTES
SWEEP_EVERY = 1 * DAYS
TABLES_AT_ONCE = 100  # moves wait behind each such write


class Retention:
    def __init__(
        self,
        database: Database,
        directory: Directory,
        tables: Tables,
        presenter: Presenter,
        connections: Connections,
        overwriter: Overwriter,
        eraser: Eraser,
        hooks: Hooks,
        clock: Clock,
    ) -> None:
        self._database = database
        self._directory = directory
        self._tables = tables
        self._presenter = presenter
        self._overwriter = overwriter
        self._hooks = hooks
        self._eraser = eraser
        self._clock = clock
        self._left: dict[tuple[str, str], Chat] = {}
        connections.removals.connect(
            lambda platform, chat: clock.spawn(self._leave(platform, chat))
        )
        connections.signs_of_life.connect(self._come_back)

    async def start(self) -> None:
        for row in await self._database.read(lambda tx: RetentionStore(tx).chats_left()):
            self._left[row.platform, row.chat_id] = await self._directory.chat(row.id)
        self._clock.later(FIRST_SWEEP_AFTER, self._sweep)

    async def _leave(self, platform: str, chat_id: str) -> None:
        with suppress(StorageError):
            row = await self._database.read(lambda tx: ChatStore(tx).find(platform, chat_id))
            if row is None or (platform, chat_id) in self._left:
                return
            chat = self._left[platform, chat_id] = await self._directory.chat(row.id)
            for live in list(self._tables.in_memory.values()):
                if live.chat is chat:  # so that it is known at once that its board is gone
                    self._presenter.try_board_again(live)
            await self._directory.prefer_in(chat, left_at=self._clock.now())

    def _come_back(self, platform: str, chat_id: str) -> None:
        async def keep(chat: Chat) -> None:
            try:
                await self._directory.prefer_in(chat, left_at=0.0)
            except StorageError:
                self._left[platform, chat_id] = chat  # for the next sign of life

        if chat := self._left.pop((platform, chat_id), None):
            self._clock.spawn(keep(chat))

    async def _sweep(self) -> None:
        self._clock.later(SWEEP_EVERY, self._sweep)
        before = self._clock.now() - KEPT_FOR
        try:
            codes = await self._database.read(lambda tx: RetentionStore(tx).tables_to_clear(before))
            for start in range(0, len(codes), TABLES_AT_ONCE):
                await self._database.write(partial(_clear, codes[start : start + TABLES_AT_ONCE]))
            await self._database.write(
                lambda tx: [clear(tx, before) for clear in self._hooks.clearing]
            )
            await self._erase_idle_guests(before)
            for place, chat in list(self._left.items()):
                if await self._database.write(partial(_delete_chat, chat.id, before)):
                    self._left.pop(place, None)
                    chat.chat_id = ""  # whatever still holds it no longer finds it by its place
        except StorageError as error:
            log.warning("old tables and chats could not be deleted", cause=str(error))
        await self._overwriter.overwrite()  # also for an erasure that a crash cut short

    async def _erase_idle_guests(self, before: float) -> None:
        """A guest is known by a pass alone, so one whose pass has lapsed can never come back."""

        def without_a_pass(tx: Transaction) -> list[int]:
            PassStore(tx).clear(before)
            return PassStore(tx).people_without_one(GUESTS)

        idle = await self._database.write(without_a_pass)
        for guest in (await self._directory.people(idle)).values():
            await self._eraser.forget(guest)


def _clear(codes: list[str], tx: Transaction) -> None:
    RetentionStore(tx).clear_tables(codes)


def _delete_chat(chat: int, left_before: float, tx: Transaction) -> bool:
    return RetentionStore(tx).delete_chat(chat, left_before, _homeless)


def _homeless(state: str) -> str:
    try:
        table = TABLE.validate_json(state)
    except ValueError:  # a broken table, whose time for repair is over too
        return ""
    return TABLE.dump_json(replace(table, home=None, chat=None, voice_url="")).decode()
