"""The one rule of what a match counts as for each person. docs/standings.md has it as a table."""

from typing import Literal, NamedTuple

Result = Literal["win", "draw", "loss", "void"]
Reason = Literal[
    "played",  # nothing to explain
    "late",
    "decided",
    "early",
    "early-again",
    "gave-up",
    "removed",
    "away",
    "side-gave-up",
    "stopped",
    "helped",
    "newcomer",
    "stand-in",
    "forfeit",
    "as-it-stood",
    "friendly",
]


class Facts(NamedTuple):
    """All that the rule asks about one person's part in a match."""

    on_the_cards: Result  # "void" unless the match was played out, or could no longer turn
    played_out: bool
    barely_begun: bool
    late: bool  # sat down after the first deal
    called_off: bool  # ended the table before making any move
    called_off_before: bool  # had done that at another table, within a day
    gave_up: bool  # ended it, removed a player, or let it expire
    by_removal: bool
    away: bool  # had left, and did not come back
    won_in_person: bool  # still playing when the match was decided, before its last card
    side_gave_up: bool
    others_gave_up: bool
    two_sides: bool
    leads: bool
    helped: bool  # by a hint, or a computer made most of their moves
    met_a_newcomer: bool  # somebody with nothing at stake played against them
    met_a_stand_in: bool  # a computer finished for one of the winners


class Verdict(NamedTuple):
    result: Result
    reason: Reason
    may_gain: bool = False

    @property
    def counts(self) -> bool:
        """Whether it goes into ratings and statistics. Without `may_gain`, only a loss does."""
        if self.reason == "friendly":
            return False
        return self.result == "loss" or (self.may_gain and self.result != "void")


def as_friendly(verdict: Verdict) -> Verdict:
    """Anybody can make a guest, so a match that began with one is rated for nobody."""
    return verdict if verdict.result == "void" else Verdict(verdict.result, "friendly")


def judge(facts: Facts) -> Verdict:
    if facts.late:
        return Verdict("void", "late")
    if facts.away and not facts.won_in_person:
        return Verdict("loss", "away")
    if facts.on_the_cards != "void":
        return _earned(facts, facts.on_the_cards, _how_it_was_won(facts))
    if facts.barely_begun and facts.called_off:
        again = facts.called_off_before
        return Verdict("loss", "early-again") if again else Verdict("void", "early")
    if facts.gave_up:
        return Verdict("loss", "removed" if facts.by_removal else "gave-up")
    if facts.barely_begun:
        return Verdict("void", "early")
    if facts.side_gave_up:
        return Verdict("loss", "side-gave-up")
    if facts.others_gave_up and facts.two_sides:
        return _earned(facts, "win", "forfeit")
    if facts.others_gave_up and not facts.leads:
        return Verdict("loss", "as-it-stood")
    return Verdict("void", "stopped")


def _how_it_was_won(facts: Facts) -> Reason:
    if not facts.played_out or facts.away:
        return "decided"
    return "stand-in" if facts.met_a_stand_in and facts.on_the_cards == "loss" else "played"


def _earned(facts: Facts, result: Result, reason: Reason) -> Verdict:
    if facts.helped or facts.met_a_newcomer:
        why: Reason = "helped" if facts.helped else "newcomer"
        return Verdict(result, reason if result == "loss" and facts.two_sides else why)
    # Or ending a match that another has won would be better than coming last in it.
    return Verdict(result, reason, may_gain=result != "loss" or not facts.gave_up)
