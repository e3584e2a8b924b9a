"""Ports for servers that are told their port before they start, and come back to it after a kill.

A port that the system picks will not do: once it is let go, the system may give it to the next
stand-in or client. These come from below the range that it picks from (32768 and up on Linux,
49152 elsewhere), in a block that each process has to itself.
"""

import socket
from functools import cache
from itertools import cycle, islice

BLOCK = 100
BLOCKS = range(20_000, 32_000, BLOCK)


def free_port():
    _, ports = _own_block()
    with _first_to_open(islice(ports, BLOCK)) as probe:
        return probe.getsockname()[1]


@cache
def _own_block():
    """The block's first port stays open while the process lives, which keeps the others out."""
    claim = _first_to_open(BLOCKS)
    first = claim.getsockname()[1]
    return claim, cycle(range(first + 1, first + BLOCK))


def _first_to_open(ports):
    for port in ports:
        try:
            return socket.create_server(("127.0.0.1", port))
        except OSError as error:
            refusal = error
    raise refusal
