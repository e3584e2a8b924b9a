from tests.bot.standings.conftest import books

__all__ = ["books"]
