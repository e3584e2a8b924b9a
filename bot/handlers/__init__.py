"""The table's own commands and buttons. Each module adds its own to `routes`."""

from importlib import import_module
from pkgutil import iter_modules

from bot.handlers.declaring import Routes

routes = Routes()


def table_routes() -> Routes:
    """A copy, for features to add theirs to."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    copy = Routes()
    copy.include(routes)
    return copy
