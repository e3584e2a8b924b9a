"""Quick match: a table with whoever else is waiting, in any chat."""
