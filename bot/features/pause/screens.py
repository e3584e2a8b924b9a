"""Proposing a pause or another clock, answering, and the pause itself."""

from collections.abc import Iterable

from babel.dates import format_timedelta

from bot.chat.press import Press
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.features.pause.agreement import PAUSES_A_MATCH
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.tables.notes import Proposal


class ShowProposals(Press, verb="proposals"):
    code: str


class Propose(Press, verb="propose"):
    code: str
    what: str
    seconds: int


class Answer(Press, verb="agree"):
    code: str
    what: str
    seconds: int
    yes: bool


def proposals_page(context: ScreenContext, offered: Iterable[Proposal]) -> Screen:
    table, words = context.table, context.words
    buttons = [Button(_label(context, p), Propose(table.code, p.what, p.seconds)) for p in offered]
    text = lines(
        bold(words("agree-title", code=table.code)),
        words("agree-how", left=PAUSES_A_MATCH - table.pauses, limit=PAUSES_A_MATCH),
    )
    return Screen(text, in_rows(buttons, 2))


def way_to_propose(context: ScreenContext) -> tuple[Button, ...]:
    table = context.table
    if table.competition or len(table.present) < 2:
        return ()
    return (Button(context.words("button-propose"), ShowProposals(table.code)),)


def proposal_lines(context: ScreenContext) -> list[str]:
    if (proposal := context.table.proposal) is None:
        return []
    said = context.words(
        "agree-proposed",
        name=context.person(proposal.agreed[0]),
        proposal=_label(context, proposal),
        names=_all_but(context, proposal.agreed),
    )
    return [said]


def pause_lines(context: ScreenContext) -> list[str]:
    pause = context.table.pause
    if not (pause and pause.ready):
        return []
    return [context.words("pause-waits", names=_all_but(context, pause.ready))]


def agreement_buttons(context: ScreenContext) -> list[Button]:
    """Only while its reader has something to answer."""
    table, words, reader = context.table, context.words, context.viewer.person
    row = []
    if (proposal := table.proposal) and reader not in proposal.agreed:
        about = (table.code, proposal.what, proposal.seconds)
        row.append(Button(words("button-agree"), Answer(*about, True), style="good"))
        row.append(Button(words("button-refuse"), Answer(*about, False)))
    if table.pause and reader not in table.pause.ready:
        row.append(Button(words("button-resume"), presses.ComeBack(table.code), style="good"))
    return row


def _label(context: ScreenContext, proposal: Proposal) -> str:
    words, seconds = context.words, proposal.seconds
    if proposal.what == "pause":
        return words("pause-for", length=_length(context, seconds))
    named = f"option-clock-{seconds}"
    return words(named) if words.knows(named) else words("option-clock", value=seconds)


def _length(context: ScreenContext, seconds: int) -> str:
    return format_timedelta(seconds, locale=context.words.language.replace("-", "_"))


def _all_but(context: ScreenContext, people: tuple[int, ...]) -> str:
    return context.listed(context.person(p) for p in context.table.present if p not in people)
