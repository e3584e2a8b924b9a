"""Which message shows what, and what each table has on screen."""
