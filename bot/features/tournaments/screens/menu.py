"""The organiser's menu, which a chat's admins have too."""

from collections.abc import Callable
from functools import partial

from bot.chat.press import spelled
from bot.chat.screen import Button, Screen, in_rows, lines
from bot.features.tournaments.screens import planning, presses
from bot.features.tournaments.screens.context import TournamentContext, paged
from bot.features.tournaments.screens.menu_frame import MAIN, back, framed, turn_to
from bot.features.tournaments.values import choices, undoing
from bot.features.tournaments.values.tournament import Stage
from bot.screens.games import SCREENS
from bot.screens.options import RULE_SET, offered_at, option_label, rule_set_of
from bot.tables.setup import new_table

RULES, CLOSED = "rules", "closed"


def menu_page(context: TournamentContext, name: str, number: int = 0) -> Screen:
    """A page that no longer applies gives the main one."""
    tournament = context.tournament
    pages: dict[str, Callable[[TournamentContext, int], Screen]] = {
        "people": _people,
        "ties": _ties,
        "cancel": _cancel,
    }
    if tournament.stage == Stage.ENTRIES:
        pages |= {RULES: _rules, **planning.PAGES}
    if number in tournament.entered:
        pages["remove"] = _remove
    if number in dict(tournament.open_ties):
        pages["award"] = _award
    if tournament.over and name != CLOSED and undoing.can_undo(tournament):
        return _main(context, 0)
    if name == CLOSED or tournament.over:
        return Screen(lines(context.title, context.words("tournament-menu-closed")))
    return pages.get(name, _main)(context, number)


def page_with(option: str) -> str:
    return MAIN if option in (*choices.OWN_CHOICES, "players") else RULES


def _main(context: TournamentContext, _: int) -> Screen:
    tournament, words = context.tournament, context.words
    deeds = [
        turn_to(context, "button-tournament-remove", "people"),
        turn_to(context, "button-tournament-cancel", "cancel"),
    ]
    done = turn_to(context, "button-host-done", CLOSED)._replace(style="primary")
    last, undo = _last_ruling(context)
    if tournament.over:
        return framed(context, last, ((*undo, done),))
    if tournament.stage != Stage.ENTRIES:
        award = turn_to(context, "button-tournament-award", "ties")
        said = [words("tournament-menu-playing"), *last]
        return framed(context, said, in_rows([*undo, award, *deeds, done], 1))
    swiss = tournament.format == "swiss"
    names = ["game", "players", "format", *["rounds"] * swiss, "length", "grace", "fill"]
    options = [_option(context, name) for name in names]
    options.append(turn_to(context, "button-tournament-rules", RULES))
    plans = [turn_to(context, "button-tournament-time", planning.DAY)]
    plans += [turn_to(context, "button-tournament-pairs", planning.PAIRS)] * (
        tournament.side_size > 1
    )
    about = words(f"tournament-about-{tournament.format}")
    said = [about, *filter(None, [context.start_line]), *last, words("tournament-menu-how")]
    # Discord takes five rows.
    return framed(context, said, (*in_rows(options, 3), (*plans, *undo), (*deeds, done)))


def _last_ruling(context: TournamentContext) -> tuple[list[str], list[Button]]:
    """What Undo would take back, and its button."""
    tournament, words, ruling = context.tournament, context.words, context.tournament.ruling
    if ruling is None or not undoing.can_undo(tournament):
        return [], []
    if ruling.person is not None:
        said = words("tournament-undo-removal", name=context.person(ruling.person))
    else:
        said = words(
            "tournament-undo-award", meeting=context.meeting(tournament.ties[ruling.tie or 0])
        )
    return [said], [
        Button(words("button-tournament-undo"), presses.Undo(context.code, ruling.serial))
    ]


def _rules(context: TournamentContext, _: int) -> Screen:
    tournament = context.tournament
    table = new_table(tournament.game, tournament.setup, tournament.organiser)
    sets = [
        Button(
            f"📜 {context.words(f'rule-set-{name}')}", presses.Choose(context.code, RULE_SET, name)
        )
        for name in SCREENS[tournament.game].rule_sets
        if name != rule_set_of(table)
    ]
    names = [name for name in offered_at(table) if name not in ("players", "series")]
    options = [_option(context, name) for name in names]
    buttons = [*options, back(context)]
    rows = (*in_rows(sets, 5), *in_rows(buttons, 2 if len(buttons) <= 8 else 3))
    return framed(context, [context.words("tournament-menu-how")], rows)


def _people(context: TournamentContext, page: int) -> Screen:
    everyone = sorted(context.tournament.entered, key=context.person)
    shown, ways = paged(everyone, page, partial(presses.MenuPage, context.code, "people"), 9)
    names = [Button(context.person(p), presses.MenuPage(context.code, "remove", p)) for p in shown]
    rows = (*in_rows(names, 3), *ways, (back(context),))
    return framed(context, [context.words("tournament-remove-whom")], rows)


def _remove(context: TournamentContext, person: int) -> Screen:
    words, name = context.words, context.person(person)
    press = presses.Remove(context.code, person)
    remove = Button(words("button-tournament-remove"), press, style="danger")
    return framed(context, [words("tournament-remove-sure", name=name)], ((back(context), remove),))


def _ties(context: TournamentContext, page: int) -> Screen:
    to_page = partial(presses.MenuPage, context.code, "ties")
    shown, ways = paged(list(context.tournament.open_ties), page, to_page, 6)
    ties = [
        Button(context.label(*tie.sides), presses.MenuPage(context.code, "award", number))
        for number, tie in shown
    ]
    rows = (*in_rows(ties, 1 if len(ties) <= 3 else 2), *ways, (back(context),))
    return framed(context, [context.words("tournament-award-which")], rows)


def _award(context: TournamentContext, number: int) -> Screen:
    tie = context.tournament.ties[number]
    sides = [
        Button(context.label(side), presses.Award(context.code, number, side), style="danger")
        for side in tie.sides
        if side is not None
    ]
    said = [context.meeting(tie), context.words("tournament-award-whom")]
    return framed(context, said, in_rows([*sides, back(context)], 1))


def _cancel(context: TournamentContext, _: int) -> Screen:
    words = context.words
    cancel = Button(words("button-tournament-cancel"), presses.Cancel(context.code), style="danger")
    return framed(context, [words("tournament-cancel-sure")], ((back(context), cancel),))


def _option(context: TournamentContext, name: str) -> Button:
    """It names the value that it sets, so that pressing it twice changes nothing more."""
    tournament, words = context.tournament, context.words
    value = choices.chosen(tournament, name)
    if name == "game":
        label = words(f"game-{value}")
    elif name == "grace":
        label = words("tournament-grace", grace=context.grace)
    elif name in ("rounds", "length"):
        label = words(f"tournament-{name}", value=value)
    elif page_with(name) == MAIN:
        label = words(f"tournament-{name}-{value}")
    else:
        label = option_label(words, new_table(tournament.game, tournament.setup, 0), name)
    setting = presses.Choose(context.code, name, spelled(choices.following(tournament, name)))
    return Button(label, setting)
