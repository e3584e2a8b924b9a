"""`carteado arena`: one computer player against another."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from json import dumps
from typing import Annotated

import typer

from bot.base.errors import UserError
from engine.games import GAMES

GAME_HELP = " or ".join(", ".join(GAMES).rsplit(", ", 1)) + "."
_PLAYER = "random, easy, normal, hard, or module:factory for a player of your own."
_SWITCHES = {"true": True, "on": True, "false": False, "off": False}


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same, for the other side.")],
    players: Annotated[int | None, typer.Option(help="Seats at the table.")] = None,
    matches: Annotated[int, typer.Option(help="Rounded up, so that A plays every side.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A house rule, such as eleven=true. Repeatable."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(help="Workers; by default one a core.")] = None,
) -> None:
    """Play A against B on duplicate deals, and print A's share of the matches."""
    from concurrent.futures import BrokenExecutor

    from engine import BadOption, new_match
    from engine.arena import BadPlayer, Contest, measure

    for flag, number in (("--matches", matches), ("--jobs", jobs)):
        if number is not None and number < 1:
            raise UserError(f"{flag} must be at least 1")
    chosen = dict(map(_parse_option, option or []))
    if players is not None:
        chosen["players"] = players
    try:
        if "game" in chosen:
            raise BadOption("the game is an argument, not an option")
        contest = Contest(game, new_match(game, **chosen).options, a, b, seed)
        with _progress(matches + -matches % contest.matches_a_round) as report:
            result = measure(contest, matches, jobs or _cores(), report)
    except (BadOption, BadPlayer) as mistake:
        raise UserError(str(mistake)) from mistake
    except BrokenExecutor as error:
        raise UserError("a worker process died; --jobs 1 plays without any") from error

    low, high = result.interval
    if json:
        timing = {"mean": round(result.mean_ms, 3), "worst": round(result.worst_ms, 3)}
        shares = {"win_rate": result.win_rate, "interval": [low, high]}
        print(dumps({"matches": result.matches, **shares, "ms_per_move": timing}))
    else:
        print(f"{a} won {result.win_rate:.1%} of {result.matches} {game} matches against {b}")
        print(f"95% interval: {low:.1%} to {high:.1%}")
        print(f"A move took {a} {result.mean_ms:.2f} ms, and {result.worst_ms:.1f} ms at worst")


def _parse_option(text: str) -> tuple[str, bool | int]:
    name, _, value = text.partition("=")
    if value.lower() in _SWITCHES:
        return name, _SWITCHES[value.lower()]
    try:
        return name, int(value)
    except ValueError:
        raise UserError(f"--option {text!r} must be NAME=true, NAME=false or NAME=NUMBER") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; otherwise a line for every tenth of the work."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda done: bar.update(task, completed=done)
        return
    tenths_told = 0

    def tell(done: int) -> None:
        nonlocal tenths_told
        if 10 * done // total > tenths_told:
            tenths_told = 10 * done // total
            print(f"{done} of {total} matches", file=sys.stderr)

    yield tell
