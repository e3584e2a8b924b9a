"""The board that a chat sees, the hand that one player sees, and the reminder."""

from dataclasses import replace

from bot.base.plain import utf16_length
from bot.chat.screen import Button, Line, Rows, Screen, Span, bold, line, lines
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.company import talk_lines, voice_line
from bot.screens.context import Offer, PublicTable, ScreenContext, Viewer
from bot.screens.games import SCREENS
from bot.screens.lobby import lobby_screen
from bot.screens.reports import report_lines
from bot.screens.staging import match_result, recap, scene_of
from bot.screens.status import closing_line, seat_notices, title
from bot.screens.table_buttons import asks_about_hint, board_buttons, hand_buttons
from bot.screens.tricks import plays_text, taker_text
from bot.tables.table import Phase
from engine.game import View

CAPTION_LIMIT = 1024

Entry = str | Span | None


def board_screen(
    public: PublicTable, viewer: Viewer, view: View | None, offer: Offer | None = None
) -> Screen:
    context = SCREENS[public.table.game].context(public, viewer)
    if view is None:
        return _before_the_deal(context)
    return _match_screen(context, view, [], board_buttons(context, offer))


def hand_screen(public: PublicTable, viewer: Viewer, view: View | None) -> Screen:
    context = SCREENS[public.table.game].context(public, viewer)
    if viewer.person not in public.table.people:
        screen = Screen(lines(bold(title(context)), context.words("no-longer-seated")))
    elif view is None:
        screen = _before_the_deal(context)
    else:
        screen = _match_screen(context, view, _private(context, view), hand_buttons(context, view))
    return replace(screen, secret=True)


def reminder_screen(
    public: PublicTable, viewer: Viewer, person: Person, *, in_public: bool
) -> Screen:
    context = ScreenContext(public, viewer)
    if not in_public:
        return Screen(lines(context.words("reminder", table=title(context))))
    name = Span(context.person(person.id), mention=person.user_id or "")
    text = line("⏰ ", name, ": ", context.words("reminder-in-chat", table=title(context)))
    button = Button(
        context.words("button-my-hand"), presses.ShowHand(context.table.code), style="primary"
    )
    return Screen((text,), ((button,),))


def _before_the_deal(context: ScreenContext) -> Screen:
    if context.table.phase == Phase.OVER:
        return Screen(lines(bold(title(context)), closing_line(context)))
    return lobby_screen(context)


def _match_screen(context: ScreenContext, view: View, private: list[str], buttons: Rows) -> Screen:
    screens, words = SCREENS[view.game], context.words
    previous, last_trick, on_table = recap(context, view), None, None
    if view.tricks:
        trick = view.tricks[-1]
        last_trick = f"{taker_text(context, trick)}: {plays_text(context, trick.plays)}"
    if view.trick:
        on_table = words("on-the-table", plays=plays_text(context, view.trick))
    facts, notices = screens.facts(context, view), seat_notices(context)
    entries: list[Entry] = [bold(title(context)), *facts, previous, "", last_trick, on_table, ""]
    talk, voice = talk_lines(context), voice_line(context)
    entries += [*talk, "", voice, *notices, *_state_of_play(context, view), *private]
    if not context.viewer.pictures:
        return Screen(lines(*entries), buttons)
    # Only the longest names ever push these out; those that the picture repeats go first.
    spare: list[Entry] = [voice, *talk[:-1], last_trick, *reversed(facts), on_table, previous]
    spare += [*notices, *talk[-1:]]
    return Screen(_within_caption(entries, spare), buttons, scene_of(context, view))


def _state_of_play(context: ScreenContext, view: View) -> list[Entry]:
    screens, table, words = SCREENS[view.game], context.table, context.words
    if table.phase == Phase.OVER:
        ending: list[Entry] = [bold(closing_line(context))] if view.winners is None else []
        if view.winners is not None:
            result = f"{match_result(context, view)} ({screens.final_score(context, view)})"
            ending = [screens.result(context, view.outcomes[-1]), bold(f"🏁 {result}")]
        ending += report_lines(context)
        if table.rematch_by:
            ending.append(words("rematch-wanted", name=context.person(table.rematch_by)))
        return ending
    if table.paused:
        return [bold(words("paused"))]
    if context.asked is None:
        return [bold(screens.result(context, view.outcomes[-1])), words("next-deal-soon")]
    return [bold(screens.prompt(context, view, context.asked))]


def _private(context: ScreenContext, view: View) -> list[str]:
    screens, words = SCREENS[view.game], context.words
    if view.seat is None or not view.deciders or context.table.phase == Phase.OVER:
        return []
    private = screens.private_lines(context, view)
    if asks_about_hint(context):
        private.append(words("hint-warning"))
    elif context.my_turn and context.ui.hint in view.legal:
        private.append(words("hint", move=screens.label(context, view, context.ui.hint)))
    return private


def _within_caption(entries: list[Entry], spare: list[Entry]) -> tuple[Line, ...]:
    """Drops the spare lines, in their order, until the text fits under a picture."""
    text = lines(*entries)
    for dropped in spare:
        if utf16_length(Screen(text).text) <= CAPTION_LIMIT:
            break
        entries = [entry for entry in entries if entry is not dropped]
        text = lines(*entries)
    return text
