"""Follows a chat to its new id, as when a Telegram group becomes a supergroup."""

from dataclasses import replace

from bot.services import Services
from storage.chat_moves import move_chat


async def follow_chat(services: Services, platform: str, old_id: str, new_id: str) -> None:
    """Safe to repeat. A table that is not in memory finds its new home when it is loaded."""
    moved = await services.database.write(lambda tx: move_chat(tx, platform, old_id, new_id))
    if not moved:
        return
    chat, *merged = [await services.directory.chat(id) for id in moved]
    chat.chat_id = new_id
    for stand_in in merged:
        stand_in.chat_id = ""
    await services.tables.open_in(chat.id)
    in_memory = list(services.tables.in_memory.values())
    for code in [live.code for live in in_memory if live.table.chat in moved]:
        async with services.tables.open(code) as live:
            live.chat, live.board_lost = chat, False
            await services.tables.commit(live, replace(live.table, chat=chat.id).at_home(new_id))
            services.presenter.show_board(live)
