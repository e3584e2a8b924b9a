"""Voice at a table: a channel on Discord, and voice notes passed on in Telegram."""
