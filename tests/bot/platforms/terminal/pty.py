"""`carteado` on a pseudo-terminal, as a person at the keyboard has it."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time

from rich.text import Text

from tests.fakes.process import COMMAND, environment

HOME = "\x1b[H"  # each full-screen frame starts here
PATIENCE = 90


class Terminal:
    def __init__(self, folder, *arguments, **settings):
        self._master, self._slave = os.openpty()
        self._set_size(80, 24)
        self._read = b""
        given = environment(TERM="xterm-256color", LOGNAME="ana", **settings)
        self.process = subprocess.Popen(
            [*COMMAND, *arguments],
            cwd=folder,
            env={k: v for k, v in given.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")},
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)

    @property
    def output(self):
        return self._read.decode(errors="ignore")

    @property
    def frame(self):
        """The newest frame, with its colours."""
        return self.output.rpartition(HOME)[2].replace("\r", "")

    @property
    def text(self):
        return Text.from_ansi(self.frame).plain

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._slave)[3] & termios.ECHO)

    def type(self, keys, until):
        seen = len(self._read)
        os.write(self._master, keys.encode())
        return self.wait_for(until, seen)

    def resize(self, columns, rows, until):
        seen = len(self._read)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)
        return self.wait_for(until, seen)

    def wait_for(self, pattern, seen=0):
        """Reads on until the newest frame matches and the output rests, and returns its text."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if select.select([self._master], [], [], 0.05)[0]:
                self._read += os.read(self._master, 65536)
            elif len(self._read) > seen and re.search(pattern, self.text, re.DOTALL):
                return self.text
        raise AssertionError(f"no {pattern!r} in:\n{self.text}")

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
