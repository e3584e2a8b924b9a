"""Runs computer players off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random

import structlog

from engine.game import Action, Player, View
from engine.players import computer

log = structlog.get_logger()

SIMPLER_LEVEL = "normal"
PATIENCE = 5.0  # real seconds, whatever the table's clock


class Thinker:
    def __init__(self, rng: Random, players: Callable[[str, str], Player] = computer) -> None:
        self._rng = rng
        self.players = players
        self.patience = PATIENCE
        self._workers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="think")
        # Its own thread, so that it is free when the others are stuck.
        self._reserve = ThreadPoolExecutor(max_workers=1, thread_name_prefix="think-simply")

    def close(self) -> None:
        for pool in (self._workers, self._reserve):
            pool.shutdown(wait=False, cancel_futures=True)

    async def choose(self, view: View, level: str) -> Action:
        """A legal action, always: if a player fails or takes too long, a simpler one moves."""
        loop, seed = asyncio.get_running_loop(), self._rng.getrandbits(64)
        for pool, player in ((self._workers, level), (self._reserve, SIMPLER_LEVEL)):
            try:
                thinking = loop.run_in_executor(pool, self._think, view, player, seed)
                action = await asyncio.wait_for(thinking, self.patience)
            except Exception as error:
                cause = type(error).__name__  # its text may name cards
            else:
                if action in view.legal:
                    return action
                cause = "an illegal move"
            log.warning("a computer player failed", game=view.game, player=player, cause=cause)
        return view.legal[0]

    def _think(self, view: View, level: str, seed: int) -> Action:
        return self.players(view.game, level)(view, Random(seed))
