"""Follows a chat to its new id, as when a Telegram group becomes a supergroup."""

from dataclasses import dataclass

from bot.people.directory import Directory
from bot.play.registry import Tables
from bot.presenting.presenter import Presenter
from bot.upkeep.hooks import Hooks
from storage.chat_moves import move_chat
from storage.database import Database


@dataclass(frozen=True)
class ChatMigrations:
    database: Database
    directory: Directory
    tables: Tables
    presenter: Presenter
    hooks: Hooks

    async def follow(self, platform: str, old_id: str, new_id: str) -> None:
        """Safe to repeat. A table that is not in memory finds its new home when it is loaded."""
        moved = await self.database.write(lambda tx: move_chat(tx, platform, old_id, new_id))
        if not moved:
            return
        chat, *merged = [await self.directory.chat(id) for id in moved]
        chat.chat_id = new_id
        for stand_in in merged:
            stand_in.chat_id = ""
        self.hooks.chat_moved.send(chat, merged)
        await self.tables.open_in(chat.id)
        in_memory = list(self.tables.in_memory.values())
        for code in [live.code for live in in_memory if live.table.chat in moved]:
            async with self.tables.hold(code) as live:
                await self.tables.follow_chat(live, chat)
                self.presenter.try_board_again(live)
