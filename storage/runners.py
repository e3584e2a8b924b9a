"""Runs a function on a connection, without holding up the event loop."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection

from storage.engines import READERS, postgresql_engine, sqlite_engine, sqlite_path

T = TypeVar("T")


class Runner(ABC):
    @abstractmethod
    async def run(self, work: Callable[[Connection], T]) -> T: ...

    @abstractmethod
    async def close(self) -> None: ...


def runner_for(url: str, *, writes: bool) -> Runner:
    """One connection for the writer; a few, outside any transaction, for readers."""
    return (_InThreads if sqlite_path(url) else _OnTheLoop)(url, writes)


class _InThreads(Runner):
    """The whole function goes to a thread: an async driver would cross over for each statement."""

    def __init__(self, url: str, writes: bool) -> None:
        self._engine = sqlite_engine(url, writes=writes)
        self._threads = ThreadPoolExecutor(1 if writes else READERS, thread_name_prefix="sqlite")

    async def run(self, work: Callable[[Connection], T]) -> T:
        def connected() -> T:
            with self._engine.connect() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._threads, connected)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
        await asyncio.to_thread(self._engine.dispose)


class _OnTheLoop(Runner):
    def __init__(self, url: str, writes: bool) -> None:
        self._engine = postgresql_engine(url, writes=writes)

    async def run(self, work: Callable[[Connection], T]) -> T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()
