"""How a table feels, on the simulated clock and inside the flood limits.

    python -m tests.benchmarks.feel [--film FOLDER] [--language L] [WORD ...]

Only the runs whose line has every WORD are made. --film saves the first person's every frame.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
from collections import Counter
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from unittest import mock

import structlog

from bot.art import cards, picture
from bot.art.layout import WIDTH
from bot.base.words import LANGUAGES
from bot.chat.screen import Button, Screen, lines
from bot.screens import presses
from bot.tables.table import Phase
from bot.tables.timing import PACES, Timing
from engine.games import GAMES
from tests.fakes.club import Club, describe
from tests.fakes.players import NAMES, is_asked
from tests.gallery.sheets import PHONE_WIDTH, phone_sheet
from tests.games import TABLES, command_for

THINKING = 1.0
STEP = 0.1
LONG_ENOUGH = 0.4  # seconds on screen, for a frame to count as shown
FRAMES_ACROSS = 5
# The targets
HAND_WORDS, RESULT_WORDS = 20, 40  # the median under a hand's title; the most under a result's
STILL = 4.0  # seconds for which a screen may stand while computers play


def words_in(caption):
    """Below the title. A card, a name and a figure each count; an emoji or a dot does not."""
    return sum(any(map(str.isalnum, word)) for word in caption.partition("\n")[2].split())


def least_width(seats):
    return 32 if seats >= 5 else 40


def widths_on_a_phone(scene):
    """Of each played card, as the picture really lays it."""
    played = {card for trick in (scene.trick, scene.last_trick) if trick for _, card in trick.plays}
    with mock.patch.object(cards, "lay") as lay:
        picture.compose(scene)
    laid = [(call.args[2], call.args[3]) for call in lay.call_args_list]
    return {
        card: size * PHONE_WIDTH / WIDTH
        for card, size in sorted(laid, key=lambda c: c[1])
        if card in played
    }


class Evening:
    def __init__(self, club, chat, people, language="en"):
        self.club, self.chat, self.scenes, self.live = club, chat, {}, None
        self.people = [chat.user(name, language=language) for name in NAMES[:people]]
        self.counts = Counter()
        self.hand_words, self.result_words, self.still, self.edits_a_minute = [], 0, 0.0, 0
        self._computers_turns = []  # (from, until)
        club.draw = self._draw

    def _draw(self, scene):
        match = self.live and self.live.match
        self.scenes[describe(scene)] = (scene, len(match.history) if match else 1)
        return describe(scene)

    def _note_turn(self, live, _):
        now, turns = self.club.clock.now(), self._computers_turns
        computer_is_asked = live.asked is not None and live.asked_person is None
        if turns and turns[-1][1] is None and not computer_is_asked:
            turns[-1] = (turns[-1][0], now)
        elif computer_is_asked and not (turns and turns[-1][1] is None):
            turns.append((now, None))

    async def play(self, game, size, pace, moves=10_000):
        host, *others = self.people
        room = self.chat.group() if others else host.dm
        live = await self.club.table(room, command_for(game, size), host, *others, start=False)
        self.live, lobby = live, room.board
        await host.press_data(lobby, presses.SetOption(live.code, "pace", pace).spelled())
        await self.club.wait(30)
        self.club.services.tables.changed.connect(self._note_turn)
        await host.press_data(lobby, presses.Start(live.code).spelled())
        self.chat.settle = lambda seconds=0: self.club.wait(0)
        answered, pressed = set(), []
        while live.table.phase != Phase.OVER and len(pressed) < moves:
            await self.club.wait(STEP)
            for person in self.people:
                hand, now = person.hand, self.club.clock.now()
                if not _is_asked(live, person) or (data := hand.rows[0][0].data) in answered:
                    continue
                if now - _asked_since(hand) >= THINKING:
                    step, answer = live.step, await person.press_data(hand, data)
                    assert live.step > step, answer.text
                    answered.add(data)
                    pressed.append((hand, now, data, answer.toast))
        await self.club.wait(5)
        self._count_moves(pressed)
        self._count_cards(size)
        self._count_words()
        if len(self.people) == 1:
            self._time_frames(host.hand.versions)

    def _count_words(self):
        for person in self.people:
            *frames, result = [text for _, text, rows, _ in person.hand.versions if rows]
            self.hand_words += map(words_in, frames)
            self.result_words = max(self.result_words, words_in(result))

    def _time_frames(self, versions):
        """A trick is seen complete when a frame has all its cards in the middle of the table."""
        times = [at for at, *_ in versions]
        for start, end in self._computers_turns:
            first_after = next(at for at in times if at >= end)
            moments = [start, *(at for at in times if start < at < end), first_after]
            self.still = max(self.still, *(b - a for a, b in pairwise(moments)))
        self.edits_a_minute = 60 * len(times) / (times[-1] - times[0])
        seen = set()
        for (at, _, _, drawn), (until, *_) in pairwise([*versions, (float("inf"),)]):
            scene, number = self.scenes[drawn]
            if scene.last_trick and not scene.trick.plays and until - at >= LONG_ENOUGH:
                seen.add((number, scene.last_trick.plays))
        outcomes = enumerate(self.live.match.outcomes, 1)
        tricks = [(n, trick.plays) for n, outcome in outcomes for trick in outcome.tricks]
        self.counts.update(tricks=len(tricks), complete=sum(trick in seen for trick in tricks))

    def _count_moves(self, pressed):
        for hand, at, data, toast in pressed:
            soon = [rows for when, _, rows, _ in hand.versions if at <= when <= at + 1]
            followed = any(data not in [b.data for row in rows for b in row] for rows in soon)
            self.counts.update(moves=1, acknowledged=bool(toast) or followed)

    def _count_cards(self, seats):
        played = {
            (number, action)
            for number, outcome in enumerate(self.live.match.outcomes, 1)
            for _, action in self.live.match.history[number - 1].actions
            if len(action) == 2
        }
        for person in self.people:
            frames = [*person.hand.versions, (float("inf"),)]
            shown = set()
            for (at, _, _, drawn), (until, *_) in pairwise(frames):
                scene, number = self.scenes[drawn]
                if until - at >= LONG_ENOUGH:
                    widths = widths_on_a_phone(scene).items()
                    shown |= {(number, c) for c, width in widths if width >= least_width(seats)}
            self.counts.update(cards=len(played), shown=len(played & shown))

    def film(self, path):
        message, screens = self.people[0].hand, []
        for at, text, rows, drawn in message.versions:
            rows = tuple(tuple(Button(button.label) for button in row) for row in rows)
            caption = lines(f"[{at - message.versions[0][0]:.1f} s]", *text.split("\n"))
            screens.append(Screen(caption, rows, self.scenes[drawn][0]))
        for number, start in enumerate(range(0, len(screens), FRAMES_ACROSS), 1):
            phone_sheet(screens[start : start + FRAMES_ACROSS]).save(f"{path}-{number:03}.png")


def _is_asked(live, person):
    """By the screen alone where that is in English."""
    hand = person.hand
    if person.language == "en":
        return is_asked(hand)
    asked = live.asked_person and live.asked_person.user_id == str(person.id)
    return bool(asked and hand and any(mark in hand.text for mark in "👉🔥"))


def _asked_since(hand):
    """When the question that is on screen first was."""
    asked, since = hand.rows[0][0].data, hand.versions[-1][0]
    for at, text, rows, _ in reversed(hand.versions):
        if not rows or rows[0][0].data != asked or ("👉" in text) != ("👉" in hand.text):
            break
        since = at
    return since


async def presses_to_cards(club, chat, game):
    person, count = chat.user("Nonna"), 0
    page = (await person.send("/start")).message
    while not (person.hand and person.hand.code and "Start" not in str(person.hand.rows)):
        count += 1
        assert count < 5
        await person.press(page, next(b.label for b in page.buttons if game in b.label.lower()))
        await club.wait(3)
    return count


async def run(platform, work):
    with tempfile.TemporaryDirectory() as folder:
        async with Club(f"sqlite:///{folder}/feel.db", timing=Timing()) as club:
            chat = club.fakes[platform]
            chat.checks_models = False
            result = await work(club, chat)
    assert (chat.violations, chat.floods) == ([], 0)
    return result


async def main(words, film, language):
    total, evenings = Counter(), []
    for platform, (game, size), pace, company in product(
        ("telegram", "discord"), TABLES, PACES, (False, True)
    ):
        people = min(4, size) if company else 1
        name = f"{platform} {game}-{size} {pace} people-{people}"
        if not set(words) <= set(name.split()):
            continue

        async def play(club, chat, table=(game, size, pace), people=people):
            evening = Evening(club, chat, people, language)
            await evening.play(*table)
            return evening

        evening = await run(platform, play)
        if film:
            evening.film(Path(film, name.replace(" ", "-")))
        total += evening.counts
        evenings.append(evening)
        print(f"{name}: {_figures(evening.counts)}; {_reading([evening])}", flush=True)
    presses_needed = [
        await run(platform, lambda club, chat, game=game: presses_to_cards(club, chat, game))
        for platform, game in product(("telegram", "discord"), GAMES)
    ]
    print(f"In all: {_figures(total)} (target: all of each)")
    print(f"At worst: {_reading(evenings)} (targets: {HAND_WORDS}, {RESULT_WORDS}, {STILL} s)")
    print(f"Presses from /start to holding cards: {max(presses_needed)} (target: 1)")
    met = (total["acknowledged"], total["shown"]) == (total["moves"], total["cards"])
    met &= total["complete"] == total["tricks"] and all(
        median(e.hand_words) <= HAND_WORDS and e.result_words <= RESULT_WORDS and e.still <= STILL
        for e in evenings
    )
    return 0 if met and max(presses_needed) == 1 else 1


def _figures(counts):
    moves = f"{counts['acknowledged']} of {counts['moves']} moves acknowledged within 1 s"
    cards = f"{counts['shown']} of {counts['cards']} cards shown large enough"
    tricks = f"; {counts['complete']} of {counts['tricks']} tricks seen complete"
    return f"{moves}; {cards}{tricks if counts['tricks'] else ''}"


def _reading(evenings):
    hand, result, still, edits = (
        max(each)
        for each in zip(
            *((median(e.hand_words), e.result_words, e.still, e.edits_a_minute) for e in evenings),
            strict=True,
        )
    )
    words = f"{hand:g} words on a hand (median), {result} on a result"
    return words + f"; still for {still:.1f} s at most, at {edits:.0f} edits a minute" * bool(still)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.benchmarks.feel")
    parser.add_argument("--film", metavar="FOLDER")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    sys.exit(asyncio.run(main(options.words, options.film, options.language)))
