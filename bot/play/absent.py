"""The move that a computer makes in the name of a person who is not there."""

from dataclasses import replace

from bot.play.thinker import SIMPLER_LEVEL, Thinker
from engine.game import Action, View

PASS = "pass"
# A raise stakes more than the person chose to, and a swap shows one of their cards.
_THEIRS_TO_CHOOSE = ("raise", "swap")


def is_modest(view: View, action: Action) -> bool:
    """Whether it neither raises, bids nor shows a card."""
    return action == PASS if PASS in view.legal else action not in _THEIRS_TO_CHOOSE


async def modest_move(thinker: Thinker, view: View, level: str) -> Action:
    if PASS in view.legal:
        return PASS
    action = await thinker.choose(view, level)
    if is_modest(view, action):
        return action
    legal = tuple(action for action in view.legal if is_modest(view, action))
    return await thinker.choose(replace(view, legal=legal), SIMPLER_LEVEL)
