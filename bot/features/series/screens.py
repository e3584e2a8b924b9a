"""The tally of a run of rematches, and how a series stands."""

from bot.chat.press import Press
from bot.chat.screen import Button, dotted
from bot.features.series.scoring import PAUSE, brought_to, is_counting_down
from bot.screens.context import ScreenContext
from bot.tables.notes import SeriesScore
from bot.tables.table import Phase


class Stop(Press, verb="series-stop"):
    code: str


def stop_button(context: ScreenContext) -> list[Button]:
    stop = Button(context.words("button-series-stop"), Stop(context.table.code))
    return [stop] if is_counting_down(context.table) else []


def tally_lines(context: ScreenContext) -> list[str]:
    """For a lobby and for a result. One match alone is no tally."""
    table, words = context.table, context.words
    if table.phase == Phase.PLAYING:
        return []
    in_lobby = table.phase == Phase.LOBBY
    tally = brought_to(table) if in_lobby else table.tally
    if tally is None or tally.played < (1 if in_lobby or tally.series > 1 else 2):
        return []
    score = _score(context, tally)
    if tally.series == 1:
        return [words("tally", score=score)]
    said = [words("series-score", matches=tally.series, score=score)]
    if tally.champion is not None:
        said.append(words("series-won", names=_side(context, tally, tally.champion)))
    elif tally.next_at:
        said.append(words("series-next", seconds=PAUSE))
    elif tally.stopped_by:
        said.append(words("series-stopped", name=context.person(tally.stopped_by)))
    return said


def _score(context: ScreenContext, tally: SeriesScore) -> str:
    sides = sorted(range(len(tally.wins)), key=lambda side: -tally.wins[side])
    names, wins = [_side(context, tally, side) for side in sides], sorted(tally.wins, reverse=True)
    if len(sides) == 2:
        return f"{names[0]} {wins[0]}–{wins[1]} {names[1]}"
    return dotted(f"{name} {count}" for name, count in zip(names, wins, strict=True) if count)


def _side(context: ScreenContext, tally: SeriesScore, side: int) -> str:
    """By those who began the match, and in a lobby by those whom it expects."""
    names = (
        context.person(person) if person and person in context.public.people else context.name(seat)
        for seat, person in enumerate(tally.lineup)
        if context.sides[seat] == side
    )
    return context.listed(names)
