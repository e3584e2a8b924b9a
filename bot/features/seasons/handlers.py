"""An admin closes the chat's season."""

from bot.base.errors import Refusal
from bot.chat.intents import Audience, Reply
from bot.features.seasons import screens as seasons
from bot.handlers.declaring import Request, Routes
from bot.handlers.settings import require_say
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.settings import CHAT
from bot.standings.leaderboard import read_pages
from storage.boards import Leaderboard
from storage.seasons import SeasonStore
from storage.store import Transaction

routes = Routes()

JOINT_CHAMPIONS_NAMED = 6


@routes.button(seasons.AskToCloseSeason)
async def ask(request: Request) -> Reply:
    await require_say(request, CHAT)
    number = await request.services.database.read(lambda tx: _to_close(tx, request.chat.id))
    page = seasons.question(request.chat_words, number, presses.ShowSettings(CHAT))
    return Reply(page=page, replace=True)


@routes.button(seasons.CloseSeason)
async def close(request: Request, number: int) -> Reply:
    await require_say(request, CHAT)
    services, chat = request.services, request.chat.id

    def write(tx: Transaction) -> bool:
        store = SeasonStore(tx)
        if due := len(store.closed(chat)) + 1 == number and store.has_results(chat):
            store.close(chat, number, services.clock.now())
        return due

    if not await services.database.write(write):
        raise Refusal("season-closed-already")
    boards = [Leaderboard(chat, game, number) for game in SCREENS]
    singles, pairs = [
        await read_pages(
            services.database, services.directory, boards, size=JOINT_CHAMPIONS_NAMED, of_pairs=each
        )
        for each in (False, True)
    ]
    page = seasons.champions(request.chat_words, number, singles, pairs)
    return Reply(page=page, audience=Audience.CHAT)


def _to_close(tx: Transaction, chat: int) -> int:
    store = SeasonStore(tx)
    if not store.has_results(chat):
        raise Refusal("season-empty")
    return len(store.closed(chat)) + 1
