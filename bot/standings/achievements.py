"""Every achievement: those of a career, then each game's own."""

from dataclasses import replace

from bot.standings.awards import Achievement, in_a_career
from bot.standings.games import STATS

_OF_A_CAREER = (
    Achievement("first-win", in_a_career("win")),
    Achievement("five-in-a-row", in_a_career("streak"), 5, keeps_best=False),
    Achievement("a-hundred-matches", in_a_career("matches"), 100),
)
_OF_GAMES = dict.fromkeys(each for stats in STATS.values() for each in stats.achievements)

ACHIEVEMENTS = _OF_A_CAREER + tuple(
    replace(each, games=tuple(game for game in STATS if each in STATS[game].achievements))
    for each in _OF_GAMES
)
