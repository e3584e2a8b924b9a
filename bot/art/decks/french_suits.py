"""The four French pips, 60 across, drawn round the origin."""

from bot.art.svg import shape

INKS = {"d": "#d21f2b", "h": "#d21f2b", "s": "#1b1b26", "c": "#1b1b26"}
OUTLINES = {
    "d": "M0,-33 Q11,-14 26,0 Q11,14 0,33 Q-11,14 -26,0 Q-11,-14 0,-33Z",
    "h": "M0,30 C-8,16 -29,4 -29,-13 C-29,-32 -5,-34 0,-15 C5,-34 29,-32 29,-13 C29,4 8,16 0,30Z",
    "s": (
        "M0,-33 C8,-18 28,-8 28,7 C28,22 10,25 3,14 Q4,26 12,31 H-12 Q-4,26 -3,14 "
        "C-10,25 -28,22 -28,7 C-28,-8 -8,-18 0,-33Z"
    ),
    "c": (
        "M5,-4 A14,14 0 1 1 2.6,11 Q3,26 12,31 H-12 Q-3,26 -2.6,11 A14,14 0 1 1 -5,-4 "
        "A14,14 0 1 1 5,-4Z"
    ),
}


def pip(suit: str) -> str:
    return shape(OUTLINES[suit], INKS[suit], 0)
