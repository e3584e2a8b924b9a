"""The board that a chat sees, and the hand that one player sees."""

from dataclasses import replace

from bot.base.plain import utf16_length
from bot.chat.screen import Line, Rows, Screen, Span, bold, dotted, line, lines
from bot.screens.banter import computer_remark
from bot.screens.company import talk_lines
from bot.screens.context import Offer, PublicTable, ScreenContext, Viewer
from bot.screens.games import SCREENS
from bot.screens.lobby import lobby_screen
from bot.screens.partners import partner_lines
from bot.screens.reasons import hint_lines
from bot.screens.reports import report_lines
from bot.screens.staging import buttons_are_cards, match_result, recap, scene_of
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


def _before_the_deal(context: ScreenContext) -> Screen:
    if context.table.phase == Phase.OVER:
        return Screen(lines(bold(title(context)), closing_line(context)))
    return lobby_screen(context)


def _match_screen(context: ScreenContext, view: View, private: list[str], buttons: Rows) -> Screen:
    facts, notices = SCREENS[view.game].facts(context, view), seat_notices(context)
    notices = [*context.added.notices(context), *notices]
    previous, tricks = recap(context, view), _tricks(context, view)
    talk = [*talk_lines(context), *_asides(context, view)]
    entries: list[Entry] = [bold(title(context)), *facts, previous, "", *tricks, ""]
    tally = context.added.summary(context)
    entries += [*talk, "", *notices, *_state_of_play(context, view, tally), *private]
    if not context.viewer.pictures:
        return Screen(lines(*entries), buttons)
    # The picture, its caption and the buttons must fit a phone together.
    entries = [entry for entry in entries if entry != ""]
    # Only the longest names ever push these out; those that the picture repeats go first.
    spare: list[Entry] = [*talk[:-1], *tricks, *reversed(facts), previous]
    spare += [*notices, *talk[-1:], *tally]
    return Screen(_within_caption(entries, spare), buttons, scene_of(context, view))


def table_notes(context: ScreenContext, view: View) -> list[str]:
    """What a scene cannot show, for a page that shows little else."""
    notes = [*context.added.notices(context), *seat_notices(context)]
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
    wordy = context.deck == "italian" and view.players > 2
    return said[-1:] if context.viewer.pictures and wordy else said


def _asides(context: ScreenContext, view: View) -> list[str]:
    said = [
        context.words(
            "cards-shown", name=context.name(seat), cards=" ".join(map(context.card, cards))
        )
        for seat, cards in context.public.shown_off.items()
    ]
    if not context.viewer.pictures and (remark := computer_remark(context, view)):
        said.append(f"💬 {context.name(remark.seat)}: {remark.text}")
    return said


def _state_of_play(context: ScreenContext, view: View, tally: list[str]) -> list[Entry]:
    screens, table, words = SCREENS[view.game], context.table, context.words
    if table.phase == Phase.OVER:
        ending: list[Entry] = [bold(closing_line(context))] if view.winners is None else []
        if view.winners is not None:
            result = f"{match_result(context, view)} ({screens.final_score(context, view)})"
            last = screens.result(context, view.outcomes[-1])
            says_no_more = screens.why(context, view.outcomes[-1]) == screens.final_score(
                context, view
            )
            ending = [None if says_no_more else last, bold(f"🏁 {result}")]
        return [*ending, *tally, *_consequences(context)]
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
    screens, words = SCREENS[view.game], context.words
    if view.seat is None or not view.deciders or context.table.phase == Phase.OVER:
        return []
    private = [*screens.private_lines(context, view), *partner_lines(context, view)]
    # A long hand is in the picture and on the buttons already.
    repeats = context.viewer.pictures and len(view.hand) > 3 and buttons_are_cards(context, view)
    if view.hand and not repeats:
        cards = dotted(screens.card_label(context, view, card) for card in view.hand)
        private.insert(0, words("your-cards", cards=cards))
    if context.ui.lifted in view.legal:  # not every platform shows a toast
        lifted = screens.label(context, view, context.ui.lifted)
        private.append(f"⬆️ {lifted} · {words('press-again')}")
    return [*private, *_hint(context, view)]


def _hint(context: ScreenContext, view: View) -> list[str]:
    if asks_about_hint(context):
        return [context.words("hint-warning")]
    if context.my_turn and context.ui.hint in view.legal:
        return hint_lines(context, view, context.ui.hint)
    return []


def _within_caption(entries: list[Entry], spare: list[Entry]) -> tuple[Line, ...]:
    """Drops the spare lines, in their order, until the text fits under a picture."""
    text = lines(*entries)
    for dropped in spare:
        if utf16_length(Screen(text).text) <= CAPTION_LIMIT:
            break
        entries = [entry for entry in entries if entry is not dropped]
        text = lines(*entries)
    return text
