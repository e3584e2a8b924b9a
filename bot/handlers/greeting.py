"""The hello to a chat that the bot has been added to."""

from bot.chat.intents import Audience, Intent, Reply
from bot.handlers.services import Services
from bot.screens.welcome import welcome


async def greet(services: Services, intent: Intent) -> Reply:
    """Once for each chat. Whoever added the bot is not stored: they have asked for nothing."""
    if not intent.can_post:
        return Reply()
    language = intent.chat_language or (intent.sender.language if intent.sender else "")
    chat = await services.directory.chat_at(intent.place, language)
    async with chat.lock:
        if chat.preferences.greeted:
            return Reply()
        await services.directory.prefer_in(chat, greeted=True)
    return Reply(page=welcome(chat.words, private=intent.place.private), audience=Audience.CHAT)
