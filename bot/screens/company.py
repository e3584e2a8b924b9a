"""What a table's screens hold besides the game: talk, voice, and the ways to bring people in."""

from bot.plain import utf16_length
from bot.screens.context import Stage
from bot.screens.screen import Button, press
from bot.tables.table import Phase

EMOJI = ("👏", "😂", "😱", "😤")
# Of a message's text, so that talk never crowds out the game.
TALK_ROOM = 320


def talk_lines(stage: Stage) -> list[str]:
    """The newest remarks that fit, the oldest first."""
    said: list[str] = []
    for person, text in () if stage.onlooker.muted else reversed(stage.sitting.talk):
        if person in stage.table.people:
            remark = f"💬 {stage.person(person)}: {text}"
            if said and utf16_length("".join([remark, *said])) > TALK_ROOM:
                break
            said.insert(0, remark)
    return said


def talk_buttons(stage: Stage) -> tuple[Button, ...]:
    code = stage.table.code
    if len(stage.table.people) < 2 or not stage.onlooker.traits.sociable:
        return ()
    if stage.onlooker.muted:
        return (Button(stage.words("button-unmute"), press("mute", code, 0)),)
    emoji = (Button(emoji, press("emoji", code, number)) for number, emoji in enumerate(EMOJI))
    return (*emoji, Button("🔇", press("mute", code, 1)))


def voice_line(stage: Stage) -> str | None:
    table = stage.table
    heard = table.voice and table.phase != Phase.OVER and stage.onlooker.traits.voice_notes
    return stage.words("voice-notes-on") if heard else None


def voice_buttons(stage: Stage) -> list[Button]:
    if stage.table.voice_url and stage.onlooker.traits.voice_channels:
        return [Button(stage.words("button-voice"), url=stage.table.voice_url)]
    return []


def invite_buttons(stage: Stage) -> list[Button]:
    table = stage.table
    if stage.onlooker.traits.sociable and len(table.people) < len(table.seats):
        return [Button(stage.words("button-invite"), press("invite", table.code))]
    return []


def host_buttons(stage: Stage) -> list[Button]:
    if stage.onlooker.traits.sociable and stage.onlooker.person in (None, stage.table.host):
        return [Button(stage.words("button-host"), press("menu", stage.table.code))]
    return []
