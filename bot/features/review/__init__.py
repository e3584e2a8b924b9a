"""The review of a finished match: its mistakes, its luck, and every card face up."""
