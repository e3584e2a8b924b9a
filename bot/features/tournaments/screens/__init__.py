"""A tournament's message, each entrant's own, and the organiser's menu."""
