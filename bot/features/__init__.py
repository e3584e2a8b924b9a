"""What is built on top of the table. Each feature is a folder here and a line below.

A folder's `setup(services)` joins it to the bot. No feature imports another, and nothing below
this package imports one, so deleting a folder and its line leaves a bot that runs.
"""

from importlib import import_module

from bot.handlers.services import Services

# In the order of their buttons, where several add to one screen.
FEATURES = (
    "voice",
    "quick",
    "tournaments",
    "review",
    "lessons",
    "series",
    "next_in_line",
    "pause",
    "slow_games",
    "evening",
    "seasons",
)


def set_up_features(services: Services) -> None:
    for name in FEATURES:
        import_module(f"{__name__}.{name}.setup").setup(services)
