"""Table talk: /say, shouts, emoji and muting."""

from bot.base.errors import Refusal
from bot.base.plain import is_blank, plain
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import keep_pressed_hand, meant_table, my_tables, sees_board
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.screens import presses
from bot.screens.banter import LINES, Shout
from bot.screens.company import EMOJI
from bot.screens.context import Remark

SAY_LIMIT = 140
# Seconds; then it goes with the next edit, and costs none of its own.
REMARK_STAYS, SHOUT_STAYS = 90, 15


@routes.command("say", "text", order=14)
async def say(request: Request, typed: str) -> Reply:
    first, _, rest = typed.partition(" ")
    mine = await request.services.tables.open_for(request.person.id)
    named = [live for live in mine if live.code == first.upper() and rest]
    text = plain(rest if named else typed, SAY_LIMIT + 1)
    if is_blank(text):
        raise Refusal("say-what", limit=SAY_LIMIT)
    if len(text) > SAY_LIMIT:
        raise Refusal("say-too-long", limit=SAY_LIMIT)
    live = talked_to(request, named or await my_tables(request), "say-which")
    async with request.services.tables.hold(live.code) as live:
        await _remark(request, live, text, REMARK_STAYS)
    if request.person.preferences.muted:
        return Reply(notice=request.words("said-while-muted"))
    said, private = request.words("said"), request.intent.place.private
    in_sight = private or sees_board(request, live)
    return Reply(toast=said, tidy=private) if in_sight else Reply(notice=said)


@routes.button(presses.Emoji)
async def send_emoji(request: Request, code: str, number: int) -> Reply:
    if number >= len(EMOJI):
        raise Refusal("button-unknown")
    return await _exclaim(request, code, EMOJI[number])


@routes.button(Shout)
async def shout(request: Request, code: str, kind: str, line: int) -> Reply:
    if line >= LINES or not request.words.knows(f"says-{kind}"):
        raise Refusal("button-unknown")
    return await _exclaim(request, code, request.words(f"says-{kind}", line=line))


async def _exclaim(request: Request, code: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        if request.person.id not in live.table.people:
            raise Refusal("not-seated")
        keep_pressed_hand(request, live)
        _close_panel(request, live)
        await _remark(request, live, text, SHOUT_STAYS)
        return Reply(toast=text)


@routes.button(presses.Mute)
async def mute(request: Request, code: str, muted: bool) -> Reply:
    services, person = request.services, request.person
    async with services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        _close_panel(request, live)
    await services.directory.prefer(person, muted=muted)
    return Reply(toast=request.words("talk-muted" if muted else "talk-unmuted"))


def _close_panel(request: Request, live: LiveTable) -> None:
    if (seat := live.table.seat_of(request.person.id)) is not None:
        request.services.presenter.change_ui(live, seat, panel="")


def talked_to(request: Request, tables: list[LiveTable], unclear: str) -> LiveTable:
    if not tables:
        raise Refusal("no-table-yours")
    with_company = [live for live in tables if len(live.table.people) > 1]
    return meant_table(request, with_company or tables, unclear)


async def _remark(request: Request, live: LiveTable, text: str, stays: float) -> None:
    if seconds := request.services.limits.talk.spend(request.person.id):
        raise Refusal("talk-too-fast", seconds=seconds)
    table = live.table
    for amend in request.services.hooks.remarking:
        table = amend(table, request.person.id, text)
    await request.commit(live, table)
    request.services.presenter.say(live, Remark(request.person.id, text), stays)
