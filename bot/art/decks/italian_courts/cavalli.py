"""The four Cavalli, on horseback."""

from bot.art.decks import people
from bot.art.decks.italian_courts import heads
from bot.art.decks.italian_courts.figure import (
    arm,
    doublet,
    facing_left,
    flipped,
    ground,
    held,
    leg,
)
from bot.art.decks.italian_courts.horse import Coat, Gait, horse
from bot.art.decks.paper import (
    BLUE,
    BROWN,
    DARK_BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_BLUE,
    RED,
    WHITE,
)
from bot.art.svg import at, cord, disc, line, shape

_WALK = Gait(
    near=(((58, 204), (48, 246), (50, 274)), ((140, 204), (172, 210), (166, 236))),
    far=(((68, 204), (74, 246), (88, 272)), ((132, 208), (130, 246), (129, 274))),
)
_BOW = Gait(
    near=(((58, 204), (52, 246), (56, 275)), ((136, 206), (136, 246), (135, 275))),
    far=(((66, 204), (70, 244), (76, 271)), ((140, 204), (154, 240), (164, 268))),
    neck=17,
    head=14,
)
_REAR = Gait(
    near=(((60, 208), (58, 246), (72, 270)), ((134, 180), (166, 180), (160, 206))),
    far=(((62, 208), (42, 244), (50, 268)), ((134, 174), (162, 156), (174, 176))),
    pitch=-20,
    neck=20,
)
_GALLOP = Gait(
    near=(((58, 206), (46, 246), (34, 272)), ((138, 198), (168, 214), (150, 234))),
    far=(((66, 206), (68, 248), (64, 275)), ((138, 194), (168, 192), (175, 217))),
    pitch=-7,
    neck=10,
    head=-2,
)


def _rider(coat: str, trim: str, hose: str, boot: str = DARK_BROWN) -> str:
    """Seated at the origin, without head or arms."""
    return leg(hose, (0, 0), (20, 22), (10, 62), (26, 67), boot) + at(
        0, -72, doublet(coat, trim, 78), scale=0.88
    )


def _scimitar() -> str:
    """Held at the origin, point up."""
    blade = "M5,-11 C0,-36 2,-54 13,-70 L9,-75 L25,-98 C-12,-84 -18,-46 -6,-11Z"
    return (
        shape(blade, BLUE, 1.7)
        + shape("M-1,-12 C-8,-44 -4,-72 20,-95 C-11,-82 -16,-46 -5,-12Z", PALE_BLUE, 0)
        + cord("M0,-8 V10", 5.4, RED)
        + cord("M-15,-6 Q-10,-13 0,-11 Q10,-9 15,-16", 3.8, GOLD)
        + disc(1, 13, 4.4, GOLD, 1.4)
    )


def _coins() -> str:
    """At a walk, the coin held high behind him."""
    return facing_left(
        ground(),
        horse(Coat(WHITE, "#cfc8bd", DARK_GOLD, BLUE), _WALK),
        shape("M78,104 C62,122 60,150 46,170 Q66,178 84,166Z", DARK_RED),
        at(94, 170, _rider(GOLD, BLUE, WHITE)),
        line("M173,148 Q150,168 128,150", 2, DARK_RED),
        arm(GOLD, BLUE, (112, 111), (114, 138), (130, 150)),
        people.fist(130, 150),
        arm(GOLD, BLUE, (74, 110), (52, 134), (42, 110)),
        at(96, 74, people.youth(BROWN, GOLD, WHITE)),
        held("d", (42, 106), 1.08),
    )


def _cups() -> str:
    """Drinking a health, while his horse bows."""
    return (
        ground()
        + horse(Coat("#e3b877", "#b98a4a", DARK_BROWN, GREEN), _BOW)
        + shape("M78,102 C50,110 48,150 32,178 Q60,190 84,170Z", DARK_GREEN)
        + at(90, 170, _rider(RED, GOLD, WHITE))
        + arm(RED, GREEN, (109, 110), (134, 112), (154, 86))
        + arm(RED, GREEN, (70, 111), (54, 138), (76, 150))
        + people.fist(76, 150)
        + at(91, 74, heads.profile(DARK_BROWN), heads.brimmed_hat(RED, WHITE), turn=3)
        + held("h", (155, 82), 1.15)
    )


def _swords() -> str:
    """The Moor, in a turban, his scimitar raised on a rearing horse."""
    skin = "#c68a58"
    rearing = (
        horse(Coat("#d3d8de", "#9ba4b0", "#454a55", RED), _REAR)
        + at(82, 164, _rider(BLUE, GOLD, WHITE, RED))
        + cord("M67,143 Q82,147 97,143", 6, RED)
        + line("M168,128 Q146,152 116,144", 2, DARK_RED)
        + arm(BLUE, BLUE, (100, 105), (102, 132), (118, 144))
        + people.fist(118, 144, skin)
        + arm(BLUE, BLUE, (62, 104), (42, 134), (30, 112))
        + at(84, 68, heads.moor(skin), scale=1.05)
        + at(30, 110, _scimitar(), scale=1.04)
        + people.fist(30, 110, skin)
    )
    return ground() + facing_left(at(5, 14, rearing, scale=0.975))


def _batons() -> str:
    """At a gallop, looking back, his cudgel at the ready."""
    return (
        ground()
        + horse(Coat("#b8713a", "#86491f", "#3c261a", RED), _GALLOP)
        + at(92, 168, _rider(GREEN, RED, GOLD), turn=5)
        + line("M176,141 Q154,164 130,148", 2, DARK_RED)
        + arm(GREEN, RED, (115, 111), (116, 138), (132, 148))
        + people.fist(132, 148)
        + arm(GREEN, RED, (77, 107), (66, 140), (44, 160))
        + at(99, 72, flipped(heads.profile("#c9792c"), heads.beret(GREEN, RED)), scale=1.04)
        + held("c", (42, 160), 1.12, -5)
    )


CAVALLI = {"d": _coins, "h": _cups, "s": _swords, "c": _batons}
