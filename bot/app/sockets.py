"""Lets the process hold a socket for every open page."""

import sys
from contextlib import suppress

OPEN_FILES = 10_240  # the most that macOS grants, and over twice the live table's sockets


def allow_many_sockets() -> None:
    """A process often starts with 1,024 files, though it may ask for far more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
