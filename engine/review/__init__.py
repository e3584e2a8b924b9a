"""Reviews a match: what each decision gave up, and how much of the result was luck."""
