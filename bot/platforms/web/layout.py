"""Deals a table's screens out over the page. Every word and button is the chat's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.scene import Face, Scene
from bot.chat.screen import Button, in_rows, lines
from bot.platforms.web.frames import Frame, Motion, OwnCard
from bot.platforms.web.presses import InWords
from bot.screens import company, lobby, presses
from bot.screens.context import ScreenContext
from bot.screens.events import said_aloud, told
from bot.screens.games import SCREENS
from bot.screens.staging import scene_of
from bot.screens.status import closing_line, title
from bot.screens.table import after_the_result, table_notes
from bot.screens.table_buttons import Controls, hand_controls
from bot.tables.table import Phase
from engine.events import Called, Dealt, Drew, Event, Played, Swapped, TrickTaken
from engine.game import View

ANSWERS_IN_THE_BAR, WIDEST_ROW = 4, 5


def table_frame(context: ScreenContext, view: View | None) -> Frame:
    table = context.table
    if view is not None:
        frame = _match(context, view)
    elif table.phase == Phase.OVER:
        frame = Frame("door", story=lines(title(context), closing_line(context)))
    else:
        frame = _lobby(context)
    frame.code, frame.menu = table.code, [*frame.menu, *_table_menu(context)]
    return frame


def motions(context: ScreenContext, view: View, events: Sequence[Event]) -> Iterator[Motion]:
    for event in events:
        text = told(context, view, event)
        match event:
            case Dealt():
                yield Motion("dealt", text=text)
            case Played(seat, card, face_down):
                yield Motion("played", seat, None if face_down else card, text)
            case TrickTaken(seat):
                yield Motion("taken", seat, text=text, says=text)
            case Drew(seat, card):
                yield Motion("drew", seat, card, text)
            case Called(seat):
                yield Motion("called", seat, text=text, says=said_aloud(context, view, event))
            case Swapped(seat, _, took):
                yield Motion("swapped", seat, took, text, context.words("briscola-button-swap"))
            case _:
                yield Motion("over", text=text)


def _is_at_the_table(context: ScreenContext) -> bool:
    return context.viewer.person in context.table.people


def _lobby(context: ScreenContext) -> Frame:
    table, screen = context.table, lobby.lobby_screen(context)
    assert isinstance(screen.picture, Scene)
    menu: list[Button] = []
    if _is_at_the_table(context):
        buttons = [button for row in screen.buttons for button in row]
        start = [button for button in buttons if isinstance(button.press, presses.Start)]
        elsewhere = (presses.Start, presses.Invite, presses.Leave, presses.HostMenu)
        options = [button for button in buttons if not isinstance(button.press, elsewhere)]
        bar = (*in_rows(options), (*company.invite_buttons(context), *start))
        menu = company.host_buttons(context)
    else:
        bar = in_rows(_way_in(context))
    return Frame(
        "lobby",
        scene=screen.picture,
        status=context.words("scene-lobby"),
        story=lines(*lobby.lobby_notes(context)),
        bar=bar,
        menu=menu,
        talking=_is_at_the_table(context) and len(table.people) > 1,
    )


def _way_in(context: ScreenContext) -> list[Button]:
    """One button: a newcomer takes the next seat, and can change sides once seated."""
    table = context.table
    has_room = table.phase == Phase.LOBBY or len(table.people) < len(table.seats)
    others = context.added.way_in(context)
    if table.phase == Phase.OVER or table.locked or table.competition or not has_room:
        return others
    return [
        Button(context.words("button-join"), presses.Join(table.code), style="primary"),
        *others,
    ]


def _match(context: ScreenContext, view: View) -> Frame:
    is_over, scene = context.table.phase == Phase.OVER, _scene(context, view)
    if _is_at_the_table(context):
        controls = hand_controls(context, view)
    else:
        controls = Controls(calls=_way_in(context))
    cards, answers = _cards_and_answers(context, view, scene, controls)
    fits_the_bar = 0 < len(answers) <= ANSWERS_IN_THE_BAR
    usual = [*controls.talk, *controls.calls]
    return Frame(
        context.table.phase.value,
        scene=scene,
        cards=() if is_over or (scene.sheet and not view.deciders) else cards,
        card_names={card: context.card(card) for card in _face_up(scene) if card},
        my_turn=context.my_turn and context.table.played_by_person(view.seat or 0),
        status=context.words("scene-your-turn") if context.my_turn else scene.status,
        notes=() if is_over else table_notes(context, view),
        story=lines(*after_the_result(context, view)) if is_over else (),
        panel=(
            *in_rows([] if fits_the_bar else answers, WIDEST_ROW),
            *controls.panel,
            *controls.questions,
        ),
        bar=in_rows(answers if fits_the_bar else usual, WIDEST_ROW),
        menu=controls.tools,
        talking=bool(controls.panel) and len(context.table.people) > 1,
    )


def _scene(context: ScreenContext, view: View) -> Scene:
    scene = scene_of(context, view)
    if not view.deciders and not view.trick and scene.last_trick:
        scene = replace(scene, trick=scene.last_trick)  # it stays until the next deal
    return scene


def _face_up(scene: Scene) -> Iterator[Face]:
    for trick in filter(None, (scene.trick, scene.last_trick)):
        yield from (card for _, card in trick.plays)
    yield from (held.card for seat in scene.seats for held in seat.shown)
    if scene.showcase:
        yield from (scene.showcase.card, *scene.showcase.ranked)


def _cards_and_answers(
    context: ScreenContext, view: View, scene: Scene, controls: Controls
) -> tuple[list[OwnCard], list[Button]]:
    """A button that plays a card becomes that card."""
    screens, answers = SCREENS[view.game], []
    moves: dict[int, presses.MakeMove] = {}
    for button in (button for row in controls.moves for button in row):
        move = button.press if isinstance(button.press, presses.MakeMove) else None
        if move and (place := screens.place_in_hand(view, move.action)) is not None:
            moves[place] = move
        else:
            answers.append(button)
    cards = []
    for place, held in enumerate(scene.hand or ()):
        move = moves.get(place)
        unseen = screens.label(context, view, move.action) if move and not held.card else held.name
        name = context.card(held.card) if held.card else unseen
        face_down = bool(move and held.card and move.action != held.card)
        cards.append(OwnCard(held.card, held.mark, name, move.spelled() if move else "", face_down))
    return cards, answers


def _table_menu(context: ScreenContext) -> list[Button]:
    table, words, code = context.table, context.words, context.table.code
    if not _is_at_the_table(context) or table.phase == Phase.OVER:
        return []
    invite = [Button(words("button-invite"), presses.Invite(code))] * (table.phase != Phase.LOBBY)
    leave = [Button(words("button-leave"), presses.Leave(code))]
    return [
        *invite,
        Button(words("page-in-words"), InWords(code)),
        *(leave if context.viewer.person in (*table.present, *table.waiting) else []),
    ]
