"""A whole scene, composed and encoded."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from bot.art import banner, cards, decks, scoreboard, tricks
from bot.art.backdrop import Mood, backdrop
from bot.art.hand import draw_hand
from bot.art.layout import (
    BOARD_HEIGHT,
    HAND_HEIGHT,
    ROOMY_BOTTOM,
    TIGHT_BOTTOM,
    WIDTH,
    Layout,
    table_layout,
)
from bot.art.notes import draw_notes
from bot.art.seats import draw_seat
from bot.art.showcase import draw_showcase
from bot.chat.scene import Banner, Scene, SceneSeat

MOST_BYTES = 150_000
# The first nearly always fits; the last fits even pure noise.
_QUALITIES = (78, 68, 50, 30, 5)
_MOODS: dict[str, Mood] = {"call": "call", "victory": "victory"}
_BANNER_Y = TIGHT_BOTTOM + 48


def compose(scene: Scene) -> Image.Image:
    is_board = not scene.hand
    bottom = ROOMY_BOTTOM if is_board and not scene.banner else TIGHT_BOTTOM
    mood = _MOODS.get(scene.banner.kind, "calm") if scene.banner else "calm"
    image = backdrop(bottom, mood).crop((0, 0, WIDTH, BOARD_HEIGHT if is_board else HAND_HEIGHT))
    _draw_table(image, scene, table_layout(len(scene.seats), bottom, bool(scene.notes)))
    if scene.banner:
        banner.draw_banner(image, scene.banner, _BANNER_Y)
    _draw_words(image, scene)
    if scene.hand:
        top = TIGHT_BOTTOM + (108 if scene.banner else 60)
        draw_hand(image, scene.deck, scene.hand, top, numbered=scene.numbered)
    return image


def _draw_table(image: Image.Image, scene: Scene, layout: Layout) -> None:
    trick, last_trick = scene.trick, scene.last_trick
    is_over = scene.banner is not None and scene.banner.ends_hand
    if is_over and last_trick and not (trick and trick.plays) and not scene.notes:
        # The deciding trick stays in the middle.
        trick, last_trick = last_trick, None
    if scene.showcase:
        draw_showcase(image, scene.deck, layout, scene.showcase)
    if last_trick:
        tricks.draw_last_trick(image, scene.deck, layout, last_trick)
    if trick and (trick.plays or not scene.notes):
        tricks.draw_trick(image, scene, layout, trick)
    else:
        draw_notes(image, scene, layout)
    for index, seat in enumerate(scene.seats):
        draw_seat(image, scene.deck, seat, tricks.place_of(scene, layout, index))


def _draw_words(image: Image.Image, scene: Scene) -> None:
    # Between a banner and a hand there is no room for the status, so it takes the title's place.
    crowded = bool(scene.hand) and scene.banner is not None and bool(scene.status)
    heading = scene.status if crowded else scene.title
    if scene.scores:
        scoreboard.draw_heading(image, heading, scene.chip, urgent=crowded)
        scoreboard.draw_scores(image, scene.scores)
    else:
        scoreboard.draw_title(image, heading, scene.chip)
    if not scene.hand:
        scoreboard.draw_status(image, scene.status, 701 if scene.banner else 694, urgent=False)
    elif not crowded:
        viewer_acts = scene.seats[scene.bottom].to_act
        scoreboard.draw_status(image, scene.status, TIGHT_BOTTOM + 22, urgent=viewer_acts)


def encode(image: Image.Image) -> bytes:
    """The best JPEG that is no larger than MOST_BYTES."""
    for quality in _QUALITIES:
        out = BytesIO()
        image.save(out, "JPEG", quality=quality)
        if out.tell() <= MOST_BYTES:
            return out.getvalue()
    raise ValueError(f"an image of {image.size} cannot fit in {MOST_BYTES} bytes")


def warm_up() -> None:
    for deck in decks.DECKS:
        for card in (None, *decks.CARDS):
            cards.face(deck, card, cards.Size.LARGE)
    # An empty table under each kind of banner loads the backdrops, the ribbons and the fonts.
    empty = Scene("french", "Carteado", (SceneSeat("A"), SceneSeat("B")))
    compose(empty)
    for kind in ("call", "result", "victory", "info"):
        compose(replace(empty, banner=Banner(kind, "Truco")))
