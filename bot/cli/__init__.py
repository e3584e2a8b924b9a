"""The `carteado` command line."""

# Installed `carteado` scripts import `main` from here.
from bot.cli.commands import main

__all__ = ["main"]
