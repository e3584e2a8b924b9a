"""The host's switch for voice, and voice notes."""

from dataclasses import replace
from functools import partial

from bot.base.errors import Refusal
from bot.chat.intents import VOICE_NOTE, Reply
from bot.chat.screen import Screen, lines
from bot.features.voice.channels import VoiceChannels
from bot.features.voice.screens import SetVoice
from bot.handlers.common import context_for, my_tables, require_host
from bot.handlers.declaring import Request, Routes
from bot.handlers.host import change_as_host
from bot.handlers.talk import talked_to
from bot.screens.status import title
from bot.tables import seating

routes = Routes()


@routes.button(SetVoice)
async def set_voice(request: Request, code: str, wanted: bool) -> Reply:
    if not wanted:
        note = request.words("voice-off")
        return await change_as_host(
            request, code, lambda live: replace(live.table, voice=False, voice_url=""), note
        )
    traits = request.services.delivery.traits
    async with request.services.tables.hold(code) as live:
        seating.require_open(live.table)
        require_host(request, live)
        board, name = live.table.board, title(context_for(request, live))
        platforms = [traits(live.people[person].platform) for person in live.table.people]
    notes = ["voice-notes-passed"] * any(platform.voice_notes for platform in platforms)
    try:
        if board and traits(board.platform).voice_channels:
            if request.services[VoiceChannels].openings.spend(request.person.id):
                raise Refusal("voice-too-often")
            await request.services[VoiceChannels].open(code, board, name)
            notes.append("voice-channel-open")
        elif any(platform.voice_channels for platform in platforms):
            raise Refusal("voice-needs-server")
    except Refusal as no_channel:
        if not notes:
            raise
        notes.append(no_channel.key)
    note = " ".join(request.words(key) for key in notes)
    return await change_as_host(request, code, lambda live: replace(live.table, voice=True), note)


@routes.command(VOICE_NOTE, "note", order=0)
async def pass_on_voice_note(request: Request, note: str) -> Reply:
    services, speaker = request.services, request.person
    mine = await my_tables(request)
    live = talked_to(request, [t for t in mine if t.table.voice] or mine, "voice-which")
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
    if seconds := services[VoiceChannels].notes.spend(speaker.id):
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
