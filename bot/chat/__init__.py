"""The terms that all platforms share: addresses, intents, replies, screens and scenes."""
