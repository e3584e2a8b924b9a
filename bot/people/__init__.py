"""The people and chats that the bot knows."""
