"""`carteado leaderboard`."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.commands.database import opened
from bot.people import Directory
from bot.settings import Settings
from bot.standings.leaderboard import read_boards
from engine.games import GAMES
from storage.standings import OVERALL


async def print_leaderboard(settings: Settings, game: str | None) -> None:
    async with opened(settings.database_url) as database:
        games = [game] if game else list(GAMES)
        boards = await read_boards(database, Directory(database), OVERALL, games, None)
    console = Console()
    for name, rows in boards.items():
        table = Table("Rank", "Player", "Rating", "Matches", "Wins", title=name.capitalize())
        for row in rows:
            cells = (row.rank, row.name, row.rating, row.matches, row.wins)
            table.add_row(*(Text(str(cell)) for cell in cells))
        console.print(table if rows else f"{name.capitalize()}: no match has been finished yet.")
