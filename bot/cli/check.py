"""`carteado check`. It changes no data, so it can run beside a live bot."""

import asyncio
from pathlib import Path

from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.platforms.base import PlatformError, adapters
from storage.engines import sqlite_path
from storage.errors import StorageError
from storage.examine import examine
from storage.files import is_open_to_others, make_private

PATIENCE = 20


async def check(settings: Settings) -> None:
    problems = []

    def report(subject: str, finding: str, *, fine: bool = True) -> None:
        finding = " ".join(finding.split())  # it may quote a server, and stays one line
        print(f"{'ok     ' if fine else 'PROBLEM'} {subject}: {finding}")
        if not fine:
            problems.append(f"{subject}: {finding}")

    report("settings", "read")
    if is_open_to_others(Path(".env")):
        report("settings", "other users have access to .env. Run: chmod 600 .env", fine=False)
    try:
        report("database", await examine(settings.database_url))
        if path := sqlite_path(settings.database_url):
            for file in make_private(path):
                finding = f"other users have access to {file}. Make this user its owner."
                report("database", finding, fine=False)
    except StorageError as error:
        cure = "Correct DATABASE_URL, or restore a backup."
        report("database", f"{str(error).rstrip('.')}. {cure}", fine=False)
    if not settings.has_token:
        report("tokens", "none is set. Put DISCORD_TOKEN or TELEGRAM_TOKEN in .env.", fine=False)
    for name, adapter in (
        adapters(settings).items() if settings.has_token or settings.public_url else ()
    ):
        try:
            identity = await asyncio.wait_for(adapter.identify(settings), PATIENCE)
        except PlatformError as error:
            report(name, str(error), fine=False)
        except TimeoutError:
            report(name, f"no answer in {PATIENCE} s. Check the network.", fine=False)
        else:
            invite = f"; invite it with {identity.invite}" if identity.invite else ""
            report(name, identity.username + invite)
            for problem in identity.problems:
                report(name, problem, fine=False)
    if problems:
        raise UserError(" ".join(problems))
