"""A seat: its name plate, and beside it the dealer's chip, a role and the cards held."""

from bot.art import sprites, theme
from bot.art.collage import Surface
from bot.art.layout import PLATE_HEIGHT, Place
from bot.art.sprites import Icon, icon, stamp
from bot.art.text import Style, measure, write
from bot.chat.scene import SceneSeat

_RADIUS = 16
_TOKEN = 38
_TOKEN_ROW = 140


def draw_seat(image: Surface, seat: SceneSeat, place: Place, *, hurry: bool = False) -> None:
    _draw_plate(image, seat, place, hurry)
    _draw_lettering(image, seat, place)
    _draw_held(image, seat, place, _draw_tokens(image, seat, place))


def _draw_plate(image: Surface, seat: SceneSeat, place: Place, hurry: bool) -> None:
    size = (place.plate_width, PLATE_HEIGHT, _RADIUS)
    if seat.empty:
        plate = sprites.outline(*size, "#d9efe3", 0.85)
    elif seat.to_act:
        stamp(
            image, sprites.halo(place.plate_width - 8, PLATE_HEIGHT - 8, _RADIUS - 4), place.plate
        )
        plate = sprites.panel(*size, "#ff8f7a" if hurry else "#ffe08a", "#fffaf0")
    else:
        edge = theme.PLATE_EDGE if seat.team is None else theme.TEAMS[seat.team]
        plate = sprites.panel(*size, theme.PLATE, theme.BRASS if seat.winner else edge)
    stamp(image, plate, place.plate)


def _draw_lettering(image: Surface, seat: SceneSeat, place: Place) -> None:
    x, y = place.plate
    left, right = x - place.plate_width // 2 + 9, x + place.plate_width // 2 - 9
    if seat.team is not None:
        stamp(image, sprites.team_mark(seat.team, 28), (left + 13, y))
        left += 30
    marks: list[Icon] = []
    if seat.to_act:
        marks.append("turn")
    if seat.empty:
        marks.append("vacant")
    if seat.computer:
        marks.append("computer")
    name = Style(24 if seat.note else 28, theme.DARK if seat.to_act else theme.CREAM)
    name_y = y - 12 if seat.note else y
    room = right - left - 26 * len(marks)
    start = left + (room - measure(seat.name, name, room)) // 2
    for mark in marks:
        stamp(image, icon(mark, 22), (start + 10, name_y))
        start += 26
    write(image, seat.name, (start, name_y), name, room)
    note = Style(22, theme.DARK if seat.to_act else theme.GOLD, smallest=18)
    write(image, seat.note, ((left + right) // 2, y + 13), note, right - left, "centre")


def _draw_tokens(image: Surface, seat: SceneSeat, place: Place) -> int:
    """Returns how much of the row they take."""
    start, y = place.tokens
    taken = 0
    shown: dict[Icon, bool] = {
        "crown": seat.winner,
        "badge": bool(seat.badge),
        "dealer": seat.dealer,
    }
    for token in filter(shown.get, shown):
        centre = (start + place.direction * (taken + _TOKEN // 2), y)
        stamp(image, icon(token, _TOKEN), centre)
        if token == "badge":
            write(image, seat.badge, centre, Style(26, theme.CREAM, 14), 28, "centre")
        taken += _TOKEN + 2
    return taken


def _draw_held(image: Surface, seat: SceneSeat, place: Place, taken: int) -> None:
    start, y = place.tokens
    step = min(13, (_TOKEN_ROW - taken - 26) // max(1, seat.held - 1))
    if step < 1:
        return  # beside all three marks, the cards would run off the row
    for held in range(seat.held):
        stamp(image, icon("back", 38), (start + place.direction * (taken + 14 + held * step), y))
