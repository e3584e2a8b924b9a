"""Takes a message out of a chat, or empties it where the platform will not delete it."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.address import Posted
from bot.delivery.budget import Budget, Priority
from bot.delivery.courier import Errand
from bot.delivery.outlet import Outlet
from bot.delivery.transport import DeliveryError, Flooded, MessageGone, Rejected, Unreachable

TRIES = 5
PAUSE = 2.0  # seconds, after a failure that may pass


def take_away(outlet: Outlet, posted: Posted, *, emptying: bool = False, tries: int = 0) -> None:
    async def call(budget: Budget) -> None:
        again = partial(take_away, outlet, posted, tries=tries + 1)
        try:
            async with outlet.calling() as transport:
                await (transport.empty if emptying else transport.delete)(posted)
        except (MessageGone, Unreachable):
            pass  # it is gone, or out of our reach; its buttons are checked when pressed
        except Rejected:
            if not emptying:
                again(emptying=True)
        except DeliveryError as error:
            wait = error.retry_after if isinstance(error, Flooded) else PAUSE
            budget.close_until(outlet.clock.ticks() + wait)
            if tries < TRIES:
                again(emptying=emptying)
        budget.spend(outlet.clock.ticks())

    def prepare() -> Callable[[Budget], Awaitable[None]]:
        return call

    lane, limits = outlet.transport.lane(posted.address, None)
    errand = Errand(Priority.BOARD, outlet.courier.deadline(Priority.BOARD), prepare)
    outlet.courier.submit(lane, limits, posted, errand)
