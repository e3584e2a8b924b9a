"""Tables and charts. Pillow and the fonts load on first use, so importing this is cheap."""

from threading import Event, Lock

from bot.chat.scene import Banner, Scene, SceneSeat
from bot.chat.screen import Chart, Picture

__all__ = ["draw", "is_quick", "warm_up"]

_one_at_a_time = Lock()  # collages share their pieces and tiles
_warm = Event()


def draw(subject: Picture) -> bytes:
    """A JPEG of at most 150 kB. Deterministic, and safe to call from any thread."""
    from bot.art import chart, jpeg, picture

    if isinstance(subject, Scene):
        with _one_at_a_time:
            return jpeg.of_collage(picture.compose(subject))
    return jpeg.of_image(chart.compose(subject) if isinstance(subject, Chart) else subject.paint())


def is_quick(subject: Picture) -> bool:
    """Whether it takes only a few milliseconds."""
    return isinstance(subject, Scene) and _warm.is_set()


def warm_up() -> None:
    """Rasterise the cards and load the fonts now, so that no player waits for them."""
    from bot.art import chart, picture

    # An empty table under each kind of banner loads the compiled code, the ribbons and the fonts.
    for kind in ("call", "result", "victory", "defeat", "info"):
        seats = SceneSeat("A"), SceneSeat("B")
        draw(Scene("french", "Carteado", seats, banner=Banner(kind, "Truco")))
    picture.warm_up()
    chart.backdrop()
    _warm.set()
