"""Where a message was written, and how to post in the same place."""

from collections import deque
from typing import Any

from telegram import MaybeInaccessibleMessage, Message, ReplyParameters
from telegram.constants import ChatType

from bot.chat.address import Address

NAME = "telegram"

# Starts the channel of the comments under a channel's post; a topic's is its bare number.
_COMMENTS = "post-"
_POSTS_REMEMBERED = 1000


class Places:
    def __init__(self) -> None:
        # A reply to a comment looks like any reply in a group, unless its post has been seen.
        self._posts: deque[tuple[int, int]] = deque(maxlen=_POSTS_REMEMBERED)

    def of(self, message: MaybeInaccessibleMessage) -> Address:
        chat = message.chat.id
        if message.chat.type == ChatType.PRIVATE:
            return Address(NAME, str(chat), private=True)
        if not isinstance(message, Message) or not (thread := message.message_thread_id):
            return Address(NAME, str(chat))
        if message.is_topic_message:
            return Address(NAME, str(chat), str(thread))
        if (chat, thread) not in self._posts:
            if not (message.reply_to_message and message.reply_to_message.is_automatic_forward):
                return Address(NAME, str(chat))  # a plain reply has a thread id too
            self._posts.append((chat, thread))
        return Address(NAME, str(chat), f"{_COMMENTS}{thread}")


def thread_of(address: Address) -> dict[str, Any]:
    """The fields of a post there. Outside a forum a thread id is ignored: a comment is a reply."""
    if address.channel.startswith(_COMMENTS):
        return {"reply_parameters": ReplyParameters(int(address.channel.removeprefix(_COMMENTS)))}
    return {"message_thread_id": int(address.channel)} if address.channel else {}
