"""What a score is worth between even teams, by a rough model, and so the odds on a raise."""

from itertools import product

import numpy as np

from engine.compiled import Floats, Ints
from engine.truco.fast import LADDERS, LAST_STEP
from engine.truco.variant import TARGET

ODDS_CLASSES = 12
_HANDS_AT_STEP = (0.6, 0.3, 0.08, 0.01, 0.01)
# The special hand: folded, played and won, played and lost.
_FOLDED, _WON, _LOST = 0.2, 0.47, 0.33


def _match_chances(stakes: tuple[int, ...], eleven: bool) -> Floats:
    chances = np.zeros((2 * TARGET, 2 * TARGET), np.float32)
    chances[TARGET:] = 1
    special = TARGET - stakes[0] if eleven else TARGET
    for ours, theirs in product(reversed(range(TARGET)), repeat=2):
        if ours >= special > theirs:
            folded, lost = (chances[ours, theirs + stake] for stake in stakes[:2])
            chance = _WON + _FOLDED * folded + _LOST * lost
        elif theirs >= special > ours:
            chance = 1 - chances[theirs, ours]
        else:
            chance = sum(
                share * (chances[ours + stake, theirs] + chances[ours, theirs + stake]) / 2
                for share, stake in zip(_HANDS_AT_STEP, stakes, strict=True)
            )
        chances[ours, theirs] = chance
    return chances


def _odds(chances: Floats, stakes: tuple[int, ...]) -> Ints:
    odds = np.zeros((TARGET, TARGET, LAST_STEP + 1), np.int64)
    for ours, theirs, step in product(range(TARGET), range(TARGET), range(LAST_STEP)):
        run, lost = (chances[ours, theirs + stake] for stake in stakes[step : step + 2])
        needed = (run - lost) / (chances[ours + stakes[step + 1], theirs] - lost)
        odds[ours, theirs, step] = np.clip(np.ceil(needed * 20), 0, ODDS_CLASSES - 1)
    return odds


# By ladder, whether the special hand is played, our score and theirs: our chance of the match.
MATCH_CHANCES = np.array([[_match_chances(s, eleven) for eleven in (False, True)] for s in LADDERS])
# The same, then by the step that a raise leaves: the chance of the hand, in twentieths, above
# which accepting is better than running.
ODDS = np.array(
    [
        [_odds(chances, stakes) for chances in tables]
        for tables, stakes in zip(MATCH_CHANCES, LADDERS, strict=True)
    ]
)
