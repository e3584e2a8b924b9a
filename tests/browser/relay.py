"""A network between a browser and the server, which can be slow, narrow or gone."""

import asyncio
import time
from contextlib import suppress


class Relay:
    def __init__(self, to_port):
        self._to_port = to_port
        self.round_trip, self.bytes_a_second = 0.0, float("inf")
        self.carried = 0
        self._is_up, self._era, self._free_at = True, 0, 0.0
        self._serving = set()  # the loop alone would let the tasks of a dead line be collected

    async def listen(self, port):
        return await asyncio.start_server(self._serve, "127.0.0.1", port)

    def cut(self):
        """As on a change of network: what was open stays open, and never carries anything again."""
        self._is_up, self._era = False, self._era + 1

    def mend(self):
        self._is_up = True

    async def _serve(self, reader, writer):
        self._serving.add(asyncio.current_task())
        era = self._era if self._is_up else None
        await asyncio.sleep(2 * self.round_trip)  # TCP's handshake, and TLS's
        with suppress(OSError, asyncio.CancelledError):
            theirs, to_them = await asyncio.open_connection("127.0.0.1", self._to_port)
            await asyncio.gather(
                self._carry(reader, to_them, era), self._carry(theirs, writer, era)
            )

    async def _carry(self, reader, writer, era):
        loop = asyncio.get_running_loop()
        while data := await reader.read(4096):
            if era == self._era:
                self.carried += len(data)
                self._free_at = (
                    max(self._free_at, time.monotonic()) + len(data) / self.bytes_a_second
                )
                delay = self._free_at - time.monotonic() + self.round_trip / 2
                loop.call_later(delay, writer.write, data) if delay > 0 else writer.write(data)
        if era == self._era:
            loop.call_later(self.round_trip + 0.1, writer.close)
