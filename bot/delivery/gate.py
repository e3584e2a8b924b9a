"""Keeps a secret screen out of a shared chat. Every screen passes it on its way."""

import structlog

from bot.chat.address import Address
from bot.chat.screen import Screen

log = structlog.get_logger()


def may_show(screen: Screen, place: Address, *, ephemeral: bool) -> bool:
    """A secret screen goes only where one person reads it. Asking for more is our own fault."""
    allowed = not screen.secret or place.private or ephemeral
    if not allowed:
        log.error("a secret screen was kept out of a shared chat", platform=place.platform)
    return allowed
