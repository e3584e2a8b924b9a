"""Change game, from the welcome or from a result."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Button, Screen, lines
from bot.delivery.service import Delivery
from bot.handlers import routes
from bot.handlers.common import require_room
from bot.handlers.declaring import Request, home_of
from bot.handlers.lobby import create_table, draft_table, remember_setup
from bot.handlers.rematch import current_rematch
from bot.play.receipts import receipt_of
from bot.screens import presses
from bot.screens.change_game import (
    NO_TABLE,
    ChangeGame,
    Choose,
    OpenChosen,
    change_game_button,
    change_game_page,
)
from bot.screens.context import ScreenContext
from bot.screens.games import games_for
from bot.screens.options import length_of
from bot.tables import seating
from bot.tables.setup import set_up, setup_of
from bot.tables.table import Phase, Table
from engine.games import GAMES


def under_a_result(delivery: Delivery, context: ScreenContext) -> list[Button]:
    """Where the bot has chats, a guest comes by invitation and opens no table."""
    reader = context.public.people.get(context.viewer.person or 0)
    is_invited = reader is not None and reader.is_guest and delivery.has_chats
    if is_invited or context.table.competition or not context.viewer.traits.sociable:
        return []
    return [change_game_button(context.words, context.table.code)]


@routes.button(ChangeGame)
async def change_game(request: Request, after: str) -> Reply:
    old = await _finished(request, after)
    game = old.game if old else games_for(request.words)[0]
    return Reply(page=_page(request, old, draft_table(request, game, setup_of(old) if old else {})))


@routes.button(Choose)
async def choose(
    request: Request, after: str, game: str, players: int, length: int, level: str, row: int
) -> Reply:
    old = await _finished(request, after)
    draft = _draft(request, old, game, players, length, level)
    return Reply(page=_page(request, old, draft), replace=True)


@routes.button(OpenChosen)
async def open_chosen(
    request: Request, after: str, game: str, players: int, length: int, level: str, at_once: bool
) -> Reply:
    old = await _finished(request, after)
    draft = _draft(request, old, game, players, length, level)
    said = ""
    if old and _has_company(old):
        code = await _open_for_the_same_people(request, old, draft)
    elif at_once and _is_alone(request, old):
        code = await create_table(request, seating.start(draft), _origin(request))
        await remember_setup(request, request.chat, draft)
        said = request.words("welcome-dealing")
    else:
        code = await create_table(request, draft, _origin(request))
    opened = Screen(lines(request.words("table-opened", code=code)))
    # The live table closes its sheet as it follows them there.
    page = None if request.intent.holder else opened
    return Reply(toast=said, page=page, replace=True, table=code)


async def _open_for_the_same_people(request: Request, old: Table, draft: Table) -> str:
    """It takes the rematch's place, so that Rematch leads the others to it from anywhere."""
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    tables = request.services.tables
    origin, current = await current_rematch(request.services, old.code)
    draft = replace(
        draft, home=old.home, chat=old.chat, elsewhere=old.elsewhere, removed=old.removed
    )
    for live in await tables.load_all([current] if current else []):
        if (live.table.game, setup_of(live.table)) != (draft.game, setup_of(draft)):
            return await create_table(request, draft, _origin(request))  # others wait at that one
    await require_room(request, joining=current, rematch=True)
    code = current or await tables.create(
        replace(draft, rematch_of=old.code, queue=old.queue), origin
    )
    # The message that was pressed is no hand of theirs.
    typed = replace(request, intent=replace(request.intent, pressed=None))
    await typed.press(presses.Rematch(old.code))
    return code


async def _finished(request: Request, code: str) -> Table | None:
    """None unless the asker played there, so that a made-up code tells nothing."""
    for live in await request.services.tables.load_all([] if code == NO_TABLE else [code]):
        table = live.table
        if table.phase == Phase.OVER and request.person.id in table.people:
            seating.require_ordinary(table)
            return table
    return None


def _draft(
    request: Request, old: Table | None, game: str, players: int, length: int, level: str
) -> Table:
    if game not in GAMES:
        raise Refusal("button-unknown")
    before = setup_of(old) if old and old.game == game else {}
    draft = draft_table(request, game, {**before, "players": players, "level": level})
    return set_up(draft, game, {**setup_of(draft), length_of(draft): length}) if length else draft


def _page(request: Request, old: Table | None, draft: Table) -> Screen:
    after, name = old.code if old else NO_TABLE, request.person.display_name
    return change_game_page(request.words, draft, after, name, alone=_is_alone(request, old))


def _has_company(old: Table) -> bool:
    """A quick match has no home, and its strangers are not asked along."""
    return old.board is not None or (old.home is not None and len(old.people) > 1)


def _is_alone(request: Request, old: Table | None) -> bool:
    return home_of(request.intent, request.person).private and not (old and _has_company(old))


def _origin(request: Request) -> str:
    """The same for two taps on one button."""
    intent = request.intent
    message = intent.pressed.id if intent.pressed else intent.id
    return receipt_of(replace(intent, id=f"{intent.place.chat}:{message}:{intent.data}"))
