"""I'm next: a queue at a full table, where the winners stay."""
