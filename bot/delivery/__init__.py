"""Gets the newest screen to each message, inside each platform's limits."""
