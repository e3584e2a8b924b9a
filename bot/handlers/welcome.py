"""The Play buttons, and text in a private chat that is no command."""

import re
from contextlib import suppress

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import TYPED_TEXT, Reply
from bot.handlers import routes
from bot.handlers.declaring import Request, home_of
from bot.handlers.lobby import create_table, draft_table, open_lobby
from bot.play.live import LiveTable
from bot.presenting.display import hand_slot
from bot.screens import presses
from bot.screens.welcome import Play, answer_to_stray_text
from bot.tables import seating
from bot.tables.table import CODE_ALPHABET, CODE_LENGTH, Phase
from engine.games import GAMES

# With the look-alikes that joining forgives.
_CODE = re.compile(f"[{CODE_ALPHABET}Z68U]{{{CODE_LENGTH}}}", re.IGNORECASE)


@routes.button(Play)
async def play(request: Request, game: str) -> Reply:
    """Leads to a table of that game that is here already, so a double tap opens only one."""
    if game not in GAMES:
        raise Refusal("button-unknown")
    place = home_of(request.intent, request.person)
    async with request.chat.lock:
        here = await request.services.tables.open_in(request.chat.id)
        here = [live for live in here if (live.table.game, live.table.home) == (game, place)]
        return await (_play_alone if place.private else _play_together)(request, game, here)


async def _play_alone(request: Request, game: str, here: list[LiveTable]) -> Reply:
    for live in here:
        is_own = live.table.people == (request.person.id,) and not live.table.guided
        if live.table.phase == Phase.PLAYING and is_own:
            return await _resume(request, live.code)
    await create_table(request, seating.start(draft_table(request, game, {})))
    return Reply(toast=request.words("welcome-dealing"), posts=True)


async def _resume(request: Request, code: str) -> Reply:
    services, person = request.services, request.person
    async with services.tables.hold(code) as live:
        seat = seating.require_seat(live.table, person.id)
        await request.commit(live, seating.come_back(live.table, seat))
        # Before their first move this may be a double tap, and the hand is at the bottom already.
        hand = services.presenter.display(live).messages.get(hand_slot(person.id))
        pressed = request.intent.pressed
        fresh = person.id not in live.actors and not (hand and _is_above(hand.posted, pressed))
        if live.match:  # or else the first deal is on its way
            services.presenter.show_hand(live, person, anew=not fresh)
    return Reply(toast=request.words("welcome-dealing" if fresh else "welcome-resumed"), table=code)


def _is_above(hand: Posted | None, pressed: Posted | None) -> bool:
    """Both platforms' message ids grow with time."""
    return bool(hand and pressed and (len(hand.id), hand.id) < (len(pressed.id), pressed.id))


async def _play_together(request: Request, game: str, here: list[LiveTable]) -> Reply:
    for live in here:
        if live.table.phase == Phase.LOBBY:
            if request.person.id in live.table.people:
                presenter = request.services.presenter
                if presenter.attendance.not_looking(live, [request.person.id]):
                    presenter.attendance.saw(live, [request.person.id])
                    presenter.show_board(live, anew=True)  # it may be hours up the chat
                return Reply(toast=request.words("table-opened", code=live.code))
            with suppress(Refusal):  # full, or closed to them
                return await request.press(presses.Join(live.code))
    code = await open_lobby(request, game, {}, None)
    return Reply(toast=request.words("table-opened", code=code), posts=True)


@routes.command(TYPED_TEXT, "text", order=0)
async def typed_text(request: Request, text: str) -> Reply:
    if _CODE.fullmatch(text):
        try:
            return await request.press(presses.Join(text))
        except Refusal as refusal:
            is_a_word = text.isalpha() and not text.isupper()
            if not (is_a_word and refusal.key in ("table-unknown", "join-too-many-guesses")):
                raise
    tables = await request.services.tables.stored_for(request.person.id)
    seated = any(table.phase == Phase.PLAYING and not table.deserted for table in tables)
    return Reply(page=answer_to_stray_text(request.words, seated=seated))
