"""The live table: one web page and one socket, served from the bot's own process."""
