"""What a picture costs beside a bare JPEG encoding: python -m tests.benchmarks.pictures.

Many tables take turns, as on a busy bot, so that no frame finds its predecessor in a cache.
"""

import random
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

from bot import art
from bot.art import decks
from bot.chat.scene import HeldCard, Scene, SceneTrick
from tests.bot.art.samples import SAMPLES, painted

TABLES = 1000
FRAMES_A_TABLE = 3
MOST_RATIO = 6
SYLLABLES = ("an", "bi", "ção", "del", "giu", "lò", "mar", "ñe", "ri", "zé", "да", "рья")


def _name(rng: random.Random) -> str:
    name = "".join(rng.choices(SYLLABLES, k=rng.randint(2, 7))).title()
    return f"{name} {chr(rng.randint(0x1F600, 0x1F64F))}" if rng.random() < 0.1 else name


def _frames(sample: Scene, rng: random.Random) -> Iterator[Scene]:
    """One table: its own names, with new cards, scores and turn in every frame."""
    names = [_name(rng) for _ in sample.seats]
    title = f"{sample.title[:-6]}{rng.randrange(16**6):06X}"
    sides = max(1, len(sample.scores))

    def redealt(trick: SceneTrick | None, label: str = "") -> SceneTrick | None:
        return trick and replace(
            trick, plays=tuple((seat, pack.pop()) for seat, _ in trick.plays), label=label
        )

    while True:
        pack = rng.sample(decks.CARDS, len(decks.CARDS))
        turn = rng.randrange(len(names))
        yield replace(
            sample,
            title=title,
            bottom=rng.randrange(len(names)),
            status=f"{names[turn]} to play",
            seats=tuple(
                replace(seat, name=names[index], to_act=index == turn)
                for index, seat in enumerate(sample.seats)
            ),
            scores=tuple(
                replace(tally, label=" & ".join(names[side::sides]), score=str(rng.randrange(99)))
                for side, tally in enumerate(sample.scores)
            ),
            trick=redealt(sample.trick),
            last_trick=redealt(sample.last_trick, f"Last trick: {rng.choice(names)}"),
            showcase=sample.showcase and replace(sample.showcase, card=pack.pop()),
            hand=sample.hand
            and tuple(HeldCard(pack.pop(), rng.random() < 0.25) for _ in sample.hand),
            banner=sample.banner
            and replace(sample.banner, detail=f"{names[turn]}: {rng.randrange(120)}"),
        )


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> int:
    rng = random.Random(1)
    kinds = list(SAMPLES) * TABLES
    tables = [(kind, _frames(SAMPLES[kind], rng)) for kind in kinds[:TABLES]]
    memory, started = _peak_megabytes(), time.process_time()
    art.warm_up()
    print(f"warm-up: {time.process_time() - started:.1f} s of CPU")

    costs: dict[str, list[tuple[float, float, int]]] = {kind: [] for kind in (*SAMPLES, "all")}
    for kind, frames in tables * FRAMES_A_TABLE:
        scene = next(frames)
        started = time.process_time()
        size = len(art.draw(scene))
        drawing = time.process_time() - started
        image = painted(scene)
        started = time.process_time()
        image.save(BytesIO(), "JPEG", quality=85)
        cost = (drawing, time.process_time() - started, size)
        costs[kind].append(cost)
        costs["all"].append(cost)

    print(f"{'scene':18}{'draw ms':>9}{'encode ms':>11}{'ratio':>7}{'p99 ratio':>11}{'most kB':>9}")
    worst = 0.0
    for kind, rows in costs.items():
        drawing, encoding, _ = (statistics.mean(column) for column in zip(*rows, strict=True))
        tail = statistics.quantiles([row[0] / row[1] for row in rows], n=100)[-1]
        worst = max(worst, drawing / encoding)
        print(
            f"{kind:18}{drawing * 1e3:9.2f}{encoding * 1e3:11.2f}{drawing / encoding:7.1f}"
            f"{tail:11.1f}{max(row[2] for row in rows) / 1e3:9.0f}"
        )
    print(f"peak memory grew by {_peak_megabytes() - memory:.0f} MB")
    return int(worst > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
