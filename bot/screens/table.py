"""The board that a chat sees, the hand that one player sees, and the reminder."""

from dataclasses import replace

from bot.people import Person
from bot.plain import utf16_length
from bot.screens.company import talk_lines, voice_line
from bot.screens.context import Offer, Onlooker, Sitting, Stage
from bot.screens.games import SCREENS
from bot.screens.lobby import lobby_screen
from bot.screens.reports import report_lines
from bot.screens.screen import Button, Line, Rows, Screen, Span, bold, line, lines, press
from bot.screens.staging import match_result, recap, scene_of
from bot.screens.status import closing_line, seat_notices, title
from bot.screens.table_buttons import asks_about_hint, board_buttons, hand_buttons
from bot.screens.tricks import plays_text, taker_text
from bot.tables.table import Phase
from engine.game import View

CAPTION_LIMIT = 1024

Entry = str | Span | None


def board_screen(
    sitting: Sitting, onlooker: Onlooker, view: View | None, offer: Offer | None = None
) -> Screen:
    stage = SCREENS[sitting.table.game].stage(sitting, onlooker)
    if view is None:
        return _before_the_deal(stage)
    return _match_screen(stage, view, [], board_buttons(stage, offer))


def hand_screen(sitting: Sitting, onlooker: Onlooker, view: View | None) -> Screen:
    stage = SCREENS[sitting.table.game].stage(sitting, onlooker)
    if onlooker.person not in sitting.table.people:
        screen = Screen(lines(bold(title(stage)), stage.words("no-longer-seated")))
    elif view is None:
        screen = _before_the_deal(stage)
    else:
        screen = _match_screen(stage, view, _private(stage, view), hand_buttons(stage, view))
    return replace(screen, secret=True)


def reminder_screen(
    sitting: Sitting, onlooker: Onlooker, person: Person, *, in_public: bool
) -> Screen:
    stage = Stage(sitting, onlooker)
    if not in_public:
        return Screen(lines(stage.words("reminder", table=title(stage))))
    name = Span(stage.person(person.id), mention=person.user_id or "")
    text = line("⏰ ", name, ": ", stage.words("reminder-in-chat", table=title(stage)))
    button = Button(stage.words("button-my-hand"), press("hand", stage.table.code), style="primary")
    return Screen((text,), ((button,),))


def _before_the_deal(stage: Stage) -> Screen:
    if stage.table.phase == Phase.OVER:
        return Screen(lines(bold(title(stage)), closing_line(stage)))
    return lobby_screen(stage)


def _match_screen(stage: Stage, view: View, private: list[str], buttons: Rows) -> Screen:
    screens, words = SCREENS[view.game], stage.words
    previous, last_trick, on_table = recap(stage, view), None, None
    if view.tricks:
        trick = view.tricks[-1]
        last_trick = f"{taker_text(stage, trick)}: {plays_text(stage, trick.plays)}"
    if view.trick:
        on_table = words("on-the-table", plays=plays_text(stage, view.trick))
    facts, notices = screens.facts(stage, view), seat_notices(stage)
    entries: list[Entry] = [bold(title(stage)), *facts, previous, "", last_trick, on_table, ""]
    talk, voice = talk_lines(stage), voice_line(stage)
    entries += [*talk, "", voice, *notices, *_state_of_play(stage, view), *private]
    if not stage.onlooker.pictures:
        return Screen(lines(*entries), buttons)
    # Only the longest names ever push these out; those that the picture repeats go first.
    spare: list[Entry] = [voice, *talk[:-1], last_trick, *reversed(facts), on_table, previous]
    spare += [*notices, *talk[-1:]]
    return Screen(_within_caption(entries, spare), buttons, scene_of(stage, view))


def _state_of_play(stage: Stage, view: View) -> list[Entry]:
    screens, table, words = SCREENS[view.game], stage.table, stage.words
    if table.phase == Phase.OVER:
        ending: list[Entry] = [bold(closing_line(stage))] if view.winners is None else []
        if view.winners is not None:
            result = f"{match_result(stage, view)} ({screens.final_score(stage, view)})"
            ending = [screens.result(stage, view.outcomes[-1]), bold(f"🏁 {result}")]
        ending += report_lines(stage)
        if table.rematch_by:
            ending.append(words("rematch-wanted", name=stage.person(table.rematch_by)))
        return ending
    if table.paused:
        return [bold(words("paused"))]
    if stage.asked is None:
        return [bold(screens.result(stage, view.outcomes[-1])), words("next-deal-soon")]
    return [bold(screens.prompt(stage, view, stage.asked))]


def _private(stage: Stage, view: View) -> list[str]:
    screens, words = SCREENS[view.game], stage.words
    if view.seat is None or not view.deciders or stage.table.phase == Phase.OVER:
        return []
    private = screens.private_lines(stage, view)
    if asks_about_hint(stage):
        private.append(words("hint-warning"))
    elif stage.my_turn and stage.desk.hint in view.legal:
        private.append(words("hint", move=screens.label(stage, view, stage.desk.hint)))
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
