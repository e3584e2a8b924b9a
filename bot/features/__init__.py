"""What spans tables: quick match, voice, erasure, moved chats and idle tables."""
