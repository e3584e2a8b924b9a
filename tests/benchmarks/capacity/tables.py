"""Tables of four with pictures, a card every 5 s, inside the platform's limits."""

import asyncio
import re
import time
from dataclasses import dataclass, field

from bot.base.words import Words
from bot.screens.cards import card_name
from tests.benchmarks.capacity.crowd import meanwhile, remember
from tests.benchmarks.capacity.measures import Figure, cpu_seconds, percentile, spread, warmed_up
from tests.fakes.discord import FAILED
from tests.fakes.players import LIFTED, REACTION, Group, stand_in, watch
from tests.fakes.process import Server

CARD_EVERY = 5.0
# The tables open, evenly, over a minute, or longer where their private chats could not open in it.
OPENING, OPENED_A_SECOND = 60.0, 2
UNCOUNTED = ("getUpdates",)


@dataclass
class Samples:
    """Seconds from each card's press until it was answered or shown."""

    since: float = float("inf")
    answers: list = field(default_factory=list)
    next_hands: list = field(default_factory=list)
    own_hands: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    too_late: int = 0  # answers that missed Discord's deadline; their moves stand

    def add(self, kind, pressed_at):
        if pressed_at >= self.since:
            kind.append(time.monotonic() - pressed_at)


class TimedGroup(Group):
    def __init__(self, samples, chat):
        super().__init__(chat, 4, best_of=5)
        self.samples, self.cards = samples, 0
        self._last_card_at, self._not_on_board, self._still_in_hand = None, [], {}
        self._on_board = self._may_have_lifted = None

    def saw(self, message):
        super().saw(message)
        samples, owner = self.samples, message.room.owner
        if message is self.board:
            self._saw_board(re.sub("⏱.*", "", message.text), message.picture)
        elif owner and owner is self._may_have_lifted and message.has(LIFTED):
            self._take_back(owner)
        elif message.code and owner:
            data, pressed_at = self._still_in_hand.get(owner, (None, 0))
            if data and all(button.data != data for button in message.buttons):
                samples.add(samples.own_hands, pressed_at)
                del self._still_in_hand[owner]
            if self._last_card_at and self.asked():
                samples.add(samples.next_hands, self._last_card_at)
                self._last_card_at = None

    def _take_back(self, person):
        """Their tap came so soon that it only lifted the card. The next will play it."""
        self.cards -= 1
        self._last_card_at = self._may_have_lifted = None
        self._still_in_hand.pop(person, None)
        del self._not_on_board[-1:]

    def _saw_board(self, text, picture):
        """A board that names a card was made after all the earlier ones.

        Any other new board vouches for the oldest card, and a trick's for that trick's cards.
        Only the picture may be new: somebody can play the same card late in a hand and in the next.
        """
        if (text, picture) == self._on_board:
            return
        self._on_board, waiting = (text, picture), list(enumerate(self._not_on_board, 1))
        shown = [place for place, (name, _, _) in waiting if f"played {name}" in text]
        if " played " not in text:
            shown += [place for place, (_, ends_trick, _) in waiting if ends_trick][:1]
        shown += [1]
        for *_, pressed_at in self._not_on_board[: max(shown)]:
            self.samples.add(self.samples.boards, pressed_at)
        del self._not_on_board[: max(shown)]

    def count_the_awaited(self):
        """What has not been shown by the end counts with the age that it has then."""
        for *_, pressed_at in self._not_on_board:
            self.samples.add(self.samples.boards, pressed_at)
        for _, pressed_at in self._still_in_hand.values():
            self.samples.add(self.samples.own_hands, pressed_at)
        if self._last_card_at:
            self.samples.add(self.samples.next_hands, self._last_card_at)

    async def play(self, after):
        await asyncio.sleep(after)
        await self.sit_down()
        due = time.monotonic()
        while True:
            person = await self.until(self.asked)
            due = max(due + CARD_EVERY, time.monotonic() + REACTION)
            await asyncio.sleep(due - time.monotonic())
            await self._play_card(person)

    async def _play_card(self, person):
        card, now = self.hands[person].rows[0][0], time.monotonic()
        self.cards += 1
        self._may_have_lifted = None if self.hands[person].has(LIFTED) else person
        self._still_in_hand[person] = card.data, now
        self._last_card_at = now if self.cards % 40 else None  # after the last, nobody is next
        name = card_name(Words("en"), "italian", card.data[-2:])
        self._not_on_board.append((name, self.cards % len(self.people) == 0, now))
        answer = await self.move(person)
        assert answer.text in ("", FAILED), answer.text
        self.samples.too_late += answer.text == FAILED
        if now >= self.samples.since:
            self.samples.answers.append(answer.seconds)


async def measure(folder, platform, tables, *, seconds):
    samples, url = Samples(), f"sqlite:///{folder}/bench.db"
    opening = max(OPENING, tables / OPENED_A_SECOND)
    async with stand_in(platform) as chat:
        groups = [TimedGroup(samples, chat) for _ in range(tables)]
        watch(chat, groups)
        await remember(url, groups)
        async with Server(folder, chat, watched=False, DATABASE_URL=url) as server:
            await warmed_up(server)

            async def count():
                await asyncio.sleep(opening + 15)
                samples.since, cpu, calls = time.monotonic(), cpu_seconds(server), calls_to(chat)
                await asyncio.sleep(seconds)
                return (cpu_seconds(server) - cpu) / seconds, (calls_to(chat) - calls) / seconds

            playing = [group.play(opening * n / tables) for n, group in enumerate(groups)]
            cores, calls = await meanwhile(playing, count())
            for group in groups:
                group.count_the_awaited()
        assert not chat.violations, chat.violations
        assert '"error"' not in server.log, server.log
    assert not samples.too_late, f"{samples.too_late} presses were answered too late"
    assert all(group.cards for group in groups), "a table never began"
    print(f"{platform}, {tables} tables with pictures")
    print(f"  people's cards: {len(samples.answers) / seconds:.1f} a second")
    print(f"  next player's hand: {spread(samples.next_hands)}")
    print(f"  mover's hand: {spread(samples.own_hands)}")
    print(f"  board: {spread(samples.boards)}")
    p99, worst = percentile(samples.answers, 0.99), max(samples.answers)
    print(f"  answer to a press: p99 {p99 * 1000:.0f} ms, at worst {worst * 1000:.0f} ms")
    print(f"  replies of 429: {chat.floods} in {calls_to(chat):,} calls")
    print(f"  {calls:.0f} calls a second, on {cores:.0%} of a core")
    return [
        Figure("next player's hand, p95 in s", percentile(samples.next_hands, 0.95), 2),
        Figure("mover's hand, p95 in s", percentile(samples.own_hands, 0.95), 5),
        Figure("board, at worst in s", max(samples.boards), 15),
        Figure("share of a core", cores, 0.75),
        Figure("replies of 429 in 1,000 calls", 1000 * chat.floods / calls_to(chat), 1),
    ]


def calls_to(chat):
    return sum(number for name, number in chat.calls.items() if name not in UNCOUNTED)
