"""/achievements."""

from collections.abc import Mapping

from bot.base.words import Words
from bot.chat.screen import Line, Screen, bold, line, lines
from bot.people.directory import Person
from bot.screens.players import day_text, name_text
from bot.standings.achievements import ACHIEVEMENTS
from bot.standings.awards import Achievement
from storage.careers import Progress

BAR_LENGTH = 5


def achievements_screen(words: Words, person: Person, progress: Mapping[str, Progress]) -> Screen:
    made = [(each, progress.get(each.name, Progress())) for each in ACHIEVEMENTS]
    earned = [_entry(words, *pair) for pair in made if pair[1].earned_at is not None]
    left = [_entry(words, *pair) for pair in made if pair[1].earned_at is None]
    name = name_text(words, person)
    title = words("achievements-title", name=name, earned=len(earned), total=len(made))
    text = [line(bold(title))]
    for heading, entries in (("achievements-have", earned), ("achievements-left", left)):
        if entries:
            text += [(), line(words(heading)), *(row for entry in entries for row in entry)]
    return Screen(lines(*text))


def _entry(words: Words, achievement: Achievement, made: Progress) -> tuple[Line, Line]:
    name, goal = bold(words(f"achievement-{achievement.name}")), achievement.goal
    if made.earned_at is not None:
        heading = line("✅ ", name, f" · {day_text(words, made.earned_at)}")
    else:
        filled = BAR_LENGTH * made.progress // goal
        bar = "▰" * filled + "▱" * (BAR_LENGTH - filled)
        heading = line("🔒 ", name, f" {bar} {made.progress}/{goal}" if goal > 1 else "")
    return heading, line(words(f"achievement-{achievement.name}-how"))
