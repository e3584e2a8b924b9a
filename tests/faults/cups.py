"""Tournaments in the simulation: their people, a watch on them, and their audit."""

import re
from collections import Counter
from functools import partial

from bot.features.tournaments.registry import TOURNAMENT
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.values import titles
from bot.features.tournaments.values.choices import SIZES
from bot.tables.table import Phase
from storage.tables import TableStore
from storage.tournaments import TournamentStore
from tests.faults.party import PATIENCE
from tests.faults.witness import verbs_of

LONGEST_TOURNAMENT = 6 * 3600


class Entrants:
    """People of both platforms. One may never come, and one may drop out."""

    def __init__(self, world, number, most_people):
        self.world, rng = world, world.rng
        networks = list(world.fakes.values())
        self.people = [
            rng.choice(networks).user(f"C{number}{chr(ord('a') + n)}")
            for n in range(rng.randint(max(4, most_people // 2), most_people))
        ]
        self.organiser, self.absent, self.quitter = self.people[:3]
        self.room, self.code = self.organiser.platform.group(), None
        self.game = rng.choice(list(SIZES))
        self.options = {
            "format": ("knockout", "swiss")[number % 2],
            "players": rng.choice([2, *SIZES[self.game]]),
            "length": rng.choice([1, 1, 3]),
            "fill": rng.choice(["partners", "all"]),
            "level": "easy",
            "pace": "fast",
        }
        self.began = world.clock.now()
        self._quits_at = self.began + rng.uniform(100, 600)
        self._stirred = dict.fromkeys(self.people, self.began)
        self._busy_until, self._drawn = {}, False

    @property
    def finished(self):
        """Its chat has been told."""
        return any("champion" in message.text for message in self.room.messages)

    def act(self):
        world, now = self.world, self.world.clock.now()
        assert now - self.began < LONGEST_TOURNAMENT, f"stuck: {self.room.messages[-1].text}"
        board = next((m for m in reversed(self.room.visible) if "cup-menu" in verbs_of(m)), None)
        self._drawn |= board is not None and "cup-start" not in verbs_of(board)
        if not self._drawn:
            self._open(board)
            return
        self._suffer()
        for person in self.people:
            if person is not self.absent and self._busy_until.get(person, 0) <= now:
                self._take_a_look(person, now)
        if now > self._quits_at and board:
            self._quits_at = now + LONGEST_TOURNAMENT
            world.send(
                self.quitter, self.quitter.dm, message=board, data=f"cup-leave|{self.code}|1"
            )

    def _open(self, board):
        world = self.world
        if world.rng.random() > 0.1:
            return
        if board is None:
            world.send(self.organiser, self.room, command="tournament", argument=self.game)
            return
        self.code = re.search(r"/join (\w+)", board.text)[1]
        for name, value in self.options.items():
            world.press(self.organiser, board, f"cup-set|{self.code}|{name}|{value}")
        if f"Entered: {len(self.people)}" in board.text:
            world.press(self.organiser, board, f"cup-start|{self.code}")
        for person in self.people:
            if person.name not in board.text:
                world.send(person, person.dm, command="join", argument=self.code)

    def _take_a_look(self, person, now):
        world, shown = self.world, person.dm.visible if person.reachable else []
        note = next((m for m in reversed(shown) if "cup-follow" in verbs_of(m)), None)
        hand = person.hand_at()
        wanted = [(note, ("cup-ready|", "back|"))] * bool(note) + [(hand, ("back|",))] * bool(hand)
        wanted += [(hand, ("m|",))] * (hand in world.witness.asking)
        choices = [
            (m, b.data) for m, verbs in wanted for b in m.buttons if b.data.startswith(verbs)
        ]
        choices += [] if person.reachable else self._answers_to_a_mention(person)
        if choices:
            world.press(person, *world.rng.choice(choices))
            dawdles = world.rng.random() < 0.003
            self._busy_until[person] = now + (world.rng.uniform(20, 150) if dawdles else 2)
            self._stirred[person] = now
        elif now - self._stirred[person] > 4 * PATIENCE and person.reachable:
            self._stirred[person] = now
            world.send(person, person.dm, data=f"cup-mine|{self.code}")
            world.send(person, person.dm, command="hand")

    def _answers_to_a_mention(self, person):
        """With their private chat closed, they open their hand in the tournament's, and play."""
        calls = [m for m in self.room.visible if m.text.startswith(f"⏰ {person.name}:")]
        peek = self.world.peeks.pop(person.name, ())
        if not calls:
            return []
        moves = [data for data in peek if data.startswith("m|")]
        return [(calls[-1], data) for data in moves or [calls[-1].buttons[0].data]]

    def _suffer(self):
        world = self.world
        chance, person = world.rng.random() / world.mischief, world.rng.choice(self.people)
        if chance < 0.002:
            world.closures.close(person.platform, person.dm)
        elif chance < 0.006 and (messages := person.dm.visible + self.room.visible):
            world.rng.choice(messages).deleted = True
        elif chance < 0.007:
            world.closures.close(self.organiser.platform, self.room)


class Steward:
    """Judges each forfeit as it falls, and each table as it opens."""

    def __init__(self, world):
        self._world = world
        self._judged = set()
        self.faults = []

    def follow(self, services):
        services[TournamentService].registry.changed.connect(self._judge_forfeits)
        services.tables.loaded.connect(self._judge_seats)

    def _judge_forfeits(self, live):
        world, tournament = self._world, live.tournament
        for number, tie in enumerate(tournament.ties):
            if tie.absent and (live.code, number) not in self._judged:
                self._judged.add((live.code, number))
                for person in set(tournament.people_of(*tie.absent)) - set(tie.ready):
                    outages = world.outages[world.fakes[live.people[person].platform]]
                    down_at = max(outages.last_deaf, world.started_at)
                    # One that is first seen at start-up fell before the crash.
                    if world.started_at < world.clock.now() < down_at + tournament.grace:
                        self.faults.append((live.code, number, "forfeited through an outage"))

    def _judge_seats(self, table, _):
        tables = self._world.services.tables.in_memory.values()
        seated = Counter(
            person
            for live in tables
            if live.table.competition and live.table.phase != Phase.OVER
            for person in live.table.seated
        )
        if max(seated.values(), default=1) > 1:
            self.faults.append((table.code, "somebody sits at two tables"))


def _stored(code, tx):
    """A tournament, the codes of each tie's tables, and who holds its title."""
    tournament = TOURNAMENT.validate_json(TournamentStore(tx).load(code)[0])
    tables = [
        [TableStore(tx).opened_by(f"tournament:{code}:{number}:{n}") for n in range(tie.begun + 1)]
        for number, tie in enumerate(tournament.ties)
    ]
    holders = tx.connection.exec_driver_sql(f"SELECT person FROM titles WHERE code = '{code}'")
    return tournament, tables, set(holders.scalars())


async def audit_tournament(database, code, stored_match):
    """Holds each tie to its own tables. Returns those with a deal, as `stored_match` gives them."""
    tournament, tables, holders = await database.read(partial(_stored, code))
    figures, dealt = Counter({f"tournaments, {tournament.format}": 1}), {}
    assert tournament.stage == "finished", code
    for tie, (*codes, one_too_many) in zip(tournament.ties, tables, strict=True):
        assert all(codes) and one_too_many is None and not tie.table, (code, tie)
        stored = {table: await stored_match(database, table) for table in codes}
        assert all(table.phase == Phase.OVER for table, _, _ in stored.values()), code
        dealt |= {table: found for table, found in stored.items() if found[1]}
        played = [(table, match) for table, match, _ in stored.values() if table.ending == "played"]
        if tie.decision == "played" and all(table.present == table.seated for table, _ in played):
            won = Counter(match.winners[0] for _, match in played if match.winners)
            # A match that was given up, or ended once its winner was sure, counts for one side.
            cut_short = len(dealt.keys() & stored.keys()) - len(played)
            more = [tie.wins[side] - won[side] for side in (0, 1)]
            assert min(more) >= 0, f"{code}: a result was lost"
            assert sum(more) <= cut_short, f"{code}: a result was counted twice"
        assert sum(tie.wins) + tie.draws <= len(stored), code
        figures[f"ties: {tie.decision}"] += 1
    champions = () if tournament.champion is None else tournament.sides[tournament.champion]
    assert set(titles.holders(tournament)) <= holders <= set(champions), code
    figures["matches in tournaments"] += len(dealt)
    return dealt, figures
