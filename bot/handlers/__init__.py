"""Commands and buttons. Each module adds its own to `routes`, and the router calls them."""

from importlib import import_module
from pkgutil import iter_modules

from bot.handlers.declaring import Routes

routes = Routes()


def all_routes() -> Routes:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return routes
