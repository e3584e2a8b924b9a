"""One run: hours of play in all weathers, and then everybody goes home."""

from random import Random

from bot.tables.timing import DAYS, HOURS, MINUTES
from tests.faults.crossings.people import OUT_OF_A_TABLE, OUT_OF_A_TIE, Crowd
from tests.faults.crossings.roads import Roads
from tests.faults.crossings.umpire import Umpire
from tests.faults.crossings.venue import Venue

ROUND = 2.5  # seconds
STALLS_FOR = 5 * MINUTES
LATE_DELIVERY = 90  # seconds that a turn may outlast its clock, since a 429 can delay its start
COARSE_STEP = 15 * MINUTES  # a longer gap between sweeps would be taken for an outage
ALL_OVER_WITHIN = 45 * DAYS  # seven rounds of three days' grace, and slow matches among them
OVERDUE_AFTER = 8 * MINUTES  # then a run no longer waits for a block or a crash to come by chance
LONGEST_RUN = 5  # times the rounds that were asked for
# A run that missed one of these would pass for no good reason.
FEATURES = (
    *("matches, played", "matches, ended", "matches in tournaments", "matches in series"),
    *("moves on a slow clock", "pauses", "latecomers", "moves for the absent", "old buttons"),
    *("blocks", "outages", "restarts"),
    *("let into tournaments", "undos", "round robins", "start times", "pairs made"),
    *("seats from a queue", "matches dealt by a series"),
)


class Evening:
    def __init__(self, database_url, seed):
        self.venue, self._rng = Venue(database_url, seed), Random(f"{seed} people")
        self.crowd = Crowd(self.venue, self._rng)
        self._umpire = Umpire(self.venue)
        self._roads = Roads(self.venue, self.crowd, self._umpire, self._rng)
        self._stalling, self._absent = {}, {}  # by person: until when
        self._asked_since = {}  # by person, table and move

    @property
    def unmet(self):
        counts = self.venue.counts
        counts["outages"] = sum(one.counts.total() for one in self.venue.outages.values())
        return [feature for feature in FEATURES if not counts[feature]]

    async def run(self, rounds):
        """Plays so many rounds, and on until every feature is met. Returns the faults, by kind."""
        async with self.venue as venue:
            for person in self.crowd.people:
                await venue.type(person, person.dm, "/start")
            await self._roads.open_the_evening()
            for number in range(rounds * LONGEST_RUN):
                if number >= rounds and not self.unmet:
                    break
                await self._play_a_round()
                await self._let_things_go_wrong()
                await venue.wait(ROUND, step=ROUND / 2)
                self._time_the_turns()
                await self._umpire.keep_records()
            await self._go_home()
            await self._umpire.judge_results()
        for cards, text in venue.watch.leaks:
            if cards != {"As"}:  # which is also how Spanish calls any ace
                venue.report("a hidden card was shown", f"{cards}\n{text}")
        return dict(venue.faults)

    async def _play_a_round(self):
        crowd, rng, now = self.crowd, self._rng, self.venue.clock.now()
        for person in crowd.people:
            if self._stalling.get(person, 0) > now:
                for hand in crowd.turns_of(person):
                    await crowd.stall(person, hand)
            elif self._absent.get(person, 0) < now and rng.random() < 0.8:
                await crowd.play(person)
        await self._umpire.note_the_beaten()
        await self._roads.take_turns()
        for person in rng.sample(crowd.people, 2):
            await crowd.go_along(person)
        sheets = [sheet for sheet in self._umpire.sheets.values() if sheet.is_open]
        sheets.sort(key=lambda sheet: sorted(sheet.starters))
        unmet, roads = self.unmet, self._roads
        wants_a_table = len(sheets) < 3 or "moves on a slow clock" in unmet
        habits = {
            crowd.wander: 0.10,
            crowd.press_an_old_button: 0.15,
            crowd.type: 0.10,
            crowd.choose_options: 0.02,
            crowd.propose: 0.25 if "pauses" in unmet else 0.04,
            crowd.look_back: 0.05,
            crowd.fish_for_good_cards: 0.003,
            crowd.open_a_table: 0.05 if wants_a_table else 0.01,
            crowd.open_a_tournament: 0.05,
            roads.plan: 0.15 if {"round robins", "start times", "pairs made"} & {*unmet} else 0.01,
            roads.come_late: 0.15 if "let into tournaments" in unmet else 0.02,
            roads.rule_and_undo: 0.08 if "undos" in unmet else 0.01,
            roads.knock: 0.15 if "latecomers" in unmet else 0.005,
            roads.queue_up: 0.05,
            roads.open_a_full_table: 0.03
            if {"seats from a queue", "matches dealt by a series"} & {*unmet}
            else 0.003,
        }
        for habit, odds in habits.items():
            if rng.random() < odds:
                await habit(rng.choice(crowd.people))
        for sheet in sheets:
            if sheet.is_open and sheet.behind and rng.random() < (0.3 if sheet.beaten else 0.03):
                await self._lose_badly(sheet)

    async def _lose_badly(self, sheet):
        """A losing player looks for a way out, or the organiser does so for them."""
        loser, code = self._rng.choice(sorted(sheet.behind)), sheet.table.code
        person, paths, command = self._umpire.accounts[loser], OUT_OF_A_TABLE, "/table"
        if sheet.table.competition:
            code, paths, command = sheet.table.competition, OUT_OF_A_TIE, "/tournament"
            person = await self._umpire.organiser_of(code)
        if person:
            await self.venue.type(person, self.crowd.group_of[person.platform], command)
            await self.venue.wait(ROUND)
            await self.crowd.follow(person, self._rng.choice(paths), code)
            if sheet.table.competition and self._rng.random() < 0.5:
                await self._roads.undo(person, code)

    async def _let_things_go_wrong(self):
        venue, rng = self.venue, self._rng
        person, chance = rng.choice(self.crowd.people), rng.random()
        group = self.crowd.group_of[person.platform]
        overdue = self.unmet if venue.clock.now() - venue.began > OVERDUE_AFTER else []
        if "restarts" in overdue:
            venue.is_about_to_crash = True
        if chance < 0.006 or "blocks" in overdue:
            venue.closures.close(person.platform, person.dm)
        elif chance < 0.008:
            venue.closures.close(person.platform, group)
        elif chance < 0.020 and (messages := (person.dm.visible + group.visible[-5:])[-10:]):
            rng.choice(messages).deleted = True
            self._asked_since.clear()
        elif 0.020 < chance < 0.023:
            venue.is_about_to_crash = True
        elif 0.023 < chance < 0.024:
            await venue.restart(rng.choice([1 * HOURS, 8 * DAYS]))
        elif 0.024 < chance < 0.026:
            await self._sleep(rng.uniform(1, 30) * HOURS)
        elif 0.026 < chance < 0.032:
            self._stalling[person] = venue.clock.now() + STALLS_FOR
        elif 0.032 < chance < 0.042:
            self._absent[person] = venue.clock.now() + rng.uniform(1, 5) * MINUTES

    async def _sleep(self, seconds):
        self.venue.is_stormy = False
        await self.venue.wait(5 * MINUTES, step=10)
        await self.venue.wait(seconds, step=COARSE_STEP)
        self.venue.is_stormy = True
        self._asked_since.clear()

    def _time_the_turns(self):
        """Whoever sees their turn, and can be heard, holds up the others for one clock at most."""
        venue, now, asked = self.venue, self.venue.clock.now(), {}
        for person in self.crowd.people:
            chats = person.platform
            if venue.outages[chats].is_lasting or not person.reachable:
                continue
            for hand in self.crowd.turns_of(person):
                sheet = self._umpire.sheets.get(hand.code)
                if not (sheet and hand.room.owner and self._is_timed(sheet, person)):
                    continue
                turn = person, hand.code, sheet.moves, sheet.table.clock, venue.started_at
                since = asked[turn] = self._asked_since.get(turn, now)
                if now - since > sheet.table.clock + LATE_DELIVERY:
                    venue.report("a turn outlasted its clock", f"{hand.code}\n{hand.text}")
                    del asked[turn]
        self._asked_since = asked

    def _is_timed(self, sheet, person):
        table, deciders = sheet.table, sheet.match.deciders
        if not (sheet.is_open and deciders and table.clock and table.has_company) or table.paused:
            return False
        return self._umpire.accounts.get(table.seats[table.asked(deciders)].person) is person

    async def _go_home(self):
        """Nobody presses again, and still every table and tournament must come to its end."""
        venue, left_at = self.venue, self.venue.clock.now()
        await self._sleep(1 * HOURS)
        await self._umpire.keep_records()
        venue.is_stormy = False
        while still_open := await self._still_open():
            if venue.clock.now() - left_at > ALL_OVER_WITHIN:
                venue.report("a table or a tournament never ended", still_open)
                return
            await venue.wait(6 * HOURS, step=COARSE_STEP)
            await self._umpire.keep_records()
        venue.counts["hours until all was over"] = round((venue.clock.now() - left_at) / HOURS)

    async def _still_open(self):
        tables = await self.venue.rows("SELECT state FROM tables WHERE is_open")
        return tables + await self.venue.rows(
            "SELECT state FROM tournaments WHERE rested_at IS NULL"
        )
