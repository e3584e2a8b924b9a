"""When a message that its chat refused is tried again."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from bot.base.backoff import backoff
from bot.base.clock import Clock, Timer
from bot.chat.address import Address

# A private chat gives a sign when it opens, or is closed on purpose, so it is asked less often.
FIRST_PAUSE_SHARED, FIRST_PAUSE_PRIVATE = 5.0, 60.0
LONGEST_PAUSE = 15 * 60.0
# The request that gave the sign may ask for the same message, which must not come twice.
AFTER_A_SIGN = 1.0
# Discord bans an address for 10,000 refusals in ten minutes. Timed tries and those after a sign
# each keep this far apart, so together they make at most 4,800.
SPACING = 0.25


@dataclass(eq=False)
class Retry:
    chat: str
    attempt: Callable[[], None]
    timer: Timer | None = None
    hurried: bool = False


class Retries:
    """One platform's."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: defaultdict[str, set[Retry]] = defaultdict(set)
        self._free_at = {False: 0.0, True: 0.0}  # by whether a sign hurried it

    def plan(self, address: Address, refusals: int, attempt: Callable[[], None]) -> Retry:
        retry = Retry(address.chat, attempt)
        self._waiting[retry.chat].add(retry)
        first = FIRST_PAUSE_PRIVATE if address.private else FIRST_PAUSE_SHARED
        self._queue_after(backoff(refusals, first, LONGEST_PAUSE), retry)
        return retry

    def hurry(self, chat: str) -> None:
        for retry in self._waiting.get(chat, ()):
            if not retry.hurried:
                retry.hurried = True
                self._queue_after(AFTER_A_SIGN, retry)

    def cancel(self, retry: Retry) -> None:
        if retry.timer:
            retry.timer.cancel()
        self._waiting[retry.chat].discard(retry)
        if not self._waiting[retry.chat]:
            del self._waiting[retry.chat]

    def _queue_after(self, pause: float, retry: Retry) -> None:
        def queue() -> None:
            now = self._clock.ticks()
            at = max(now, self._free_at[retry.hurried])
            self._free_at[retry.hurried] = at + SPACING
            retry.timer = self._clock.call_later(at - now, attempt)

        def attempt() -> None:
            self.cancel(retry)
            retry.attempt()

        if retry.timer:
            retry.timer.cancel()
        retry.timer = self._clock.call_later(pause, queue)
