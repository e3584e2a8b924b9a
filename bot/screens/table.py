"""The board that a chat sees, and the hand that one player sees."""

from dataclasses import replace

from bot.base.plain import utf16_length
from bot.chat.screen import Line, Rows, Screen, Span, bold, dotted, line, lines
from bot.screens.banter import computer_remark
from bot.screens.company import talk_lines
from bot.screens.context import Offer, PublicTable, ScreenContext, Viewer
from bot.screens.events import latest
from bot.screens.games import SCREENS
from bot.screens.lobby import lobby_screen
from bot.screens.partners import partner_lines
from bot.screens.reasons import hint_lines
from bot.screens.reports import report_lines
from bot.screens.staging import match_result, recap, scene_of
from bot.screens.status import closing_line, seat_notices, title
from bot.screens.table_buttons import asks_about_hint, board_buttons, hand_buttons
from bot.screens.time_left import countdown, time_left
from bot.screens.tricks import plays_text
from bot.tables.table import Phase
from engine.game import View

CAPTION_LIMIT = 1024

Entry = str | Span | Line | None


def board_screen(
    public: PublicTable, viewer: Viewer, view: View | None, offer: Offer | None = None
) -> Screen:
    context = SCREENS[public.table.game].context(public, viewer)
    if view is None:
        return _before_the_deal(context)
    return _match_screen(context, view, board_buttons(context, offer))


def hand_screen(public: PublicTable, viewer: Viewer, view: View | None) -> Screen:
    context = SCREENS[public.table.game].context(public, viewer)
    if viewer.person not in public.table.people:
        screen = Screen(lines(bold(title(context)), context.words("no-longer-seated")))
    elif view is None:
        screen = _before_the_deal(context)
    else:
        screen = _match_screen(context, view, hand_buttons(context, view))
    return replace(screen, secret=True)


def _before_the_deal(context: ScreenContext) -> Screen:
    if context.table.phase == Phase.OVER:
        return Screen(lines(bold(title(context)), closing_line(context)))
    return lobby_screen(context)


def _match_screen(context: ScreenContext, view: View, buttons: Rows) -> Screen:
    if not context.viewer.pictures:
        return Screen(_in_words(context, view), buttons)
    scene, no_picture = scene_of(context, view), replace(context.viewer, pictures=False)
    in_words = _in_words(SCREENS[view.game].context(context.public, no_picture), view)
    return Screen(_caption(context, view, scene.recap), buttons, scene, in_words=in_words)


def _caption(context: ScreenContext, view: View, recap: str) -> tuple[Line, ...]:
    """Whose turn it is and what has just happened. The picture tells the rest."""
    screens, news = SCREENS[view.game], []
    if context.table.phase == Phase.OVER:
        news = [*context.added.summary(context), *_consequences(context)]
    elif not context.viewer.traits.sociable:  # the terminal draws less than a picture
        news = _private(context, view)
    elif context.asked is not None:
        if context.my_turn or not view.tricks:
            news = screens.private_notes(context, view)
        news = [*news, *_for_this_move(context, view)] or [latest(context, view, recap)]
    talk = talk_lines(context)
    rest = [*filter(None, news), *_notices(context), *_shown_off(context), *talk]
    head = [bold(title(context)), *_state_of_play(context, view)]
    # Only the longest names ever push lines out. The newest remark is the last to go.
    while rest and utf16_length(Screen(lines(*head, *rest)).text) > CAPTION_LIMIT:
        rest.pop(max(len(rest) - 1 - bool(talk), 0))
    return lines(*head, *rest)


def _in_words(context: ScreenContext, view: View) -> tuple[Line, ...]:
    screens, state = SCREENS[view.game], _state_of_play(context, view)
    game = [*screens.facts(context, view), recap(context, view), "", *_tricks(context, view), ""]
    talk = [*talk_lines(context), *_shown_off(context)]
    if remark := computer_remark(context, view):
        talk.append(f"💬 {context.name(remark.seat)}: {remark.text}")
    heading, notices = bold(title(context)), _notices(context)
    if context.table.phase != Phase.OVER:
        return lines(heading, *game, *talk, "", *notices, *state, *_private(context, view))
    last_hand = screens.result(context, view.outcomes[-1]) if view.winners is not None else None
    after = [*context.added.summary(context), *_consequences(context), ""]
    return lines(heading, *state, last_hand, *after, *game, *talk, *notices)


def _notices(context: ScreenContext) -> list[str]:
    return [*context.added.notices(context), *seat_notices(context)]


def table_notes(context: ScreenContext, view: View) -> list[str]:
    """What a scene cannot show, for a page that shows little else."""
    notes = _notices(context)
    if context.table.pause:
        notes.insert(0, dotted([context.words("pause-on"), time_left(context)]))
    if view.seat is None or not view.deciders:
        return notes
    own = SCREENS[view.game].private_notes(context, view)
    return [*notes, *own, *partner_lines(context, view), *_hint(context, view)]


def after_the_result(context: ScreenContext, view: View) -> list[str]:
    closed = [closing_line(context)] if view.winners is None else []
    return [*closed, *context.added.summary(context), *_consequences(context)]


def _consequences(context: ScreenContext) -> list[str]:
    wants_more = context.table.rematch_by
    rematch = (
        [context.words("rematch-wanted", name=context.person(wants_more))] if wants_more else []
    )
    return [*report_lines(context), *rematch]


def _tricks(context: ScreenContext, view: View) -> list[str]:
    said = []
    if view.tricks:
        label = SCREENS[view.game].trick_label(context, view)
        said.append(f"{label} — {plays_text(context, view.tricks[-1].plays)}")
    if view.trick:
        said.append(context.words("on-the-table", plays=plays_text(context, view.trick)))
    return said


def _shown_off(context: ScreenContext) -> list[str]:
    return [
        context.words("cards-shown", name=context.name(n), cards=" ".join(map(context.card, cards)))
        for n, cards in context.public.shown_off.items()
    ]


def _state_of_play(context: ScreenContext, view: View) -> list[Entry]:
    screens, table, words = SCREENS[view.game], context.table, context.words
    if table.phase == Phase.OVER:
        if view.winners is None:
            return [bold(closing_line(context))]
        return [bold(f"🏁 {match_result(context, view)} ({screens.final_score(context, view)})")]
    if table.pause:
        return [line(bold(words("pause-on")), *countdown(context))]
    if table.paused:
        return [bold(words("paused"))]
    if context.asked is None:
        return [bold(screens.result(context, view.outcomes[-1]))]
    prompt = bold(screens.prompt(context, view, context.asked))
    if context.my_turn and (seconds := context.public.seconds_left):
        return [prompt, bold(words("turn-hurry", seconds=seconds))]
    return [line(prompt, *_clock(context))]


def _clock(context: ScreenContext) -> tuple[str | Span, ...]:
    """For whoever is asked, and the board. On the other hands it would only cost edits."""
    return countdown(context) if context.my_turn or context.viewer.person is None else ()


def _private(context: ScreenContext, view: View) -> list[str]:
    if view.seat is None or not view.deciders:
        return []
    screens = SCREENS[view.game]
    cards = dotted(screens.card_label(context, view, card) for card in view.hand)
    held = [context.words("your-cards", cards=cards)] if cards else []
    return [*held, *screens.private_lines(context, view), *_for_this_move(context, view)]


def _for_this_move(context: ScreenContext, view: View) -> list[str]:
    said = partner_lines(context, view)
    if context.ui.lifted in view.legal:  # not every platform shows a toast
        lifted = SCREENS[view.game].label(context, view, context.ui.lifted)
        said.append(f"⬆️ {lifted} · {context.words('press-again')}")
    return [*said, *_hint(context, view)]


def _hint(context: ScreenContext, view: View) -> list[str]:
    if asks_about_hint(context):
        return [context.words("hint-warning")]
    if context.my_turn and context.ui.hint in view.legal:
        return hint_lines(context, view, context.ui.hint)
    return []
