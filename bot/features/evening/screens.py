"""/tables: what is open here, and what has been played today."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, tzinfo

from bot.base.plain import utf16_length
from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, bold, dotted, in_rows, lines
from bot.features.evening.today import Today
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.context import ROBOT, ScreenContext
from bot.screens.lobby_notices import mentions
from bot.screens.players import names_of
from bot.screens.status import title
from bot.tables.table import Phase, Table
from engine.game import sides_of
from storage.results import MatchRow

TABLES_SHOWN = 8
ROOM = 900  # of Discord's 2,000 characters, since escaping can double a name


class Watch(Press, verb="watch"):
    told: bool


def evening_screen(
    words: Words,
    zone: tzinfo,
    tables: Sequence[Table],
    people: Mapping[int, Person],
    today: Today,
    *,
    private: bool,
) -> Screen:
    names = names_of(words, {**people, **today.people}.values())
    shown = sorted(tables, key=lambda table: not _has_room(table))[:TABLES_SHOWN]
    listed = [_open_line(words, table, names) for table in shown]
    played = [_result_line(words, zone, *match, names) for match in today.matches]
    while utf16_length("".join(listed + played)) > ROOM:
        max(played, listed, key=len).pop()
    shown, more = shown[: len(listed)], len(tables) - len(listed)
    text = lines(
        bold(words("tables-open")),
        *(listed or [words("tables-none")]),
        words("tables-more", count=more) if more else None,
        "",
        bold(words("tables-today")),
        *(played or [words("tables-no-results")]),
        "…" if today.has_more or len(played) < len(today.matches) else None,
    )
    if private:
        hands = [_button(words("button-my-hand"), t, presses.ShowHand(t.code)) for t in shown]
        return Screen(text, in_rows(hands, 2))
    joins = [_button(words("button-join"), t, presses.Join(t.code)) for t in shown if _has_room(t)]
    # Everyone may see and press this page, so it cannot show one person's choice.
    watch = tuple(Button(words(f"button-watch-{told:d}"), Watch(told)) for told in (True, False))
    return Screen(text, (*in_rows(joins, 2), watch))


def _button(label: str, table: Table, press: Press) -> Button:
    return Button(f"{label} {table.code}", press, style="primary")


def _has_room(table: Table) -> bool:
    free = len(table.people) < len(table.seats) and not all(table.expected or [None])
    return free and not table.locked


def _open_line(words: Words, table: Table, names: Mapping[int, str]) -> str:
    if table.phase == Phase.LOBBY:
        state = words("tables-lobby", seated=len(table.seated), seats=len(table.seats))
    else:
        state = words("tables-paused" if table.paused else "tables-playing")
    who = ", ".join(names[person] for person in table.seated)
    return dotted([words(f"game-{table.game}"), "" if table.locked else table.code, state, who])


def _result_line(
    words: Words,
    zone: tzinfo,
    match: MatchRow,
    outcomes: Mapping[int, str],
    names: Mapping[int, str],
) -> str:
    sides = sides_of(len(match.lineup))
    won = {sides[seat] for seat, outcome in outcomes.items() if outcome == "win"}
    if not won and len(match.score) == 2 and "loss" in outcomes.values():  # to computers
        won = {0, 1} - {sides[seat] for seat, outcome in outcomes.items() if outcome == "loss"}
    order = sorted(set(sides), key=lambda side: (side not in won, -match.score[side]))

    def named(side: int) -> str:
        sitters = (p for seat, p in enumerate(match.lineup) if sides[seat] == side)
        return "🏆 " * (side in won) + ", ".join(names[p] if p else ROBOT for p in sitters)

    if len(order) == 2:
        first, second = order
        score = f"{named(first)} {match.score[first]}–{match.score[second]} {named(second)}"
    else:
        score = ", ".join(f"{named(side)} {match.score[side]}" for side in order)
    time = datetime.fromtimestamp(match.ended_at, zone).strftime("%H:%M")
    return dotted([f"{time} {words(f'game-{match.game}')}", score])


def table_opened(context: ScreenContext, watchers: Iterable[Person]) -> Screen:
    words, table = context.words, context.table
    said = words("watch-opened", host=context.person(table.host), table=title(context))
    join = Button(words("button-join"), presses.Join(table.code), style="primary")
    stop = Button(words("button-watch-0"), Watch(False))
    return Screen(lines(said, mentions(context, watchers)), ((join, stop),))
