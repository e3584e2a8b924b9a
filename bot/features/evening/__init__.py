"""A chat's evening: its open tables, today's results, and a call when a table opens."""
