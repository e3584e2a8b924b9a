"""Work that Discord may put off for long, and that play never waits for."""

from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from bot.base.backoff import backoff
from bot.base.clock import Clock
from bot.delivery.transport import DeliveryError, Flooded

log = structlog.get_logger()

MAX_BACKOFF = 6 * 3600.0


async def keep_trying(
    clock: Clock, what: str, chore: Callable[[], Awaitable[None]], failures: int = 0
) -> None:
    """Tries once, and sets a timer for the next try. A chore must be safe to repeat."""
    try:
        await chore()
    except DeliveryError as error:
        wait = backoff(failures + 1, 5, MAX_BACKOFF)
        wait = error.retry_after + 1 if isinstance(error, Flooded) else wait
        log.warning(f"Discord did not take {what}", cause=str(error), retry_in=round(wait))
        clock.later(wait, partial(keep_trying, clock, what, chore, failures + 1))
