"""Tables and charts. Pillow and the fonts load on first use, so importing this is cheap."""

from bot.chat.review_pictures import ChanceChart, OpenTrick
from bot.chat.screen import Chart, Picture
from bot.chat.tournament_pictures import Bracket, Roster

__all__ = ["draw", "warm_up"]


def draw(subject: Picture) -> bytes:
    """A JPEG of at most 150 kB. Deterministic, and safe to call from any thread."""
    from bot.art import chances, chart, open_trick, picture, tournament

    match subject:
        case Chart():
            image = chart.compose(subject)
        case ChanceChart():
            image = chances.compose(subject)
        case OpenTrick():
            image = open_trick.compose(subject)
        case Bracket() | Roster():
            image = tournament.compose(subject)
        case _:
            image = picture.compose(subject, reusing=True)
    return picture.encode(image)


def warm_up() -> None:
    """Rasterise the cards and load the fonts now, so that no player waits for them.

    resvg holds the interpreter lock while it works, so call this before serving, not beside it.
    """
    from bot.art import chart, picture

    picture.warm_up()
    chart.backdrop()
