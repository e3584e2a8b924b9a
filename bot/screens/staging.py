"""The scene of a match in play, as far as all games share it."""

from bot.chat.scene import Banner, HeldCard, Scene, SceneSeat, SceneTrick
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from bot.screens.status import title
from bot.screens.tricks import taker_text
from bot.tables.table import Phase
from engine.game import View


def scene_of(context: ScreenContext, view: View) -> Scene:
    screens, last = SCREENS[view.game], None
    if view.tricks:
        taken = view.tricks[-1]
        last = SceneTrick(taken.plays, taken.taker, taker_text(context, taken))
    trick = SceneTrick(view.trick)
    if not view.deciders and not view.trick and last:
        trick, last = last, None  # the deciding trick stays on the table
    scene = Scene(
        context.deck,
        title(context),
        tuple(_seat(context, view, seat) for seat in range(view.players)),
        bottom=view.seat or 0,
        status=_status(context, view),
        trick=trick,
        last_trick=last,
        hand=None if view.seat is None else _held(context, view, view.seat),
        banner=_banner(context, view),
        recap=recap(context, view) or "",
        numbered=_buttons_are_cards(context, view),
    )
    return screens.decorate(context, view, scene)


def match_result(context: ScreenContext, view: View) -> str:
    assert view.winners is not None
    if not view.winners:
        return context.words("match-drawn")
    return context.words("match-won", names=context.names(view.winners), size=len(view.winners))


def recap(context: ScreenContext, view: View) -> str | None:
    """The last hand's result, which stays in view through the next."""
    if not (view.outcomes and view.deciders):
        return None
    return context.words(
        "previous-hand", result=SCREENS[view.game].result(context, view.outcomes[-1])
    )


def _buttons_are_cards(context: ScreenContext, view: View) -> bool:
    if view.seat is None or not view.deciders or context.table.phase == Phase.OVER:
        return False
    if context.ui.panel or context.table.seats[view.seat].away:
        return False
    places = (SCREENS[view.game].place_in_hand(view, action) for action in view.legal)
    return not context.my_turn or any(place is not None for place in places)


def _status(context: ScreenContext, view: View) -> str:
    if context.table.paused:
        return context.words("scene-paused")
    if context.asked is None:
        return ""
    if context.ui.lifted in view.legal:
        return context.words("scene-press-again")
    key = "scene-your-turn" if context.my_turn else "scene-turn-of"
    return context.words(key, name=context.name(context.asked))


def _seat(context: ScreenContext, view: View, seat: int) -> SceneSeat:
    paused_by_its_person = context.table.paused and context.table.seats[seat].person is not None
    return SceneSeat(
        context.name(seat),
        context.team(seat),
        computer=not (context.table.played_by_person(seat) or paused_by_its_person),
        dealer=seat == view.dealer,
        to_act=seat == context.asked,
        held=view.held[seat],
        winner=seat in (view.winners or ()),
    )


def _held(context: ScreenContext, view: View, seat: int) -> tuple[HeldCard, ...]:
    screens = SCREENS[view.game]
    lifted = screens.place_in_hand(view, context.ui.lifted)
    faces = view.hand or (None,) * view.held[seat]
    return tuple(
        HeldCard(card, card is not None and screens.is_trump(view, card), place == lifted)
        for place, card in enumerate(faces)
    )


def _banner(context: ScreenContext, view: View) -> Banner | None:
    screens = SCREENS[view.game]
    if view.winners is not None:
        score = screens.final_score(context, view)
        return Banner("victory" if view.winners else "result", match_result(context, view), score)
    if view.deciders:
        return None
    return Banner("result", *screens.headline(context, view.outcomes[-1]))
