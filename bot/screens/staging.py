"""The scene of a match in play, as far as all games share it."""

from bot.chat.scene import Banner, HeldCard, Scene, SceneSeat, SceneTrick
from bot.screens.banter import computer_remark
from bot.screens.company import MORE_PANEL, TALK_PANEL, bubbles
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from bot.screens.games.base import gainers_of
from bot.screens.presses import MakeMove
from bot.screens.status import title
from bot.tables.table import Phase
from engine.game import View


def scene_of(context: ScreenContext, view: View) -> Scene:
    screens, last, banner = SCREENS[view.game], None, _banner(context, view)
    if view.tricks:
        taken = view.tricks[-1]
        last = SceneTrick(taken.plays, taken.taker, screens.trick_label(context, view))
    says = bubbles(context) | dict(filter(None, [computer_remark(context, view)]))
    scene = Scene(
        context.deck,
        title(context),
        tuple(_seat(context, view, seat, says.get(seat, "")) for seat in range(view.players)),
        bottom=view.seat or 0,
        status=_status(context, view),
        hurry=context.my_turn and context.public.seconds_left is not None,
        mood="victory" if banner and banner.kind == "victory" else "calm",
        trick=SceneTrick(view.trick),
        last_trick=last,
        hand=None if view.seat is None else _held(context, view, view.seat),
        banner=banner,
        recap=recap(context, view) or "",
        numbered=context.viewer.traits.is_page or buttons_are_cards(context, view),
    )
    screens.decorate(context, view, scene)
    return scene


def match_result(context: ScreenContext, view: View) -> str:
    assert view.winners is not None
    if not view.winners:
        return context.words("match-drawn")
    return context.words("match-won", **context.subject(view.winners))


def recap(context: ScreenContext, view: View) -> str | None:
    """The last hand's result, which stays in view until the first trick of the next is over."""
    if not (view.outcomes and view.deciders) or view.tricks:
        return None
    result = SCREENS[view.game].result(context, view.outcomes[-1])
    return context.words("previous-hand", result=result)


def buttons_are_cards(context: ScreenContext, view: View) -> bool:
    if view.seat is None or not view.deciders or context.table.phase == Phase.OVER:
        return False
    if context.ui.panel not in ("", TALK_PANEL, MORE_PANEL) or context.table.seats[view.seat].away:
        return False
    screens = SCREENS[view.game]
    first = next((button.press for row in screens.buttons(context, view) for button in row), None)
    return isinstance(first, MakeMove) and screens.place_in_hand(view, first.action) is not None


def _status(context: ScreenContext, view: View) -> str:
    if context.table.paused:
        return context.words("scene-paused")
    if context.asked is None:
        return ""
    if not context.my_turn:
        return context.words("scene-turn-of", name=context.plate(context.asked))
    if context.ui.lifted in view.legal:
        return context.words("scene-press-again")
    if seconds := context.public.seconds_left:
        return context.words("scene-hurry", seconds=seconds)
    return context.words("scene-your-turn")


def _seat(context: ScreenContext, view: View, seat: int, says: str) -> SceneSeat:
    table, screens = context.table, SCREENS[view.game]
    paused_by_its_person = table.paused and table.seats[seat].person is not None
    shown = context.public.shown_off.get(seat, ()) if not view.deciders else ()
    return SceneSeat(
        context.plate(seat),
        context.team(seat),
        computer=not (table.played_by_person(seat) or paused_by_its_person),
        dealer=seat == view.dealer,
        to_act=seat == context.asked,
        held=0 if shown else view.held[seat],
        winner=seat in (view.winners or ()),
        shown=tuple(HeldCard(card, screens.is_trump(view, card)) for card in shown),
        says=says,
    )


def _held(context: ScreenContext, view: View, seat: int) -> tuple[HeldCard, ...]:
    screens = SCREENS[view.game]
    lifted = screens.place_in_hand(view, context.ui.lifted)
    if not view.hand:  # none left, or unseen and picked by their places
        places = range(view.held[seat])
        return tuple(HeldCard(None, False, place == lifted, str(place + 1)) for place in places)
    in_words = context.deck == "italian"  # a French card's corner is its name
    return tuple(
        HeldCard(card, screens.is_trump(view, card), place == lifted, context.card(card) * in_words)
        for place, card in enumerate(view.hand)
    )


def _banner(context: ScreenContext, view: View) -> Banner | None:
    if view.deciders:
        return None
    screens, outcome, reader = SCREENS[view.game], view.outcomes[-1], context.seat
    if view.winners is None:
        lost = (
            reader is not None and any(outcome.gains) and reader not in gainers_of(context, outcome)
        )
        headline, why = screens.headline(context, outcome), screens.why(context, outcome)
        return Banner("defeat" if lost else "result", headline, why)
    result, score = match_result(context, view), screens.final_score(context, view)
    if reader is not None and view.winners:
        return Banner("victory" if reader in view.winners else "defeat", result, score)
    # A chat is shown confetti only if one of its own people has won.
    cheers = any(map(context.table.played_by_person, view.winners))
    return Banner("victory" if cheers else "result", result, score)
