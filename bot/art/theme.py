"""The colours of the table and of the words on it."""

from bot.art.sprite import Colour

CREAM: Colour = (255, 248, 230)
MUTED: Colour = (190, 205, 198)
GOLD: Colour = (255, 212, 92)
DARK: Colour = (38, 26, 12)
FELT_SHADOW: Colour = (8, 48, 32)

BRASS = "#ffd45c"
ROOM = "#11191c"
PANEL = "#222f34"
PLATE = "#0c211c"
PLATE_EDGE = "#4d7c69"
TEAMS = ("#3f9bff", "#ff9124")
