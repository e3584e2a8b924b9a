"""Table talk: /say, emoji, muting, and voice notes."""

from functools import partial

from bot.base.errors import Refusal
from bot.base.plain import is_blank, plain
from bot.chat.intents import VOICE_NOTE, Reply
from bot.chat.screen import Screen, lines
from bot.handlers import routes
from bot.handlers.common import keep_pressed_hand, meant_table, my_tables, sees_board
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.screens import presses
from bot.screens.company import EMOJI
from bot.screens.context import Remark
from bot.tables import slow_talk

SAY_LIMIT = 140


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
    live = _talked_to(request, named or await my_tables(request), "say-which")
    async with request.services.tables.hold(live.code) as live:
        await _remark(request, live, text)
    if request.person.preferences.muted:
        return Reply(notice=request.words("said-while-muted"))
    said, private = request.words("said"), request.intent.place.private
    in_sight = private or sees_board(request, live)
    return Reply(toast=said, tidy=private) if in_sight else Reply(notice=said)


@routes.button(presses.Emoji)
async def send_emoji(request: Request, code: str, number: int) -> Reply:
    if number >= len(EMOJI):
        raise Refusal("button-unknown")
    emoji = EMOJI[number]
    async with request.services.tables.hold(code) as live:
        if request.person.id not in live.table.people:
            raise Refusal("not-seated")
        keep_pressed_hand(request, live)
        _close_panel(request, live)
        await _remark(request, live, emoji)
        return Reply(toast=emoji)


@routes.button(presses.Mute)
async def mute(request: Request, code: str, muted: bool) -> Reply:
    services, person = request.services, request.person
    async with services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        _close_panel(request, live)
    await services.directory.prefer(person, muted=muted)
    for live in await services.tables.open_for(person.id):
        services.presenter.show_hand(live, person)
    return Reply(toast=request.words("talk-muted" if muted else "talk-unmuted"))


@routes.command(VOICE_NOTE, "note", order=0)
async def pass_on_voice_note(request: Request, note: str) -> Reply:
    services, speaker = request.services, request.person
    mine = await my_tables(request)
    live = _talked_to(request, [t for t in mine if t.table.voice] or mine, "voice-which")
    if not live.table.voice:
        raise Refusal("voice-is-off", name=live.people[live.table.host].display_name)
    listeners = [
        person
        for person in map(live.people.__getitem__, live.table.present + live.table.waiting)
        if person is not speaker
        and person.platform == speaker.platform
        and person.user_id
        and not person.preferences.muted
    ]
    if not listeners:
        raise Refusal("voice-nobody-listens")
    if seconds := services.limits.voice_notes.spend(speaker.id):
        raise Refusal("talk-too-fast", seconds=seconds)

    def tell_if_unheard(name: str, arrived: bool) -> None:
        if not arrived:
            said = request.words("voice-note-refused", name=name)
            services.delivery.send(speaker.address, Screen(lines(said)))

    for person in listeners:
        caption = person.words("voice-note-from", name=speaker.display_name, code=live.code)
        services.delivery.send(
            person.address,
            Screen(lines(caption), voice_note=note),
            on_outcome=partial(tell_if_unheard, person.display_name),
        )
    return Reply()


def _close_panel(request: Request, live: LiveTable) -> None:
    if (seat := live.table.seat_of(request.person.id)) is not None:
        request.services.presenter.change_ui(live, seat, panel="")
        request.services.presenter.show_hand(live, request.person)


def _talked_to(request: Request, tables: list[LiveTable], unclear: str) -> LiveTable:
    if not tables:
        raise Refusal("no-table-yours")
    with_company = [live for live in tables if len(live.table.people) > 1]
    return meant_table(request, with_company or tables, unclear)


async def _remark(request: Request, live: LiveTable, text: str) -> None:
    if seconds := request.services.limits.talk.spend(request.person.id):
        raise Refusal("talk-too-fast", seconds=seconds)
    await request.commit(live, slow_talk.say(live.table, request.person.id, text))
    request.services.presenter.say(live, Remark(request.person.id, text))
