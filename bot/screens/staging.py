"""The scene of a match in play, as far as all games share it."""

from bot.screens.context import Stage
from bot.screens.games import SCREENS
from bot.screens.scene import Banner, HeldCard, Scene, SceneSeat, SceneTrick
from bot.screens.status import title
from bot.screens.tricks import taker_text
from bot.tables.table import Phase
from engine.game import View


def scene_of(stage: Stage, view: View) -> Scene:
    screens, last = SCREENS[view.game], None
    if view.tricks:
        taken = view.tricks[-1]
        last = SceneTrick(taken.plays, taken.taker, taker_text(stage, taken))
    trick = SceneTrick(view.trick)
    if not view.deciders and not view.trick and last:
        trick, last = last, None  # the deciding trick stays on the table
    scene = Scene(
        stage.deck,
        title(stage),
        tuple(_seat(stage, view, seat) for seat in range(view.players)),
        bottom=view.seat or 0,
        status=_status(stage, view),
        trick=trick,
        last_trick=last,
        hand=None if view.seat is None else _held(stage, view, view.seat),
        banner=_banner(stage, view),
        recap=recap(stage, view) or "",
        numbered=_buttons_are_cards(stage, view),
    )
    return screens.decorate(stage, view, scene)


def match_result(stage: Stage, view: View) -> str:
    assert view.winners is not None
    if not view.winners:
        return stage.words("match-drawn")
    return stage.words("match-won", names=stage.names(view.winners), size=len(view.winners))


def recap(stage: Stage, view: View) -> str | None:
    """The last hand's result, which stays in view through the next."""
    if not (view.outcomes and view.deciders):
        return None
    return stage.words("previous-hand", result=SCREENS[view.game].result(stage, view.outcomes[-1]))


def _buttons_are_cards(stage: Stage, view: View) -> bool:
    if view.seat is None or not view.deciders or stage.table.phase == Phase.OVER:
        return False
    if stage.desk.panel or stage.table.seats[view.seat].away:
        return False
    places = (SCREENS[view.game].place_in_hand(view, action) for action in view.legal)
    return not stage.my_turn or any(place is not None for place in places)


def _status(stage: Stage, view: View) -> str:
    if stage.table.paused:
        return stage.words("scene-paused")
    if stage.asked is None:
        return ""
    if stage.desk.lifted in view.legal:
        return stage.words("scene-press-again")
    key = "scene-your-turn" if stage.my_turn else "scene-turn-of"
    return stage.words(key, name=stage.name(stage.asked))


def _seat(stage: Stage, view: View, seat: int) -> SceneSeat:
    paused_by_its_person = stage.table.paused and stage.table.seats[seat].person is not None
    return SceneSeat(
        stage.name(seat),
        stage.team(seat),
        computer=not (stage.table.played_by_person(seat) or paused_by_its_person),
        dealer=seat == view.dealer,
        to_act=seat == stage.asked,
        held=view.held[seat],
        winner=seat in (view.winners or ()),
    )


def _held(stage: Stage, view: View, seat: int) -> tuple[HeldCard, ...]:
    screens = SCREENS[view.game]
    lifted = screens.place_in_hand(view, stage.desk.lifted)
    faces = view.hand or (None,) * view.held[seat]
    return tuple(
        HeldCard(card, card is not None and screens.is_trump(view, card), place == lifted)
        for place, card in enumerate(faces)
    )


def _banner(stage: Stage, view: View) -> Banner | None:
    screens = SCREENS[view.game]
    if view.winners is not None:
        score = screens.final_score(stage, view)
        return Banner("victory" if view.winners else "result", match_result(stage, view), score)
    if view.deciders:
        return None
    return Banner("result", *screens.headline(stage, view.outcomes[-1]))
