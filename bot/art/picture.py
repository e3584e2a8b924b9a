"""A whole scene, laid out."""

from dataclasses import replace
from typing import get_args

from bot.art import banner, cards, chips, decks, faces, scoreboard, tricks
from bot.art.asides import draw_aside, draw_speech, face_of
from bot.art.backdrop import backdrop
from bot.art.collage import Collage, Surface
from bot.art.hand import draw_hand
from bot.art.layout import (
    BESIDE_THE_HAND,
    BOARD_HEIGHT,
    HAND_HEIGHT,
    MIDDLE,
    NEAR_SPEECH,
    SHELF_BOTTOM,
    SHELF_TOP,
    TABLE_BOTTOM,
    Layout,
    table_layout,
)
from bot.art.notes import draw_notes
from bot.art.seats import draw_seat
from bot.art.showcase import draw_showcase
from bot.chat.scene import Mood, Scene, SceneTrick


def compose(scene: Scene) -> Collage:
    layout = table_layout(len(scene.seats))
    # The sheet takes the far end of the table while that is free. After a hand it takes the
    # cards' place, and sends the banner to the far end.
    sheet_below = bool(scene.sheet) and scene.showcase is not None
    height = HAND_HEIGHT if scene.hand is not None or sheet_below else BOARD_HEIGHT
    image = Collage(backdrop(scene.mood), height)
    if scene.scores:
        scoreboard.draw_scores(image, scene.scores)
    else:
        scoreboard.draw_title(image, scene.title)
    shelf_is_free = not (sheet_below and scene.banner)
    if scene.showcase and shelf_is_free:
        draw_showcase(image, scene.deck, scene.showcase)
    _draw_tricks(image, scene, layout, with_verdict=shelf_is_free)
    if scene.stake:
        chips.draw_stake(image, scene.stake, layout.chip)
    elif scene.chip and scene.mood != "call":
        chips.draw_chip(image, scene.chip, layout.chip)
    _draw_seats(image, scene, layout)
    if scene.banner:
        # Above a hand it lies over the viewer's own plate, so that it never covers a card.
        near = TABLE_BOTTOM + (-21 if scene.hand else 30 if scene.hand is None else 100)
        far = (SHELF_TOP + SHELF_BOTTOM) // 2
        banner.draw_banner(image, scene.banner, near if shelf_is_free else far)
    elif not scene.hand:
        scoreboard.draw_status(image, scene.status, TABLE_BOTTOM + 40)
    if scene.sheet:
        room = (TABLE_BOTTOM + 8, height - 6) if sheet_below else (SHELF_TOP - 4, SHELF_BOTTOM)
        scoreboard.draw_sheet(image, scene.sheet, *room)
    if scene.hand:
        draw_hand(image, scene.deck, scene.hand, TABLE_BOTTOM + (30 if scene.banner else -24))
    _draw_speeches(image, scene, layout)
    return image


def _draw_tricks(image: Surface, scene: Scene, layout: Layout, *, with_verdict: bool) -> None:
    trick, last = scene.trick or SceneTrick(), scene.last_trick
    if last and not trick.plays:
        tricks.draw_trick(image, scene, layout, last)
        if with_verdict:
            tricks.draw_verdict(image, last)
    elif scene.notes:
        draw_notes(image, scene)
    else:
        tricks.draw_trick(image, scene, layout, trick)
        if last:
            tricks.draw_last_trick(image, scene.deck, layout, last)


def _draw_seats(image: Surface, scene: Scene, layout: Layout) -> None:
    for index, seat in enumerate(scene.seats):
        place = tricks.place_of(scene, layout, index)
        draw_aside(image, scene.deck, seat, place)
        if index == scene.bottom and scene.hand is not None:
            # The viewer knows their own name, and sees their own cards below.
            speaks = scene.status and (seat.to_act or not any(s.to_act for s in scene.seats))
            seat = replace(seat, name=scene.status if speaks else seat.name, held=0)
        draw_seat(image, seat, place, hurry=scene.hurry)


def _draw_speeches(image: Surface, scene: Scene, layout: Layout) -> None:
    """Last of all, so that nothing covers them."""
    for index, seat in enumerate(scene.seats):
        if seat.says:
            place = tricks.place_of(scene, layout, index)
            centre, speaker = place.aside, place.plate
            if index == scene.bottom and scene.banner and scene.hand:  # their plate is covered
                centre, speaker = BESIDE_THE_HAND, (MIDDLE, BESIDE_THE_HAND[1])
            elif seat.signs or seat.shown:  # they matter more than its name
                centre = speaker = (place.plate[0], place.plate[1] - 8)
            elif index == scene.bottom:
                centre = NEAR_SPEECH
            draw_speech(image, seat.says, centre, speaker)


def warm_up() -> None:
    for deck in decks.DECKS:
        for card in (None, *decks.CARDS):
            cards.face(deck, card, cards.Size.LARGE)
    for mood in get_args(Mood):
        backdrop(mood)
    for sign in faces.SIGNS:
        face_of(sign)
