"""The four Fanti, on foot."""

from bot.art.decks import people
from bot.art.decks.italian_courts import heads
from bot.art.decks.italian_courts.figure import (
    arm,
    cuirass,
    doublet,
    facing_left,
    ground,
    held,
    leg,
)
from bot.art.decks.italian_suits import sword
from bot.art.decks.paper import (
    BLUE,
    BROWN,
    DARK_BROWN,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_GREEN,
    RED,
    WHITE,
    leaf,
)
from bot.art.svg import at, cord, disc, line, shape


def _coins() -> str:
    """At ease, legs crossed, showing off his coin."""
    return (
        ground()
        + shape("M66,98 H100 L90,186 Q64,204 36,198 C38,160 46,118 66,98Z", DARK_RED)
        + leg(WHITE, (96, 182), (94, 228), (90, 279), (108, 283))
        + leg(WHITE, (74, 182), (84, 228), (116, 268), (116, 286))
        + at(86, 96, doublet(GOLD, BLUE, 88), turn=2)
        + arm(GOLD, BLUE, (60, 108), (38, 134), (64, 152))
        + people.fist(64, 152)
        + arm(GOLD, BLUE, (112, 109), (136, 140), (154, 118))
        + at(87, 69, people.youth(BROWN, GOLD, BLUE), scale=1.12, turn=-7)
        + held("d", (154, 116), 1.2)
    )


def _cups() -> str:
    """A cupbearer on his way to the table."""
    return facing_left(
        ground(),
        shape("M84,96 C50,100 40,150 18,178 C34,176 40,196 70,184Z", DARK_GREEN),
        leg(WHITE, (76, 186), (68, 232), (42, 268), (52, 284)),
        leg(WHITE, (90, 186), (108, 228), (116, 279), (135, 280)),
        arm(RED, GREEN, (102, 110), (118, 150), (152, 152)),
        at(82, 96, doublet(RED, GREEN, 104)),
        arm(RED, GREEN, (62, 109), (58, 144), (88, 132)),
        people.fist(88, 132),
        at(84, 68, heads.profile("#d9a03c"), heads.beret(RED, GREEN), scale=1.14),
        held("h", (154, 150), 1.28),
    )


def _swords() -> str:
    """A sentry with his sword grounded, holding up a sprig."""
    sprig = line("M0,8 V-30", 2) + "".join(
        at(0, y, leaf(fill), turn=turn, scale=0.85)
        for y, fill, turn in (
            (-8, GREEN, 42),
            (-16, PALE_GREEN, -42),
            (-24, PALE_GREEN, 36),
            (-30, GREEN, -6),
        )
    )
    return (
        ground()
        + leg(RED, (102, 178), (95, 228), (90, 279), (72, 284))
        + leg(RED, (124, 178), (133, 228), (140, 279), (158, 284))
        + at(113, 96, doublet(BLUE, GOLD, 90), cuirass())
        + arm(BLUE, BLUE, (87, 108), (66, 134), (42, 136))
        + arm(BLUE, BLUE, (139, 108), (156, 144), (173, 122))
        + at(113, 68, people.bobbed("#3c302e"), heads.helmet(RED), scale=1.12)
        + at(173, 118, sprig)
        + people.fist(173, 122)
        + at(42, 197, sword(), scale=1.62, turn=180)
        + people.fist(42, 137)
    )


def _batons() -> str:
    """A woodsman striding off with his bag and cudgel."""
    return (
        ground()
        + leg(GOLD, (112, 182), (98, 230), (76, 275), (90, 285))
        + leg(GOLD, (126, 182), (150, 222), (146, 278), (165, 283))
        + arm(GREEN, RED, (147, 112), (170, 140), (142, 156))
        + at(125, 98, doublet(GREEN, RED, 86), turn=4)
        + people.fist(143, 156)
        + cord("M140,104 L104,166", 3, BROWN)
        + shape("M90,164 H114 C120,192 84,192 90,164Z", BROWN)
        + disc(102, 172, 2.6, GOLD, 1)
        + at(128, 70, heads.profile(DARK_BROWN), heads.brimmed_hat(GREEN, RED), scale=1.14)
        + arm(GREEN, RED, (101, 110), (88, 148), (62, 176))
        + held("c", (60, 178), 1.32, -12)
    )


FANTI = {"d": _coins, "h": _cups, "s": _swords, "c": _batons}
