"""How the Telegram stand-in hands over updates: by long polls, or to a webhook."""

import asyncio
import time
from contextlib import suppress
from itertools import count

import aiohttp

PRESS_KEPT, UPDATE_KEPT = 150, 24 * 3600
NOT_BY_DEFAULT = {"chat_member", "message_reaction", "message_reaction_count"}


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class UpdateQueue:
    """Part of FakeTelegram."""

    def __init__(self, now):
        super().__init__(now)
        self.updates = []  # not yet confirmed
        self.allowed_updates = []  # as last asked for; none means the default
        self.webhook = None  # its address and secret
        self.webhook_proxy = None  # where the operator's proxy leads; None while it is broken
        self._webhook_error = {}
        self._update_ids = count(1)
        self._confirmed, self._expires = {}, {}
        self._poll = asyncio.Event()  # wakes the long poll that is waiting
        self._last_poll = (None, 0)

    def deliver(self, update):
        """Queues an update. The future is done once it is confirmed, or will never be sent."""
        confirmed, (kind,) = asyncio.get_running_loop().create_future(), update
        if kind in NOT_BY_DEFAULT or kind not in (self.allowed_updates or [kind]):
            confirmed.set_result(None)
            return confirmed
        number = next(self._update_ids)
        self.updates.append({"update_id": number, **update})
        self._confirmed[number] = confirmed
        kept = PRESS_KEPT if kind == "callback_query" else UPDATE_KEPT
        self._expires[number] = self.now() + kept
        self._poll.set()
        if self.webhook:
            self._pushing = asyncio.ensure_future(self.push(self.updates[-1:]))
        return confirmed

    async def push(self, updates):
        """Tries these on the webhook, as Telegram does at once, and again after a failure."""
        headers, status = {"X-Telegram-Bot-Api-Secret-Token": self.webhook[1]}, 502
        for update in updates:
            if self.webhook_proxy:
                async with aiohttp.request(
                    "POST", self.webhook_proxy, json=update, headers=headers
                ) as response:
                    status = response.status
            if status == 200:
                self._drop(lambda number, sent=update: number == sent["update_id"])
            else:
                self._webhook_error = {
                    "last_error_date": int(self.wall_time()),
                    "last_error_message": f"Wrong response from the webhook: {status}",
                }

    def _drop(self, is_done):
        for number in [n for n in self._confirmed if is_done(n) or self._expires[n] < self.now()]:
            del self._expires[number]
            if not (confirmed := self._confirmed.pop(number)).done():
                confirmed.set_result(None)
        self.updates[:] = [u for u in self.updates if u["update_id"] in self._confirmed]

    def _allow(self, kinds):
        self.allowed_updates = self.allowed_updates if kinds is None else kinds

    def _end_long_poll(self):
        self._poll.set()
        self._poll = asyncio.Event()

    async def getUpdates(self, offset=0, timeout=0, limit=100, allowed_updates=None):
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        self._allow(allowed_updates)
        (last_offset, last_at), self._last_poll = self._last_poll, (offset, time.monotonic())
        if offset == last_offset and time.monotonic() < last_at + 0.5:
            limit = 1
        self._drop(lambda number: number < offset)
        if timeout:
            self.connected.set()
        if timeout and not self.updates:
            self._end_long_poll()
            mine = self._poll
            with suppress(TimeoutError):
                await asyncio.wait_for(mine.wait(), timeout)
            if self._poll is not mine and not self.updates:
                by = "setWebhook" if self.webhook else "other getUpdates"
                raise Refused(409, f"Conflict: terminated by {by} request")
        return self.updates[:limit]

    async def setWebhook(self, url, secret_token, allowed_updates=None):
        self.webhook = (url, secret_token)
        self._allow(allowed_updates)
        self._end_long_poll()
        self.connected.set()
        return True

    async def deleteWebhook(self):
        self.webhook = None
        return True

    async def getWebhookInfo(self):
        self._drop(lambda number: False)
        return {
            "url": self.webhook[0] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.updates),
            **self._webhook_error,
        }
