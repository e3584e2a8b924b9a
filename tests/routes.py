"""Every command and button, without starting a bot."""

from importlib import import_module
from pathlib import Path

import bot.features
from bot.handlers import table_routes


def all_routes():
    routes = table_routes()
    for path in sorted(Path(bot.features.__file__).parent.glob("*/*handlers.py")):
        routes.include(import_module(f"bot.features.{path.parent.name}.{path.stem}").routes)
    return routes
