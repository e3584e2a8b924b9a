"""One message that is kept showing the newest screen wanted of it."""

import secrets
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

import structlog

from bot.base import metrics
from bot.base.backoff import backoff
from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Budget, Priority
from bot.delivery.courier import Errand
from bot.delivery.fitting import fitted
from bot.delivery.gate import may_show
from bot.delivery.outlet import Outlet
from bot.delivery.removal import take_away
from bot.delivery.retries import Retry
from bot.delivery.transport import (
    DeliveryError,
    Flooded,
    MessageGone,
    PicturesForbidden,
    Rejected,
    Unreachable,
)

log = structlog.get_logger()

MAX_BACKOFF = 30.0
PICTURES_RETRIED_AFTER = 15 * 60
# A message that must wait longer than this to be posted anew is edited where it is meanwhile.
WORTH_WAITING = 10.0


@dataclass(frozen=True)
class Frame:
    address: Address
    # Called only when the call is about to be made, so that no skipped frame costs anything.
    render: Callable[[], Screen]
    priority: Priority
    # Told whether the screen arrived, unless a newer frame took its place first.
    on_outcome: Callable[[bool], None] | None = None
    insistent: bool = False  # if refused, it is tried again until it arrives or is let go


class LiveMessage:
    def __init__(
        self,
        outlet: Outlet,
        posted: Posted | None = None,
        remember: Callable[[Posted | None], Awaitable[None]] | None = None,
    ) -> None:
        self._outlet = outlet
        self.posted = posted
        self._remember = remember
        self._shown: Screen | None = None
        self._wanted: Frame | None = None
        self._deadline = 0.0
        self._lane: Hashable | None = None
        self._sending = False
        self._post_anew = False
        self._post_anew_later = False
        self._uneditable: Posted | None = None
        self._unwanted = False
        self._failures = 0
        self._nonce = ""
        self._unanswered: list[Screen] = []  # posts under that nonce which may have arrived
        self._text_until = 0.0
        self._newest: Frame | None = None
        self._retry: Retry | None = None
        self._refusals = 0  # in a row
        self._was_shut_out = False
        self._shut_out_of: Address | None = None  # no frame goes there before the retry

    @property
    def pending(self) -> bool:
        return self._sending or self._wanted is not None

    @property
    def is_untried(self) -> bool:
        """No call has been made for it."""
        return not (self.posted or self._sending or self._refusals or self._nonce)

    @property
    def owed(self) -> bool:
        """It was refused, and waits to be tried again."""
        return self._retry is not None

    @property
    def shut_out(self) -> bool:
        """Its last refusal was the chat's doing, not a fault of the message."""
        return self._was_shut_out and self._refusals > 0

    def show(self, frame: Frame, *, anew: bool = False) -> None:
        """`anew` posts it at the bottom of the chat and deletes the old message."""
        self._post_anew |= anew
        self._unwanted, self._newest = False, frame
        if anew or frame.address != self._shut_out_of:
            self.let_go()
            self._want(frame, self._outlet.courier.deadline(frame.priority))

    def keep_showing(
        self,
        render: Callable[[], Screen],
        priority: Priority,
        on_outcome: Callable[[bool], None] | None = None,
    ) -> None:
        """Edits the message where it is, if it is anywhere: an ephemeral one cannot be posted."""
        if self.posted:
            self.show(Frame(self.posted.address, render, priority, on_outcome))

    def send_again(self) -> None:
        """Makes a call even if nothing has changed, and so learns whether the chat takes it."""
        if self._newest and not self._unwanted:
            self._shown = None
            self.let_go()
            self.show(replace(self._newest, priority=min(self._newest.priority, Priority.MOVER)))

    def let_go(self) -> None:
        """Stops insisting on a refused frame."""
        if self._retry:
            self._outlet.retries.cancel(self._retry)
        self._retry = self._shut_out_of = None

    def retire(self) -> None:
        """Nothing will be shown again. Its last frame would keep its table in memory."""
        self.let_go()
        self._newest = None

    def adopt(self, posted: Posted, shown: Screen | None = None) -> None:
        """Takes over a message that an adapter posted, or that somebody pressed."""
        if shown or self.posted is None or posted.id != self.posted.id:
            self.posted, self._shown = posted, shown

    def remove(self) -> None:
        self._wanted, self._unwanted = None, True
        self.let_go()
        self._outlet.courier.withdraw(self._lane, self)
        if self.posted and not self._sending:
            take_away(self._outlet, self.posted)
            self._outlet.clock.spawn(self._set_posted(None))
            self.posted = self._shown = None

    def _want(self, frame: Frame, deadline: float) -> None:
        if waiting := self._wanted:
            # The newest screen, but in the older one's place in the queue.
            if waiting.priority < frame.priority:
                frame = replace(frame, priority=waiting.priority)
            deadline = min(deadline, self._deadline)
        self._wanted, self._deadline = frame, deadline
        if not self._sending:
            self._queue(frame)

    def _queue(self, frame: Frame) -> None:
        courier = self._outlet.courier
        if self._post_anew:
            self._stay_while_posts_wait(frame.address)
        target = self._editable(frame)
        lane, limits = self._outlet.transport.lane(frame.address, target)
        if self._lane != lane:
            courier.withdraw(self._lane, self)
        self._lane = lane
        errand = Errand(frame.priority, self._deadline, self._prepare, posts=target is None)
        courier.submit(lane, limits, self, errand)

    def _stay_while_posts_wait(self, address: Address) -> None:
        outlet, posted = self._outlet, self.posted
        if posted is None or posted.address != address or posted == self._uneditable:
            return
        wait = outlet.courier.wait_to_post(outlet.transport.lane(address, None)[0])
        if wait > WORTH_WAITING:
            self._post_anew = False
            if not self._post_anew_later:
                self._post_anew_later = True
                outlet.clock.call_later(wait, self._post_anew_now)

    def _post_anew_now(self) -> None:
        self._post_anew_later = False
        if self._newest and not self._unwanted:
            self.show(self._newest, anew=True)

    def _editable(self, frame: Frame) -> Posted | None:
        usable = self.posted and self.posted.address == frame.address and not self._post_anew
        return self.posted if usable else None

    def _prepare(self) -> Callable[[Budget], Awaitable[None]] | None:
        frame, self._wanted = self._wanted, None
        if frame is None:
            return None
        try:
            screen = frame.render()
        except Exception:
            log.exception("a screen could not be made")
            self._insist(frame, shut_out=False)
            _report(frame, arrived=False)
            return None
        if self._outlet.clock.ticks() < self._text_until:
            screen = screen.without_picture()
        if screen == self._shown and self._editable(frame):
            _report(frame, arrived=True)
            return None
        self._sending = True
        return partial(self._send, frame, screen, self._deadline)

    async def _send(self, frame: Frame, screen: Screen, deadline: float, budget: Budget) -> None:
        outlet, again, posting = self._outlet, False, self._editable(frame) is None
        try:
            await self._put(frame, screen)
        except Exception as error:
            metrics.CALLS.labels(outlet.transport.name, type(error).__name__).inc()
            self._shown = None  # a call that failed may have arrived all the same
            again = self._recover(error, budget, posting=posting)
            if not again:
                self._insist(frame, shut_out=isinstance(error, Unreachable))
                _report(frame, arrived=False)
        else:
            metrics.CALLS.labels(outlet.transport.name, "ok").inc()
            self._shown, self._failures, self._refusals = screen, 0, 0
            _report(frame, arrived=True)
        budget.spend(outlet.clock.ticks())
        self._sending = False
        if self._unwanted:
            self.remove()
        elif again:
            newer, self._wanted = self._wanted, None
            priority = min(frame.priority, (newer or frame).priority)
            self._want(replace(newer or frame, priority=priority), deadline)
        elif self._wanted:
            self._queue(self._wanted)

    async def _put(self, frame: Frame, screen: Screen) -> None:
        outlet, image, outdated = self._outlet, None, False
        target, old = self._editable(frame), self.posted
        if not may_show(screen, frame.address, ephemeral=bool(target and target.ephemeral)):
            raise Unreachable
        screen = fitted(screen, outlet.transport.traits.sizes)
        kept = target and target.has_picture and self._shown and self._shown.picture
        if screen.picture and screen.picture != kept and outlet.transport.draws_pictures:
            try:
                image = await self._outlet.draw(screen.picture)
            except Exception:
                log.exception("a picture could not be drawn; sending its text alone")
                screen = fitted(screen.without_picture(), outlet.transport.traits.sizes)
        if target:
            async with outlet.calling() as transport:
                posted = await transport.edit(target, screen, image)
            if self.posted is not target:  # another message was adopted meanwhile
                raise _Superseded
        else:
            outlet.courier.charge(outlet.transport.calls_to_post(frame.address) - 1)
            self._nonce = self._nonce or secrets.token_hex(8)
            nonce = f"{self._nonce}{crc32(repr(frame.address).encode()):08x}"
            try:
                async with outlet.calling() as transport:
                    posted = await transport.post(frame.address, screen, image, nonce)
            except DeliveryError as error:
                if not isinstance(error, Flooded | Unreachable | PicturesForbidden):
                    self._unanswered = [screen, *(s for s in self._unanswered if s != screen)][:2]
                raise
            # For a nonce that it knows, a platform returns the first message as it stands.
            outdated = any(tried != screen for tried in self._unanswered)
            self._nonce, self._unanswered, self._post_anew = "", [], False
            if old and old.address == frame.address:
                take_away(outlet, old)
        if posted != old:
            self.posted = posted
            await self._set_posted(posted)
        if outdated:
            raise _Superseded

    def _recover(self, error: Exception, budget: Budget, *, posting: bool) -> bool:
        """Whether the call is worth making again."""
        now = self._outlet.clock.ticks()
        match error:
            case _Superseded():
                pass
            case Flooded() if posting:
                # It may be slow mode. If it is not, the first edit will be told to wait too.
                budget.close_to_posts_until(now + error.retry_after)
            case Flooded():
                budget.close_until(now + error.retry_after)
            case MessageGone() if self.posted and self.posted.ephemeral:
                self.posted = None  # posting it again would show the hand to the whole chat
                return False
            case MessageGone():
                self._post_anew, self._uneditable = True, self.posted
            case PicturesForbidden():
                self._text_until = now + PICTURES_RETRIED_AFTER
            case Unreachable():
                return False
            case Rejected():
                log.error("a message was refused", cause=str(error))
                return False
            case DeliveryError():
                self._failures += 1
                budget.close_until(now + backoff(self._failures, 0.5, MAX_BACKOFF))
                log.warning("a call failed and will be repeated", cause=str(error))
            case _:
                log.error("a message was refused", exc_info=error)
                return False
        return True

    def _insist(self, frame: Frame, *, shut_out: bool) -> None:
        if not frame.insistent or self._wanted:
            return
        self._refusals, self._was_shut_out = self._refusals + 1, shut_out
        self._retry = self._outlet.retries.plan(frame.address, self._refusals, self.send_again)
        if shut_out:
            self._shut_out_of = frame.address
            self._post_anew |= frame.address.private  # whoever blocks a bot may clear the chat too

    async def _set_posted(self, posted: Posted | None) -> None:
        if self._remember:
            await self._remember(posted)


class _Superseded(Exception):
    pass


def _report(frame: Frame, *, arrived: bool) -> None:
    if frame.on_outcome:
        frame.on_outcome(arrived)
