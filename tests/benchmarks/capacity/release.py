"""The first release and today's code, back to back, since machines differ and are noisy."""

import re
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.capacity.measures import Figure
from tests.fakes.process import ROOT

RELEASE = "6bd9b82"
MEAN_BYTES = """
from bot import art
from tests.gallery.specimens import specimen
sizes = [len(art.draw(specimen(kind).picture)) for kind in {kinds!r}]
print(sum(sizes) / len(sizes))
"""
KINDS = "from tests.gallery.specimens import SPECIMENS; print(*SPECIMENS)"


def _python(tree, *arguments):
    python = sys.executable if tree == ROOT else tree / ".venv/bin/python"
    return subprocess.check_output([python, *arguments], cwd=tree, text=True)


def _milliseconds_a_card(tree, tables, seconds):
    sets = ["--set", f"tables={tables}", "--set", f"seconds={seconds}"]
    print(said := _python(tree, "-m", "tests.benchmarks.capacity", "discord", *sets), end="")
    cards, percent = re.search(r"cards: ([\d.]+) a second.* (\d+)% of a core", said, re.S).groups()
    return 10 * int(percent) / float(cards)


async def measure(folder, tables=120, seconds=210):
    old = Path(folder, "release")
    subprocess.run(["git", "clone", "-q", ROOT, old], check=True)
    subprocess.run(["git", "checkout", "-q", RELEASE], cwd=old, check=True)
    subprocess.run(["make", ".venv/.ready"], cwd=old, check=True, capture_output=True)
    pictures = MEAN_BYTES.format(kinds=_python(old, "-c", KINDS).split())
    bytes_then, bytes_now = (float(_python(tree, "-c", pictures)) for tree in (old, ROOT))
    then, now = (_milliseconds_a_card(tree, tables, seconds) for tree in (old, ROOT))
    print(f"a card: {then:.1f} ms of CPU in the release, {now:.1f} ms now")
    print(f"a picture: {bytes_then / 1000:.0f} kB in the release, {bytes_now / 1000:.0f} kB now")
    return [
        Figure("CPU for a card, over the release's", now / then, 0.4),
        Figure("a picture's bytes, over the release's", bytes_now / bytes_then, 0.7),
    ]
