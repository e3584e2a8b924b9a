"""What a table's screens hold besides the game: talk, and the ways to bring people in."""

from bot.base.plain import utf16_length
from bot.chat.screen import Button, Rows
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.screens.games.base import panel_button

TALK_PANEL, MORE_PANEL = "talk", "more"
EMOJI = ("👏", "😂", "😱", "😤")
# Of a message's text, so that talk never crowds out the game.
TALK_ROOM = 320
BUBBLE_ROOM = 24  # characters that a bubble surely shows whole


def bubbles(context: ScreenContext) -> dict[int | None, str]:
    """The last thing that each person has said, by seat."""
    talk = () if context.viewer.muted else context.public.talk
    return {context.table.seat_of(person): text for person, text in talk}


def talk_lines(context: ScreenContext) -> list[str]:
    """The newest remarks that fit, the oldest first. Under a picture, bubbles tell some."""
    said: list[str] = []
    drawn = context.viewer.pictures and not context.table.slow
    for person, text in () if context.viewer.muted else reversed(context.public.talk):
        if person in context.table.people and not (said and drawn and len(text) <= BUBBLE_ROOM):
            remark = f"💬 {context.person(person)}: {text}"
            if said and utf16_length("".join([remark, *said])) > TALK_ROOM:
                break
            said.insert(0, remark)
    return said


def talk_buttons(context: ScreenContext) -> list[Button]:
    if context.viewer.muted or not (_has_listeners(context) or context.in_pairs):
        return []
    return [panel_button(context, context.words("button-talk"), TALK_PANEL, key="t")]


def talk_panel(context: ScreenContext) -> Rows:
    code, words = context.table.code, context.words
    emoji = tuple(Button(emoji, presses.Emoji(code, number)) for number, emoji in enumerate(EMOJI))
    mute = Button(words("button-mute"), presses.Mute(code, True))
    last = (mute, panel_button(context, words("button-back"), key="t"))
    return (emoji, last) if _has_listeners(context) else (last,)


def _has_listeners(context: ScreenContext) -> bool:
    return len(context.table.people) > 1 and context.viewer.traits.sociable


def admission_buttons(context: ScreenContext) -> Rows:
    """The host's yes or no to the first of those who ask to join in mid-match."""
    table, words = context.table, context.words
    if not table.knocking or context.viewer.person not in (None, table.host):
        return ()
    person = table.knocking[0]
    let_in = words("button-admit", name=context.person(person))
    yes = Button(let_in, presses.Admit(table.code, person, True), style="good")
    return ((yes, Button(words("button-refuse"), presses.Admit(table.code, person, False))),)


def invite_buttons(context: ScreenContext) -> list[Button]:
    table = context.table
    if context.viewer.traits.sociable and len(table.people) < len(table.seats):
        return [Button(context.words("button-invite"), presses.Invite(table.code))]
    return []


def host_buttons(context: ScreenContext) -> list[Button]:
    hosting = context.viewer.person in (None, context.table.host) and not context.table.competition
    if context.viewer.traits.sociable and hosting:
        return [Button(context.words("button-host"), presses.HostMenu(context.table.code))]
    return []
