"""/stats: one game a page, so that it fits under its picture."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from bot.base.words import Words
from bot.chat.screen import Button, Chart, Screen, bold, dotted, in_rows, lines
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.players import day_text, names_of
from bot.standings.ratings import is_provisional
from bot.standings.stats import Meetings, Stats
from bot.standings.tallies import PEOPLE
from engine.players import LEVELS
from storage.boards import SETTLED_AFTER
from storage.careers import Tally


def stats_screen(
    words: Words,
    zone: tzinfo,
    person: Person,
    stats: Stats,
    partner: Person | None,
    met: tuple[Person, Meetings] | None,
    honours: Sequence[str],
    *,
    pictures: bool,
) -> Screen:
    """`partner` is None where their best partner may not be named; `met` is with the asker."""
    names = names_of(words, filter(None, {person, partner, met[0] if met else None}))
    tally, name = stats.tallies[stats.game], names[person.id]
    others = {game: tally for game, tally in stats.tallies.items() if game != stats.game}
    text = lines(
        bold(words("stats-title", name=name, game=words(f"game-{stats.game}"))),
        _rating(words, stats),
        _results(words, tally),
        words("stats-streaks", now=tally["streak"], best=tally["best_streak"]),
        *honours,
        "",
        *(_meetings(words, names[met[0].id], name, met[1]) if met else ()),
        "",
        *_opponents(words, tally),
        _partner(words, stats, names[partner.id] if partner else words("hidden-player")),
        "",
        *SCREENS[stats.game].statistics(words, tally),
        "",
        *(f"{words(f'game-{game}')}: {_results(words, other)}" for game, other in others.items()),
    )
    buttons = [Button(words(f"game-{game}"), presses.ShowStats(person.id, game)) for game in others]
    return Screen(text, in_rows(buttons), _chart(words, zone, name, stats) if pictures else None)


def namesakes_screen(words: Words, people: Sequence[tuple[Person, Stats]]) -> Screen:
    names = names_of(words, (person for person, _ in people))
    buttons = [
        Button(
            dotted([names[person.id], words(f"game-{stats.game}"), str(stats.rating)]),
            presses.ShowStats(person.id, stats.game),
        )
        for person, stats in people
    ]
    return Screen(lines(words("stats-which")), in_rows(buttons, 2))


def _rating(words: Words, stats: Stats) -> str | None:
    if stats.rating is None:
        return None
    rating = words("stats-rating", rating=str(stats.rating))
    if is_provisional(stats.tallies[stats.game]["matches"]):
        rating += f" ({words('stats-provisional')})"
    if stats.place is None:
        return rating
    return dotted([rating, words("stats-rank", rank=stats.place[0], people=stats.place[1])])


def _results(words: Words, tally: Tally) -> str:
    kinds = {"wins": "win", "draws": "draw", "losses": "loss"}
    counts = ", ".join(words(f"stats-{key}", count=tally[kind]) for key, kind in kinds.items())
    return dotted([words("stats-matches", count=tally["matches"]), counts])


def _meetings(words: Words, asker: str, name: str, met: Meetings) -> Iterator[str]:
    if met.ahead or met.behind or met.level:
        text = words("stats-head-to-head", asker=asker, won=met.ahead, lost=met.behind, name=name)
        yield dotted([text, words("stats-draws", count=met.level) if met.level else ""])
    if met.together:
        yield words("stats-together", asker=asker, won=met.won_together, played=met.together)


def _opponents(words: Words, tally: Tally) -> Iterator[str]:
    for kind in (PEOPLE, *LEVELS):
        if played := tally[f"{kind}.matches"]:
            text = words("stats-against", opponents=kind, won=tally[f"{kind}.win"], played=played)
            draws = tally[f"{kind}.draw"]
            yield f"{text}, {words('stats-draws', count=draws)}" if draws else text


def _partner(words: Words, stats: Stats, name: str) -> str | None:
    if stats.partnership is None:
        return None
    by_hands = SCREENS[stats.game].pairs_change_each_hand
    return words(
        "stats-partner-by-hands" if by_hands else "stats-partner",
        name=name,
        won=stats.partnership.won,
        played=stats.partnership.played,
    )


def _chart(words: Words, zone: tzinfo, name: str, stats: Stats) -> Chart:
    charted = len(stats.course) - 1
    left_out = stats.tallies[stats.game]["matches"] - charted
    first, last = (day_text(words, zone, stats.course[end][0]) for end in (0, -1))
    return Chart(
        title=dotted([name, words(f"game-{stats.game}")]),
        subtitle=words("chart-span", count=charted),
        ratings=tuple(rating for _, rating in stats.course),
        first_day="" if first == last else first,
        last_day=last,
        provisional=max(0, SETTLED_AFTER - left_out),
    )
