"""Finished matches made to order, and a database to settle them in."""

from dataclasses import replace
from functools import cache
from itertools import count

from bot.chat.intents import Sender
from bot.people.directory import Directory
from bot.standings.results import record_results
from bot.tables.finished import FinishedMatch
from bot.tables.table import Phase, Seat, Table
from engine.game import Deal
from storage.boards import OVERALL, Leaderboard
from storage.careers import CareerStore
from storage.standings import StandingStore
from tests.engine.helpers import after, dealt, states

DECEMBER = 1_797_000_000  # 2026
JANUARY = DECEMBER + 31 * 86400
_numbers = count()


def finished(match, *seats, computer_made=(), at=None, **table):
    """`seats` are people, Seats or None; the rest are computers.

    People made their seats' moves, apart from those whose numbers are in `computer_made`.
    """
    seats = [s if isinstance(s, Seat) else Seat(s) for s in seats]
    seats += [Seat()] * (match.players - len(seats))
    movers = [seat for _, actions in match.history for seat, _ in actions]
    actors = [None if n in computer_made else seats[seat].person for n, seat in enumerate(movers)]
    number = next(_numbers)
    over = Table(f"T{number:05}", match.game.name, match.options, 1, tuple(seats), phase=Phase.OVER)
    over = replace(over, **{"ending": "played", **table})
    return FinishedMatch(over, match, tuple(actors), at or DECEMBER + number)


def truco_hand(match, hands, moves, vira="4d"):
    """Deals and plays one more hand. With this vira the 5s are the manilhas."""
    leader = (match.history[-1].deal.leader + 1) % match.players
    return after(match.deal(Deal(leader, tuple(tuple(h.split()) for h in hands), vira)), moves)


def truco_won_by(seat, players=2):
    """One hand from 11 to 11, which the other side runs from."""
    hands = ["3c 3h 3s", "2c 2h 2s", "Ac Ah As", "Kc Kh Ks"][:players]
    return after(dealt("truco", hands, "4d", leader=seat, score=(11, 11)), "raise run")


def truco_under_way(players=2):
    hands = ["3c 3h 3s", "2c 2h 2s", "Ac Ah As", "Kc Kh Ks"][:players]
    return truco_hand(after(dealt("truco", hands, "4d"), "raise run"), hands, "2c")


@cache
def played_out(game, seed, players=None):
    return list(states(game, {"players": players} if players else {}, seed))[-1]


def briscola_ending(points):
    """A match of random moves in which the first seat took exactly this many."""
    matches = (played_out("briscola", seed) for seed in count())
    return next(match for match in matches if match.outcomes[0].points[0] == points)


class Books:
    def __init__(self, database, directory=None):
        self.database, self.directory = database, directory or Directory(database)

    async def people(self, *names):
        return [(await self.directory.meet("telegram", Sender(n, n))).id for n in names]

    async def settle(self, match, *seats, **details):
        """Each person's report."""
        ended = finished(match, *seats, **details)
        return {
            r.person: r for r in await self.database.write(lambda tx: record_results(tx, ended))
        }

    async def standing(self, person, game="truco", scope=OVERALL, month=0):
        board = Leaderboard(scope, game, month)
        found = await self.database.read(lambda tx: StandingStore(tx).get([board], [person]))
        return found.get((board, person))

    async def record(self, person, **board):
        """Matches and wins."""
        standing = await self.standing(person, **board)
        return (standing.matches, standing.wins) if standing else (0, 0)

    async def tally(self, person, game="truco"):
        return (await self.database.read(lambda tx: CareerStore(tx).tallies([person])))[
            person, game
        ]


async def known(club, *users):
    """The ids that the bot has for users of the stand-ins."""
    names = {fake: name for name, fake in club.fakes.items()}
    meet = club.services.directory.meet
    return [(await meet(names[u.platform], Sender(str(u.id), u.name))).id for u in users]


def books_of(club):
    return Books(club.services.database, club.services.directory)
