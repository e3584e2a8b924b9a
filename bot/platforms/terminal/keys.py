"""Keys from a terminal, one at a time, or from a pipe, one a line."""

import asyncio
import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

ESCAPE = "\x1b"
END = "\x04"  # the input has ended
ENTER = ("\r", "\n")
BACKSPACE = ("\x7f", "\b")
_INTERRUPT = "\x03"
_ARROW_OR_FUNCTION_KEY = re.compile(r"\x1b(?:\[[0-?]*[@-~]|O[A-Z])")


@contextmanager
def keys() -> Iterator[asyncio.Queue[str]]:
    queue: asyncio.Queue[str] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    if sys.platform == "win32" or not sys.stdin.isatty():
        Thread(target=_read_lines, args=(loop, queue), daemon=True).start()
        yield queue
        return
    import termios
    import tty

    descriptor = sys.stdin.fileno()
    before = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor)
    decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
    loop.add_reader(descriptor, _read_keys, descriptor, decoder, queue)
    try:
        yield queue
    finally:
        loop.remove_reader(descriptor)
        termios.tcsetattr(descriptor, termios.TCSADRAIN, before)


async def next_key(queue: asyncio.Queue[str]) -> str:
    key = await queue.get()
    queue.task_done()
    return key


def _read_keys(
    descriptor: int, decoder: codecs.IncrementalDecoder, queue: asyncio.Queue[str]
) -> None:
    typed = b""
    with suppress(OSError):  # the terminal has been closed
        typed = os.read(descriptor, 1024)
    for key in _ARROW_OR_FUNCTION_KEY.sub("", decoder.decode(typed)) if typed else END:
        queue.put_nowait(END if key == _INTERRUPT else key)


def _read_lines(loop: asyncio.AbstractEventLoop, queue: asyncio.Queue[str]) -> None:
    """One line ahead at most, since the pipe may be endless."""

    async def hand_over(key: str) -> None:
        await queue.join()
        queue.put_nowait(key)

    # Unbuffered: Python cannot exit while a thread holds the lock of sys.stdin.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as pipe:
        while loop.is_running():
            line = pipe.readline(100)
            key = line.decode(errors="ignore").strip().lower() if line else END
            handing = hand_over(key)
            try:
                asyncio.run_coroutine_threadsafe(handing, loop).result()
            except Exception:  # the match is over, and the loop with it
                handing.close()
                return
            if not line:
                return
