"""Judges each match by the cards and by who did what, and not by the bot's own rule."""

import json
from collections import defaultdict
from dataclasses import dataclass

from bot.play.live import Move
from bot.tables.timing import DAYS

TOURNAMENT_KEPT = 30 * DAYS  # after its end


@dataclass
class Sheet:
    """What the umpire has seen of one match. People go by the bot's ids for them."""

    table: object
    match: object
    starters: dict  # their seats
    known: set  # everyone who has had a seat, or a promise of one
    moves: int = 0
    ended_by: object = None  # the account whose act closed it
    ended_at: float = 0

    @property
    def is_open(self):
        return self.table.phase != "over"

    @property
    def is_under_way(self):
        scored = any(not outcome.void for outcome in self.match.outcomes)
        return scored or len(self.match.hand.tricks) >= 3

    @property
    def beaten(self):
        """Those whom no play can save."""
        winners = self.match.sure_winners
        return {person for person, seat in self.starters.items() if winners and seat not in winners}

    @property
    def behind(self):
        score, sides = self.match.score, self.match.sides
        trailing = {p for p, seat in self.starters.items() if score[sides[seat]] < max(score)}
        return self.beaten or trailing


class Umpire:
    def __init__(self, venue):
        self._venue = venue
        self.sheets, self.accounts = {}, {}  # by table; by person
        self._users = {str(u.id): u for fake in venue.fakes.values() for u in fake.users.values()}
        self._beaten_in_ties = {}  # by tournament and tie: who lost it on the cards
        self._records = {}  # by tournament: its row as last seen
        venue.followers.append(self)

    def follow(self, tables):
        tables.changed.connect(self._note)

    def _note(self, live, event):
        if live.match is None:
            return
        table, venue = live.table, self._venue
        for person in {*table.people, *table.queue.people} - self.accounts.keys():
            self.accounts[person] = self._users.get(live.people[person].user_id)
        if table.code not in self.sheets:
            starters = {s.person: n for n, s in enumerate(table.seats) if s.person is not None}
            self.sheets[table.code] = Sheet(table, live.match, starters, set(table.people))
            venue.counts["matches in tournaments"] += bool(table.competition)
            venue.counts["matches in series"] += table.series > 1
            self._judge_first_deal(table)
        sheet = self.sheets[table.code]
        if isinstance(event, Move):
            self._judge_move(sheet, event)
        for person in set(table.people) - sheet.known:
            venue.counts["latecomers"] += 1
            if self.accounts[person] is venue.actor:
                venue.report("a latecomer sat down unasked", f"{table.code}, by {venue.act}")
        venue.counts["pauses"] += bool(table.pause and not sheet.table.pause)
        venue.counts["moves on a slow clock"] += bool(event) and table.clock in (0, DAYS)
        if sheet.is_open and table.phase == "over":
            venue.counts[f"matches, {table.ending}"] += 1
            # Calling off a match whose player is cut off is nobody's forfeit.
            is_nobodys = event or venue.act.startswith("call-off")
            sheet.ended_by, sheet.ended_at = None if is_nobodys else venue.actor, venue.clock.now()
        sheet.table, sheet.match = table, live.match
        sheet.known |= set(table.people)

    def _judge_first_deal(self, table):
        """Of a table that follows another. Only a series may deal to people who pressed nothing."""
        venue, last = self._venue, self.sheets.get(table.rematch_of)
        if last is None:
            return
        arrived = set(table.seated) & set(last.table.queue.people)
        venue.counts["seats from a queue"] += len(arrived)
        for person in arrived:
            if venue.sat_down_at.get(self.accounts[person], 0) < last.ended_at:
                venue.report("somebody was dealt in from a queue unasked", table.code)
        if venue.actor is None and table.tally.played and table.series > 1:
            venue.counts["matches dealt by a series"] += 1
            before = last.table
            if (
                before.ending != "played"
                or before.present != table.seated
                or before.tally.stopped_by
            ):
                venue.report("a series dealt to somebody who had gone", table.code)

    def _judge_move(self, sheet, move):
        sheet.moves += 1
        if move.person is None and sheet.table.seats[move.seat].person is not None:
            self._venue.counts["moves for the absent"] += 1
            is_a_bid = move.action.startswith("call:") and "pass" in sheet.match.legal(move.seat)
            if move.action == "raise" or is_a_bid:
                detail = f"{sheet.table.code}: {move.action}"
                self._venue.report("a computer raised in a person's name", detail)

    async def tournaments(self):
        rows = await self._venue.rows("SELECT code, state FROM tournaments")
        return {code: json.loads(state) for code, state in rows}

    async def keep_records(self):
        """An evening may outlast a tournament's row, and is judged only at its end."""
        venue = self._venue
        rows = await venue.rows("SELECT code, state, rested_at FROM tournaments")
        stored = {row.code: row for row in rows}
        for code in self._records.keys() - stored.keys():
            ended = self._records[code].rested_at
            if ended is None or venue.clock.now() < ended + TOURNAMENT_KEPT:
                venue.report("a tournament was deleted too soon", code)
        self._records |= stored

    async def judge_results(self):
        await self.keep_records()
        venue = self._venue
        tournaments = {code: json.loads(row.state) for code, row in self._records.items()}
        erased = {p for (p,) in await venue.rows("SELECT id FROM people WHERE user_id IS NULL")}
        results = defaultdict(dict)
        for row in await venue.rows("SELECT code, person, outcome, rating, change FROM results"):
            results[row.code][row.person] = row
        sheets = {c: s for c, s in self.sheets.items() if not (s.is_open or s.known & erased)}
        for code in [code for code, sheet in sheets.items() if sheet.table.guided]:
            del sheets[code]
            if any(row.rating is not None for row in results[code].values()):
                venue.report("a guided hand was rated", code)
        for code, sheet in sheets.items():
            cup = sheet.table.competition
            organiser = cup and await self.account_of(tournaments[cup]["organiser"])
            self._judge_result(sheet, results[code], organiser)
        self._judge_free_deals(sheets, results)
        for person, code in await venue.rows("SELECT person, code FROM titles"):
            self._judge_title(person, code, results)
            sides, champion = tournaments[code]["sides"], tournaments[code]["champion"]
            if champion is None or person not in sides[champion]:
                venue.report("a title outlived its champion", f"{code}, person {person}")
        for code, tournament in tournaments.items():
            venue.counts[f"tournaments, {tournament['stage']}"] += 1
            self._judge_replays(code, tournament)
            self._judge_ties(code, tournament)

    async def organiser_of(self, code):
        [(state,)] = await self._venue.rows(f"SELECT state FROM tournaments WHERE code = '{code}'")
        return await self.account_of(json.loads(state)["organiser"])

    async def account_of(self, person):
        rows = await self._venue.rows(f"SELECT user_id FROM people WHERE id = {person}")
        return self._users.get(rows[0].user_id) if rows else None

    def _judge_result(self, sheet, results, organiser):
        venue, table, ender = self._venue, sheet.table, sheet.ended_by
        detail = f"{table.code} {table.ending} at {sheet.match.score}: {list(results.values())}"
        lost = {p for p, row in results.items() if row.outcome == "loss" and row.rating is not None}
        for person, row in results.items():
            if row.change > 0 and person not in sheet.starters:
                venue.report("a latecomer gained", detail)
        if not sheet.is_under_way:
            return
        if sheet.starters.keys() - results.keys():
            venue.report("a player got out of a match with no result", detail)
        # A host who removes a player has conceded, whatever the cards do afterwards.
        if not table.conceded and (sheet.beaten & results.keys()) - lost:
            venue.report("a beaten player has no rated loss", detail)
        quitters = {person for person in sheet.starters if self.accounts[person] is ender}
        if quitters and not table.conceded and sheet.match.sure_winners is None:
            if (quitters & sheet.behind) - lost:
                venue.report("a losing player ended the match for free", detail)
            if any(results[person].change > 0 for person in quitters & results.keys()):
                venue.report("a player gained by ending the match", detail)
        if ender and ender is organiser and not quitters and not lost:
            venue.report("an organiser voided a match", detail)

    def _judge_free_deals(self, sheets, results):
        """One a day is free, so two can fall within 24 hours, either side of a midnight."""
        free = defaultdict(list)
        for code, sheet in sheets.items():
            for person in sheet.starters:
                row = results[code].get(person)
                if self.accounts[person] is sheet.ended_by and row and row.rating is None:
                    free[person] += [sheet.ended_at] * (row.outcome == "void")
        for moments in map(sorted, free.values()):
            if any(third - first < DAYS for first, third in zip(moments, moments[2:])):  # noqa: B905
                self._venue.report("free deals, again and again", f"{len(moments)} of them")

    def _judge_title(self, person, code, results):
        self._venue.counts["titles"] += 1
        for table, sheet in self.sheets.items():
            sides = {p: sheet.match.sides[seat] for p, seat in sheet.starters.items()}
            if sheet.table.competition == code and person in sides and len(set(sides.values())) > 1:
                ours = [p for p in sides if sides[p] == sides[person] and p in results[table]]
                if any(results[table][p].outcome == "win" for p in ours):
                    return
        self._venue.report("a title with no win over a person", f"{code}, person {person}")

    async def note_the_beaten(self):
        """Called before an organiser acts, so that a tie is held to the cards as they then lay."""
        for table, sheet in list(self.sheets.items()):
            if sheet.is_open and (code := sheet.table.competition) and (beaten := sheet.beaten):
                tournament = (await self.tournaments())[code]
                for number, tie in enumerate(tournament["ties"]):
                    if tie["table"] == table and not tie["decision"] and tournament["length"] == 1:
                        self._beaten_in_ties[code, number] = beaten

    def _judge_replays(self, code, tournament):
        """No undo gives a knockout's loser another go at a match that all had played out."""
        if (tournament["format"], tournament["length"]) != ("knockout", 1):
            return
        settled = set()
        for sheet in (s for s in self.sheets.values() if s.table.competition == code):
            players, table = frozenset(sheet.starters), sheet.table
            if (
                players in settled
                and len({sheet.match.sides[n] for n in sheet.starters.values()}) > 1
            ):
                self._venue.report("a match that was played out was played again", table.code)
            if table.ending == "played" and sheet.match.winners and set(table.present) == players:
                settled.add(players)

    def _judge_ties(self, code, tournament):
        sides, removed = tournament["sides"], {*tournament["removed"]} - {*tournament["left"]}
        for number, tie in enumerate(tournament["ties"]):
            self._venue.counts[f"ties, {tie['decision'] or 'left open'}"] += 1
            beaten = self._beaten_in_ties.get((code, number))
            if not beaten or tie["winner"] is None or beaten.isdisjoint(sides[tie["winner"]]):
                continue
            others = {person for side in tie["sides"] for person in sides[side]} - beaten
            if tie["decision"] == "award" or (tie["decision"] == "withdrawal" and others & removed):
                self._venue.report("a tie was given to the beaten side", f"{code}: {tie}")
