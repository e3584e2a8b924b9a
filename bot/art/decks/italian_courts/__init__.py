"""The Fante, the Cavallo and the Re: twelve whole figures, each in a pose of his own.

Whatever the pose, a rank keeps its outline (slim on foot, mounted, crowned in a wide mantle) and a
suit its colour, with the emblem held clear of the body: that is all that a phone shows of them.
"""

from bot.art.decks.italian_courts.cavalli import CAVALLI
from bot.art.decks.italian_courts.fanti import FANTI
from bot.art.decks.italian_courts.kings import KINGS

COURTS = {"J": FANTI, "Q": CAVALLI, "K": KINGS}
