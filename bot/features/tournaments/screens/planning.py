"""The organiser's pages for making the pairs and setting the start time."""

from datetime import datetime, time, timedelta
from functools import partial

from bot.chat.screen import Button, Screen, in_rows
from bot.features.tournaments.screens import presses
from bot.features.tournaments.screens.context import TournamentContext, paged
from bot.features.tournaments.screens.menu_frame import back, framed
from bot.features.tournaments.values import entries
from bot.features.tournaments.values.start_time import DAYS_AHEAD

PAIRS, DAY, HOUR, MINUTE = "pairs", "day", "hour", "minute"
_QUARTER = 15  # minutes
_SOON = 4  # so many of the next quarters of an hour take one press
_ON_A_PAGE = 9


def _pairs_page(context: TournamentContext, page: int) -> Screen:
    tournament, code = context.tournament, context.code
    buttons = [
        Button(context.person(person), presses.PairWhom(code, person, 0))
        for person in sorted(entries.alone(tournament), key=context.person)
    ]
    buttons += [
        Button(f"✂️ {context.short_names(pair)}", presses.Part(code, pair[0]))
        for pair in entries.pairs(tournament)
    ]
    shown, ways = paged(buttons, page, partial(presses.MenuPage, code, PAIRS), _ON_A_PAGE)
    said = [context.words("tournament-pairs-how"), context.words("tournament-partners-drawn")]
    return framed(context, said, (*in_rows(shown, 3), *ways, (back(context),)))


def partner_page(context: TournamentContext, person: int, page: int) -> Screen:
    code = context.code
    free = sorted(entries.possible_partners(context.tournament, person), key=context.person)
    shown, ways = paged(free, page, partial(presses.PairWhom, code, person), _ON_A_PAGE)
    names = [Button(context.person(other), presses.Pair(code, person, other)) for other in shown]
    said = [context.words("tournament-pairs-whom", name=context.person(person))]
    return framed(context, said, (*in_rows(names, 3), *ways, (back(context, PAIRS),)))


# Moments go by their minute since 1970, which is what a button carries.


def _day_page(context: TournamentContext, _: int) -> Screen:
    words, first = context.words, _first_quarter(context)
    soon = [_start_at(context, first + _QUARTER * n) for n in range(_SOON)]
    days = []
    for ahead in range(DAYS_AHEAD):
        midnight = _midnight(context, first * 60, ahead)
        press = presses.MenuPage(context.code, HOUR, midnight)
        days.append(Button(context.day(midnight * 60, "Ed"), press))
    by_hand = Button(words("button-tournament-no-time"), presses.StartAt(context.code, 0))
    last = (*[by_hand] * bool(context.tournament.starts_at), back(context))
    said = [words("tournament-time-how", city=context.city)]
    return framed(context, said, (tuple(soon), *in_rows(days, 4), last))


def _hour_page(context: TournamentContext, midnight: int) -> Screen:
    if not _is_near(context, midnight):
        return _day_page(context, 0)
    end = _midnight(context, midnight * 60, 1)
    # By label, since one hour comes twice on the night that the clocks go back.
    hours = {
        context.time(hour * 60): presses.MenuPage(context.code, MINUTE, hour)
        for hour in range(midnight, end, 60)
        if hour + 60 > _first_quarter(context)
    }
    buttons = [Button(label, press) for label, press in hours.items()]
    buttons.append(back(context, DAY)._replace(label="◀️"))
    return framed(context, [_which_time(context, midnight)], in_rows(buttons, 5))


def _minute_page(context: TournamentContext, hour: int) -> Screen:
    if not _is_near(context, hour):
        return _day_page(context, 0)
    quarters = range(max(hour, _first_quarter(context)), hour + 60, _QUARTER)
    buttons = in_rows([_start_at(context, minute) for minute in quarters])
    return framed(context, [_which_time(context, hour)], (*buttons, (back(context, DAY),)))


def _which_time(context: TournamentContext, minute: int) -> str:
    return context.words("tournament-time-which", day=context.day(minute * 60), city=context.city)


def _start_at(context: TournamentContext, minute: int) -> Button:
    return Button(context.time(minute * 60), presses.StartAt(context.code, minute))


def _first_quarter(context: TournamentContext) -> int:
    """The next that leaves a minute or more in which to press it."""
    return (int(context.now / 60 + 1) // _QUARTER + 1) * _QUARTER


def _midnight(context: TournamentContext, moment: float, days_later: int) -> int:
    day = datetime.fromtimestamp(moment, context.zone).date() + timedelta(days_later)
    return int(datetime.combine(day, time(), context.zone).timestamp() // 60)


def _is_near(context: TournamentContext, minute: int) -> bool:
    """A page that was left open may name a day that has gone."""
    today = _midnight(context, context.now, 0)
    return today <= minute < _midnight(context, context.now, DAYS_AHEAD + 1)


PAGES = {PAIRS: _pairs_page, DAY: _day_page, HOUR: _hour_page, MINUTE: _minute_page}
