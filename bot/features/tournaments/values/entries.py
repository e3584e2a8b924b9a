"""Who enters, with whom, and the draw. Each gives the next tournament, or raises a Refusal."""

from dataclasses import replace
from random import Random

from bot.base.errors import Refusal
from bot.features.tournaments.values import swiss
from bot.features.tournaments.values.knockout import rounds_for
from bot.features.tournaments.values.progress import advanced, require_open
from bot.features.tournaments.values.tournament import (
    EDITION,
    MOST_IN_A_ROUND_ROBIN,
    MOST_PEOPLE,
    Side,
    Stage,
    Tournament,
)


def require_entries(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage != Stage.ENTRIES:
        raise Refusal("tournament-begun")


def enter(tournament: Tournament, person: int) -> Tournament:
    require_open(tournament)
    if person in tournament.entered:
        return tournament
    require_entries(tournament)
    if person in tournament.removed:
        raise Refusal("tournament-removed-you")
    if len(tournament.entered) >= MOST_PEOPLE:
        raise Refusal("tournament-full", limit=MOST_PEOPLE)
    return replace(tournament, entered=(*tournament.entered, person))


def wish(tournament: Tournament, person: int, partner: int | None) -> Tournament:
    """Asks somebody to be one's partner, or agrees to. None goes back to a drawn partner."""
    require_entries(tournament)
    tournament = enter(tournament, person)
    old = partner_of(tournament, person)
    if partner is not None and partner == old:
        return tournament
    if partner is not None and partner not in possible_partners(tournament, person):
        raise Refusal("tournament-partner-taken")
    wishes = [(who, whom) for who, whom in tournament.wishes if who not in (person, old)]
    if partner is not None:
        wishes.append((person, partner))
    return replace(tournament, wishes=tuple(wishes))


def make_pair(tournament: Tournament, one: int, other: int) -> Tournament:
    """By the organiser, so neither has to agree."""
    require_entries(tournament)
    if partner_of(tournament, one) == other:
        return tournament
    if one not in alone(tournament):
        raise Refusal("tournament-partner-taken")
    return wish(wish(tournament, one, other), other, one)


def part_pair(tournament: Tournament, person: int) -> Tournament:
    require_entries(tournament)
    return wish(tournament, person, None) if partner_of(tournament, person) else tournament


def pairs(tournament: Tournament) -> list[tuple[int, int]]:
    wishes = tournament.wishes if tournament.side_size > 1 else ()
    return [(a, b) for n, (a, b) in enumerate(wishes) if (b, a) in wishes[n:]]


def partner_of(tournament: Tournament, person: int) -> int | None:
    return next((pair[pair[0] == person] for pair in pairs(tournament) if person in pair), None)


def alone(tournament: Tournament) -> list[int]:
    paired = {person for pair in pairs(tournament) for person in pair}
    return [person for person in tournament.entered if person not in paired]


def possible_partners(tournament: Tournament, person: int) -> list[int]:
    return [other for other in alone(tournament) if other != person and tournament.side_size > 1]


def partner_requests(tournament: Tournament, person: int) -> list[int]:
    """The people who have asked this person to be their partner."""
    free = possible_partners(tournament, person) if person in alone(tournament) else []
    return [who for who, whom in tournament.wishes if whom == person and who in free]


def start(tournament: Tournament, rng: Random) -> Tournament:
    require_entries(tournament)
    size, singles = tournament.side_size, alone(tournament)
    teams: list[list[int]] = [list(pair) for pair in pairs(tournament)]
    if len(teams) + len(singles) < 2:
        raise Refusal("tournament-too-few")
    count = max(2, len(teams), -(-len(tournament.entered) // size))
    if tournament.format == "league" and count > MOST_IN_A_ROUND_ROBIN:
        raise Refusal("tournament-league-too-large", limit=MOST_IN_A_ROUND_ROBIN, sides=count)
    missing = count * size - len(tournament.entered)
    if missing and tournament.fill == "none":
        raise Refusal("tournament-sides-short", missing=missing)
    teams += [[] for _ in range(count - len(teams))]
    for person in rng.sample(singles, len(singles)):
        min(teams, key=len).append(person)
    rng.shuffle(teams)
    if tournament.fill == "all":
        even = 2 ** rounds_for(count) if tournament.format == "knockout" else count + count % 2
        teams += [[] for _ in range(even - count)]
    sides: list[Side] = [(*team, *[None] * (size - len(team))) for team in teams]
    drawn = replace(tournament, stage=Stage.PLAYING, sides=tuple(sides), wishes=(), edition=EDITION)
    if tournament.format == "swiss":  # the number that is announced now holds, whoever comes late
        drawn = replace(drawn, rounds=swiss.rounds(drawn))
    return advanced(drawn)
