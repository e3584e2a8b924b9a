"""Reading a running process, and summing samples up."""

import os
from math import inf
from pathlib import Path
from typing import NamedTuple

from tests.fakes.process import until


class Figure(NamedTuple):
    """What was measured, beside its target."""

    name: str
    value: float
    at_most: float = inf
    at_least: float = -inf
    is_goal: bool = False  # worth reaching, but missing it fails nothing

    @property
    def met(self):
        return self.at_least <= self.value <= self.at_most

    def __str__(self):
        target = f"at most {self.at_most}" if self.at_most < inf else f"at least {self.at_least}"
        verdict = "met" if self.met else "not yet" if self.is_goal else "MISSED"
        return f"{verdict:7} {self.name}: {self.value:.2f} ({target})"


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def spread(seconds):
    return f"p95 {percentile(seconds, 0.95):.2f} s, at worst {max(seconds):.2f} s"


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(server):
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


async def warmed_up(server):
    await until(lambda: "computer players are ready" in server.log, 600)
