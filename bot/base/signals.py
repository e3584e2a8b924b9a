"""Tells whoever listens that something has happened."""

from collections.abc import Callable
from typing import Generic, ParamSpec

import structlog

log = structlog.get_logger()
P = ParamSpec("P")


class Signal(Generic[P]):
    """Listeners must not count on their order. One that fails is logged, and stops nothing."""

    def __init__(self) -> None:
        self.listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self.listeners.append(listener)

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self.listeners:
            try:
                listener(*args, **kwargs)
            except Exception:
                log.exception("a listener failed")
