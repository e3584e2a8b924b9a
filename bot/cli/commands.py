"""The `carteado` command line. Each command imports what it needs, so that all start quickly."""

import asyncio
import logging
import sys
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.app.memory import collect_rarely
from bot.base.errors import UserError
from bot.cli.arena import GAME_HELP, arena
from bot.cli.replay import replay
from bot.cli.review import review
from bot.cli.streams import complain, make_streams_usable
from engine.games import GAMES

if TYPE_CHECKING:
    from bot.base.settings import Settings

SIZES_HELP = "; ".join(f"{name} {' or '.join(map(str, g.sizes))}" for name, g in GAMES.items())

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Truco and Briscola for Discord and Telegram. With no command: run, or with no token, play."""
    if version:
        print(f"carteado {metadata.version('carteado')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    settings = _settings(logging.WARNING)
    if settings.has_token:
        run()
        return
    from bot.cli.terminal_session import choose_and_play, exhibit

    asyncio.run(choose_and_play(settings) if sys.stdin.isatty() else exhibit(settings))


@app.command()
def run() -> None:
    """Serve every platform whose token is set."""
    settings = _settings(logging.INFO)
    if not settings.has_token:
        raise UserError("no token is set: put DISCORD_TOKEN or TELEGRAM_TOKEN in .env")
    collect_rarely()
    from bot.app.serve import new_loop, serve

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(serve(settings))


@app.command()
def web() -> None:
    """Serve the live table alone, with no token, and open it in a browser."""
    settings = _settings(logging.WARNING)
    collect_rarely()
    from bot.app.serve import new_loop
    from bot.cli.web import serve_page

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(serve_page(settings))


@app.command()
def play(
    game: Annotated[str, typer.Argument(help=GAME_HELP)],
    players: Annotated[int | None, typer.Option(help=SIZES_HELP)] = None,
    level: Annotated[str, typer.Option(help="easy, normal or hard.")] = "normal",
) -> None:
    """Play one match against computers in the terminal."""
    game = _game(game)
    from bot.cli.terminal_session import play_match

    asyncio.run(play_match(_settings(logging.WARNING), game, players, level.lower()))


@app.command()
def leaderboard(game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None) -> None:
    """Print the standings."""
    game = game and _game(game)
    from bot.cli.leaderboard import print_leaderboard

    asyncio.run(print_leaderboard(_settings(logging.WARNING), game))


app.command()(replay)
app.command()(review)
app.command()(arena)


@app.command()
def check() -> None:
    """Check the settings, the database and the tokens, and print the invite links."""
    from bot.cli.check import check

    asyncio.run(check(_settings(logging.ERROR)))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Write a consistent copy of the SQLite database, even while it is in use."""
    from bot.cli.copies import backup

    backup(_settings(logging.WARNING), file)


@app.command()
def import_sqlite(file: Annotated[Path, typer.Argument(help="The SQLite database.")]) -> None:
    """Copy a SQLite database into the empty PostgreSQL database at DATABASE_URL."""
    from bot.cli.copies import import_sqlite

    asyncio.run(import_sqlite(_settings(logging.WARNING), file))


def main() -> None:
    make_streams_usable()
    try:
        status = app(standalone_mode=False)
    except UserError as error:
        status = complain(str(error))
    except (typer.Abort, KeyboardInterrupt):
        status = 130
    except Exception as error:
        # Typer keeps the class of its usage errors to itself.
        if not hasattr(error, "format_message"):
            raise
        status = complain(f"{error.format_message()} See carteado --help.")
    sys.exit(status or 0)


def _game(name: str) -> str:
    if name.lower() not in GAMES:
        raise UserError(f"there is no game {name!r}: choose {GAME_HELP}")
    return name.lower()


def _settings(log_level: int) -> "Settings":
    from bot.base.logs import configure_logs
    from bot.base.settings import load_settings

    settings = load_settings()
    configure_logs(settings, log_level)
    return settings
