"""`carteado leaderboard`."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.app.database import opened
from bot.base.plain import without_isolation
from bot.base.settings import Settings
from bot.people.directory import Directory
from bot.standings.leaderboard import read_pages
from engine.games import GAMES
from storage.boards import OVERALL, SETTLED_AFTER, Leaderboard

ROWS_OF_ONE_GAME = 50
ROWS_OF_EACH_GAME = 10


async def print_leaderboard(settings: Settings, game: str | None) -> None:
    boards = [Leaderboard(OVERALL, name) for name in ([game] if game else GAMES)]
    size = ROWS_OF_ONE_GAME if game else ROWS_OF_EACH_GAME
    async with opened(settings.database_url) as database:
        pages = await read_pages(database, Directory(database), boards, size=size)
    console = Console()
    for page in pages:
        title = page.game.capitalize()
        table = Table("Rank", "Player", "Rating", "Matches", "Wins", title=title)
        for row in page.rows:
            rating = f"{row.rating}{'?' * row.provisional}"
            cells = (row.rank, without_isolation(row.names[0]), rating, row.matches, row.wins)
            table.add_row(*(Text(str(cell)) for cell in cells))
        if any(row.provisional for row in page.rows):
            table.caption = f"? provisional: under {SETTLED_AFTER} matches"
        console.print(table if page.rows else f"{title}: no match has been finished yet.")
