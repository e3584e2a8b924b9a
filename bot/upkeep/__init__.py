"""What goes on between requests: idle tables, lobbies, erasure, moved chats and old data."""
