"""A chat that its platform has given a new id."""

from storage.people import ChatStore
from storage.schema.core import tables
from storage.schema.tournaments import tournaments
from storage.seasons import SeasonStore
from storage.standings import StandingStore
from storage.store import Transaction


def move_chat(tx: Transaction, platform: str, old_id: str, new_id: str) -> list[int]:
    """Returns the chat's own id, then that of any row merged into it; nothing if already moved.

    Settings, tables and standings hang on our own id for a chat, so they all follow one change.
    """
    store = ChatStore(tx)
    chat, stand_in = store.find(platform, old_id), store.find(platform, new_id)
    # A row for the old id that is the younger of the two comes from a press on an old message.
    if chat is None or (stand_in and stand_in.id < chat.id):
        return []
    if stand_in:  # somebody used the bot in the new chat before word of the move came
        store.update(stand_in.id, chat_id=f"merged:{stand_in.id}")
        sql = tx.connection
        for held in (tables, tournaments):
            sql.execute(held.update().where(held.c.chat == stand_in.id).values(chat=chat.id))
        SeasonStore(tx).merge(stand_in.id, chat.id)
        StandingStore(tx).move_scope(stand_in.id, chat.id)
    store.update(chat.id, chat_id=new_id)
    return [chat.id, stand_in.id] if stand_in else [chat.id]
