"""An evening's longer errands, which random presses would seldom carry through."""

from itertools import cycle

from tests.faults.crossings.people import OUT_OF_A_TIE

UNDISTURBED = 80  # rounds, at most
PLANS = {
    "round robins": ("cup-menu", "cup-set|format", "cup-set|format"),
    "start times": ("cup-menu", "cup-page|day", "cup-time"),
    "pairs made": ("cup-menu", "cup-page|pairs", "cup-pair-whom", "cup-pair"),
}


class Roads:
    def __init__(self, venue, crowd, umpire, rng):
        self._venue, self._crowd, self._umpire, self._rng = venue, crowd, umpire, rng
        self._options, self._followed_up = cycle(["clock|0", "series|3"]), set()

    async def open_the_evening(self):
        """Each errand once, in calm weather, so that a short run meets them all."""
        crowd, venue = self._crowd, self._venue
        organiser, *others = crowd.people[:3]
        venue.is_stormy = False
        await venue.type(organiser, crowd.group_of[organiser.platform], "/tournament truco")
        (code,) = await self._umpire.tournaments()
        for person in (*others, *crowd.people[5:7]):
            await venue.type(person, person.dm, f"/join {code}")
        for _ in PLANS:
            await self.plan(organiser)
        await crowd.follow(organiser, ("cup-start",), code)
        await self.come_late(organiser)
        await self.rule_and_undo(organiser)
        for host in crowd.people[3::5]:
            await self.open_a_full_table(host)
        # One match played out undisturbed, for its series to deal the next.
        for _ in range(UNDISTURBED):
            if venue.counts["matches dealt by a series"]:
                break
            for person in crowd.people:
                await crowd.play(person)
            await self.take_turns()
            await venue.wait(2.4, step=1.2)
        venue.is_stormy = True

    async def _tournament_in(self, stage):
        """Its code and organiser, with its message brought to the bottom of their group."""
        found = [
            c for c, one in (await self._umpire.tournaments()).items() if one["stage"] == stage
        ]
        code = found and self._rng.choice(sorted(found))
        if not (organiser := code and await self._umpire.organiser_of(code)):
            return None, None
        await self._venue.type(organiser, self._crowd.group_of[organiser.platform], "/tournament")
        await self._venue.wait(2.4, step=1.2)
        return code, organiser

    async def plan(self, _):
        code, organiser = await self._tournament_in("entries")
        if organiser:
            name = min(PLANS, key=lambda name: (self._venue.counts[name], self._rng.random()))
            await self._crowd.follow(organiser, PLANS[name], code)
            now = (await self._umpire.tournaments())[code]
            self._venue.counts["round robins"] += now["format"] == "league"
            self._venue.counts["start times"] += bool(now["starts_at"])
            self._venue.counts["pairs made"] += name == "pairs made" and bool(now["wishes"])

    async def come_late(self, _):
        code, organiser = await self._tournament_in("playing")
        if not organiser:
            return
        before = (await self._umpire.tournaments())[code]
        inside = {await self._umpire.account_of(person) for person in before["entered"]}
        if outside := [person for person in self._crowd.people if person not in inside]:
            late = self._rng.choice(outside)
            await self._venue.type(late, late.dm, f"/join {code}")
            await self._venue.wait(2.4, step=1.2)
            await self._crowd.wander(organiser, {"cup-let-in"}, code, presses=1)
            now = (await self._umpire.tournaments())[code]
            grew = any(len(now[name]) > len(before[name]) for name in ("entered", "promised"))
            self._venue.counts["let into tournaments"] += grew

    async def rule_and_undo(self, _):
        code, organiser = await self._tournament_in("playing")
        if organiser:
            await self._crowd.follow(organiser, self._rng.choice(OUT_OF_A_TIE[:2]), code)
            await self.undo(organiser, code)

    async def undo(self, organiser, code):
        before = (await self._umpire.tournaments())[code]
        await self._crowd.follow(organiser, ("cup-undo",), code)
        now = (await self._umpire.tournaments())[code]
        self._venue.counts["undos"] += bool(before["ruling"] and not now["ruling"])

    async def knock(self, person):
        """At a match with a computer's seat, whose host then answers."""
        for code, sheet in list(self._umpire.sheets.items()):
            table = sheet.table
            if sheet.is_open and len(table.people) < len(table.seats) and not table.competition:
                await self._venue.type(person, person.dm, f"/join {code}")
                await self._venue.wait(2.4, step=1.2)
                if host := self._umpire.accounts.get(table.host):
                    await self._crowd.wander(host, {"admit"}, code, presses=1)
                return
        await self._venue.type(person, self._crowd.group_of[person.platform], "/truco 4")
        await self._venue.wait(2.4, step=1.2)
        await self._crowd.follow(person, ("start",))

    async def queue_up(self, person):
        await self._crowd.wander(person, {"next", "next-with"}, presses=1)

    async def take_turns(self):
        """After a match with a queue, most of its players and of those in line ask for the next."""
        for code, sheet in list(self._umpire.sheets.items()):
            if sheet.is_open or not sheet.table.queue.waiting or code in self._followed_up:
                continue
            self._followed_up.add(code)
            if sheet.table.tally.next_at:  # its series goes on by itself
                continue
            await self._venue.wait(4.8, step=1.2)
            for person in (*sheet.table.seated, *sheet.table.queue.people):
                if (account := self._umpire.accounts.get(person)) and self._rng.random() < 0.9:
                    verb = "rematch" if person in sheet.table.seated else "next"
                    await self._crowd.wander(account, {verb}, code, presses=1)

    async def open_a_full_table(self, person):
        """A match with no clock, or a series, for two. A third friend asks to be next."""
        crowd, venue = self._crowd, self._venue
        friends = [p for p in crowd.people if p.platform is person.platform and p is not person]
        opponent, onlooker = self._rng.sample(friends, 2)
        await venue.type(person, crowd.group_of[person.platform], "/truco 2")
        await venue.wait(2.4, step=1.2)
        lobby = crowd.group_of[person.platform].messages[-1]
        if lobby.code:
            await venue.press(person, lobby, f"set|{lobby.code}|{next(self._options)}")
            await venue.press(opponent, lobby, f"join|{lobby.code}")
            await venue.press(onlooker, lobby, f"next|{lobby.code}")
            await venue.press(person, lobby, f"start|{lobby.code}")
