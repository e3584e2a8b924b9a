"""The terminal: a private chat with one person."""
