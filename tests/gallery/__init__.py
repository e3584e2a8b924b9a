"""Pictures of the decks and of real screens, for the docs and for looking over."""
