"""An entrant's own message: where they stand, and the one thing that they have to do."""

from functools import partial
from typing import NamedTuple

from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.features.tournaments.screens import presses
from bot.features.tournaments.screens.board import tables_button
from bot.features.tournaments.screens.context import TournamentContext, paged
from bot.features.tournaments.screens.listing import tie_line
from bot.features.tournaments.values import entries, latecomers
from bot.features.tournaments.values.progress import place_stands, system_of
from bot.features.tournaments.values.tournament import Tie, Tournament
from bot.screens.presses import ComeBack, ShowHand

CALL, PAUSED, BETWEEN = "call", "paused", "between"
LAST_CALL_HOURS = 3  # before a grace of days ends


class Situation(NamedTuple):
    kind: str
    detail: tuple[int, ...] = ()

    @property
    def news(self) -> str:
        """Names the note's state. A change posts it anew, with a sound; empty means edit it."""
        is_quiet = self.kind in ("entered", "ready", "seated", "outside", "late")
        return "" if is_quiet else str(tuple(self))


def situation_of(tournament: Tournament, paused: frozenset[str], person: int) -> Situation:
    if person in tournament.removed:
        return Situation("removed")
    if person not in tournament.entered:
        return Situation(_not_entered(tournament, person))
    if (number := tournament.open_tie_of(person)) is not None:
        tie = tournament.ties[number]
        if not tie.calling:
            return Situation(PAUSED if tie.table in paused else "seated", (number, tie.begun))
        kind = "ready" if person in tie.ready else CALL
        return Situation(kind, (number, tie.begun, _is_last_call(tournament, tie)))
    if tournament.over or tournament.champion is not None:
        return Situation("over")
    if (side := tournament.side_of(person)) is None:
        asking = entries.partner_requests(tournament, person)
        if asking:
            return Situation("asked", (asking[-1], *[1] * tournament.reminded))
        if tournament.reminded or tournament.start_missed:
            return Situation("start", (int(tournament.starts_at),))
        return Situation("entered")
    if place_stands(tournament, person):
        return Situation("done")
    system = system_of(tournament)
    if side in system.out(tournament):
        return Situation("out")
    if not (tournament.by_points or system.has_more_to_play(tournament, side)):
        return Situation("out")
    return Situation(BETWEEN, (len(tournament.ties_of(side)),))


def _not_entered(tournament: Tournament, person: int) -> str:
    if person in tournament.asking:
        return "late" if latecomers.openings(tournament) else "no-room"
    if person in dict(tournament.promised):
        return "promised"
    return "turned-away" if person in tournament.turned_away else "outside"


def _is_last_call(tournament: Tournament, tie: Tie) -> bool:
    return tournament.grace - tie.waited <= LAST_CALL_HOURS * 3600 < tournament.grace


def note_screen(context: TournamentContext, person: int) -> Screen:
    tournament, words, code = context.tournament, context.words, context.code
    kind, detail = situation_of(tournament, context.paused, person)
    if kind in (CALL, PAUSED, "ready", "seated"):
        said, first = _at_a_tie(context, person, kind, detail[0])
    elif kind in ("asked", "entered", "start"):
        said, first = _before_the_draw(context, person, detail[:1] * (kind == "asked"))
    elif person not in tournament.entered:
        said, first = [_from_outside(context, person, kind)], []
    else:
        said, first = _between_ties(context, person, kind), []
    if kind not in (PAUSED, "seated") and (table := tournament.table_of(person)):
        said.append(words("tournament-note-plays-on"))
        first.append(Button(words("button-my-hand"), ShowHand(table)))
    more = [Button(words("button-tournament-follow"), presses.Follow(code))]
    more += [tables_button(context)] * (bool(tournament.sides) and kind != CALL)
    if kind not in ("removed", "outside", "turned-away", "no-room", "over", "out", "done"):
        more.append(Button(words("button-tournament-withdraw"), presses.Leave(code, False)))
    buttons = (*in_rows(first, 1), *in_rows(more))
    silent = kind in (BETWEEN, "done")
    return Screen(lines(context.title, *said), buttons, silent=silent, secret=True)


def _at_a_tie(
    context: TournamentContext, person: int, kind: str, number: int
) -> tuple[list[str], list[Button]]:
    tournament, words = context.tournament, context.words
    tie, left = tournament.ties[number], context.grace_left(number)
    said = [f"{context.round(tie.round, tie.place)}: {context.meeting(tie)}"]
    if tournament.length > 1:
        match = sum(tie.wins) + tie.draws + 1
        wins = "–".join(map(str, tie.wins))
        said.append(words("tournament-note-match", match=match, of=tournament.length, wins=wins))
    if kind == PAUSED:
        back = Button(words("button-resume"), ComeBack(tie.table), style="good")
        return [*said, words("tournament-note-paused", grace=left)], [back]
    if kind == "seated":
        hand = Button(words("button-my-hand"), ShowHand(tie.table), style="primary")
        return [*said, words("tournament-note-seated")], [hand]
    if tie.again:
        said.append(words("tournament-note-again"))
    if person not in tie.ready:
        press = presses.Ready(context.code, number, tie.begun)
        ready = Button(words("button-tournament-ready"), press, style="good")
        return [*said, words("tournament-note-call", grace=left)], [ready]
    if awaited := tournament.awaited(tie):
        return [*said, words("tournament-note-ready", names=context.persons(awaited))], []
    return [*said, words("tournament-note-seated")], []


def _before_the_draw(
    context: TournamentContext, person: int, asking: tuple[int, ...]
) -> tuple[list[str], list[Button]]:
    tournament, words, code = context.tournament, context.words, context.code
    organiser = context.person(tournament.organiser)
    said = [words("tournament-note-entered", name=organiser)]
    if tournament.start_missed:
        said = [words("tournament-start-missed", name=organiser)]
    elif tournament.reminded:
        said = [words("tournament-starts-soon", time=context.time(tournament.starts_at))]
    elif context.start_line:
        said = [words("tournament-in"), context.start_line]
    if tournament.side_size == 1:
        return said, []
    buttons = [Button(words("button-tournament-partner"), presses.ListPartners(code, 0))]
    said.append(_partner_line(context, person))
    for suitor in asking:
        name = context.person(suitor)
        said.append(words("tournament-note-asked", name=name))
        label = words("button-tournament-agree", name=name)
        buttons.insert(0, Button(label, presses.ChoosePartner(code, suitor), style="good"))
    return said, buttons


def _from_outside(context: TournamentContext, person: int, kind: str) -> str:
    tournament, words = context.tournament, context.words
    if kind == "late":
        return words("tournament-note-late", name=context.person(tournament.organiser))
    if kind == "promised":
        side = dict(tournament.promised)[person]
        return words("tournament-note-promised", names=context.side(side))
    if kind == "no-room":
        return words(latecomers.why_no_room(tournament))
    if kind == "turned-away":
        return words("tournament-late-refused")
    if kind == "outside" and person in tournament.left:
        return words("tournament-left")
    return words("tournament-removed-you" if kind == "removed" else "tournament-not-entered")


def _between_ties(context: TournamentContext, person: int, kind: str) -> list[str]:
    tournament, words = context.tournament, context.words
    side = tournament.side_of(person)
    last = [tie for tie in tournament.ties_of(side) if tie.decision] if side is not None else []
    said = [f"{context.round(tie.round, tie.place)}: {tie_line(context, tie)}" for tie in last[-1:]]
    if kind == "over":
        return [*said, context.champion_line() or words(f"tournament-ended-{tournament.stage}")]
    return [*said, words(f"tournament-note-{kind}")]


def _partner_line(context: TournamentContext, person: int) -> str:
    tournament, words = context.tournament, context.words
    if partner := entries.partner_of(tournament, person):
        return words("tournament-note-partner", name=context.person(partner))
    wanted = dict(tournament.wishes).get(person)
    if wanted in entries.possible_partners(tournament, person):
        return words("tournament-note-asking", name=context.person(wanted or 0))
    return words("tournament-note-drawn")


def partners_page(context: TournamentContext, person: int, page: int) -> Screen:
    tournament, words, code = context.tournament, context.words, context.code
    free = sorted(entries.possible_partners(tournament, person), key=context.person)
    shown, ways = paged(free, page, partial(presses.ListPartners, code), 9)
    names = [Button(context.person(other), presses.ChoosePartner(code, other)) for other in shown]
    drawn = Button(words("button-tournament-drawn"), presses.ChoosePartner(code, 0))
    text = lines(
        context.title,
        _partner_line(context, person) if person in tournament.entered else None,
        words("tournament-partner-which" if free else "tournament-partner-nobody"),
    )
    back = Button(words("button-back"), presses.ShowNote(code))
    return Screen(text, (*in_rows(names, 3), *ways, (drawn, back)))


def leaving_page(context: TournamentContext) -> Screen:
    words, code = context.words, context.code
    stay = Button(words("button-back"), presses.ShowNote(code))
    leave = Button(words("button-tournament-withdraw"), presses.Leave(code, True), style="danger")
    return Screen(lines(context.title, bold(words("tournament-withdraw-sure"))), ((stay, leave),))
