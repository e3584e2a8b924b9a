"""Tidying frees what finished tables leave behind."""

import gc
import platform
import subprocess
import sys
import weakref

import pytest

from bot.upkeep.idle_tables import REST_SOON
from tests.fakes.process import environment

# Big holes between small blocks that are still in use, as reads from sockets leave them.
HOLES = """
import mmap
from bot.app.memory import trim
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * mmap.PAGESIZE // 10**6
blocks = [b"x" * size for _ in range(1000) for size in (100_000, 1000)]
del blocks[::2]
before = megabytes()
trim()
print(before - megabytes())
"""


async def test_nothing_keeps_a_finished_table(club, chat):
    live = await club.table(chat.group(), "/truco 2", chat.user("Ana"))
    await club.play(live.code)
    finished = [
        weakref.ref(part) for part in (live, club.display(live), club.services.turns.of(live))
    ]
    del live
    await club.wait(3 * REST_SOON)
    gc.collect()
    assert [gc.get_referrers(part()) for part in finished if part()] == []


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc needs it")
def test_holes_in_the_heap_go_back_to_the_system():
    freed = subprocess.check_output([sys.executable, "-c", HOLES], env=environment())
    assert int(freed) > 80
