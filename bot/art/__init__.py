"""Pictures of the table. Pillow and the fonts load on first use, so importing this is cheap."""

from bot.screens.scene import Scene

__all__ = ["draw", "warm_up"]


def draw(scene: Scene) -> bytes:
    """The scene as a JPEG of at most 150 kB. Deterministic, and safe to call from any thread."""
    from bot.art import picture

    return picture.encode(picture.compose(scene))


def warm_up() -> None:
    """Rasterise the cards and load the fonts now, so that no player waits for them.

    resvg holds the interpreter lock while it works, so call this before serving, not beside it.
    """
    from bot.art import picture

    picture.warm_up()
