"""The one rule for a button that cannot be read: its message is drawn again as it is today."""

from contextlib import suppress

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.press import SEPARATOR, verb_of
from bot.handlers.declaring import Request
from bot.tables.table import CODE_ALPHABET, CODE_LENGTH


async def redraw_page(request: Request) -> Reply:
    verb = request.services.routes.verbs.get(verb_of(request.intent.data))
    if verb and verb.redraw:
        with suppress(Refusal):
            return await request.press(verb.redraw(_subject(request)))
    await redraw_table(request)
    raise Refusal("button-unknown")


async def redraw_table(request: Request) -> None:
    """Anybody can make up a button's data, so this never tells whether the table exists."""
    services, pressed, code = request.services, request.intent.pressed, _subject(request)
    if pressed and len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET):
        with suppress(Refusal):
            async with services.tables.hold(code) as live:
                services.presenter.redraw(live, request.person, pressed)


def _subject(request: Request) -> str:
    """The first field, which on a table's buttons is its code."""
    return (*request.intent.data.split(SEPARATOR), "")[1]
