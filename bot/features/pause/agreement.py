"""What everyone present may agree on in mid-match: a pause, or another clock."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.tables import seating
from bot.tables.notes import Pause, Proposal
from bot.tables.table import Phase, Table
from bot.tables.timing import CLOCKS, LONG_PAUSE, SHORT_PAUSE

PAUSES_A_MATCH = 3
MOVES_TO_ANSWER_IN = 6


def offered(table: Table, person: int) -> list[Proposal]:
    """What this person may propose."""
    _require_voice(table, person)
    if len(table.present) < 2:
        raise Refusal("agree-alone")
    clocks = sorted(set(CLOCKS) - {table.clock}, key=lambda clock: (not clock, clock))
    proposals = [Proposal("clock", clock, (person,)) for clock in clocks]
    if table.pause or table.pauses >= PAUSES_A_MATCH:
        return proposals
    return [Proposal("pause", LONG_PAUSE if table.slow else SHORT_PAUSE, (person,)), *proposals]


def propose(table: Table, person: int, what: str, seconds: int) -> Table:
    """To propose what has been proposed is to agree to it."""
    wanted = [p for p in offered(table, person) if (p.what, p.seconds) == (what, seconds)]
    if not wanted:
        spent = what == "pause" and table.pauses >= PAUSES_A_MATCH
        raise Refusal("agree-no-pauses", limit=PAUSES_A_MATCH) if spent else Refusal("agree-gone")
    if table.proposal is None:
        return replace(table, proposal=wanted[0])
    if (table.proposal.what, table.proposal.seconds) != (what, seconds):
        raise Refusal("agree-one-at-a-time")
    return answer(table, person, what, seconds, yes=True)


def answer(table: Table, person: int, what: str, seconds: int, *, yes: bool) -> Table:
    _require_voice(table, person)
    proposal = table.proposal
    if proposal is None or (proposal.what, proposal.seconds) != (what, seconds):
        raise Refusal("agree-gone")
    agreed = replace(proposal, agreed=_with(proposal.agreed, person))
    return replace(table, proposal=agreed if yes else None)


def ready(table: Table, person: int) -> Table:
    """A pause ends early only for everyone, or its end could catch somebody away."""
    if table.pause is None:
        return table
    return replace(table, pause=replace(table.pause, ready=_with(table.pause.ready, person)))


def after_a_move(table: Table, person: int) -> Table:
    """To play on and on without answering is to say no."""
    proposal = table.proposal
    if proposal is None or person in proposal.agreed:
        return table
    proposal = replace(proposal, passed_over=proposal.passed_over + 1)
    return replace(table, proposal=proposal if proposal.passed_over < MOVES_TO_ANSWER_IN else None)


def settled(table: Table) -> Table:
    """Carries out what everyone present wants. Somebody's leaving can bring that about too."""
    proposal, present = table.proposal, set(table.present)
    if not (proposal or table.pause):
        return table
    if table.phase != Phase.PLAYING:
        return replace(table, proposal=None, pause=None)
    if table.pause and present <= set(table.pause.ready):
        table = replace(table, pause=None)
    if proposal is None or (len(present) > 1 and not present <= set(proposal.agreed)):
        return table
    table = replace(table, proposal=None)
    if len(present) < 2:
        return table
    if proposal.what == "clock":
        return replace(table, clock=proposal.seconds)
    return replace(table, pause=Pause(proposal.seconds), pauses=table.pauses + 1)


def _require_voice(table: Table, person: int) -> None:
    seating.require_open(table)
    seating.require_ordinary(table)
    seating.require_seat(table, person)
    if table.phase != Phase.PLAYING:
        raise Refusal("not-started")
    if person not in table.present:
        raise Refusal("agree-away")


def _with(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    return people if person in people else (*people, person)
