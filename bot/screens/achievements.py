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


def achievements_screen(
    words: Words, person: Person, progress: Mapping[str, Progress], played: Mapping[str, int]
) -> Screen:
    """`played` is their matches by game."""
    at_home = words("achievements-home-game")

    def interest(achievement: Achievement) -> tuple[float, bool]:
        """Those of any game come after the games that they play, and before the rest."""
        most = max((played.get(game, 0) for game in achievement.games), default=0.5)
        return most, at_home in achievement.games

    in_order = sorted(ACHIEVEMENTS, key=interest, reverse=True)
    made = [(each, progress.get(each.name, Progress())) for each in in_order]
    earned = [_entry(words, person, *pair) for pair in made if pair[1].earned_at is not None]
    left = [_entry(words, person, *pair) for pair in made if pair[1].earned_at is None]
    name = name_text(words, person)
    title = words("achievements-title", name=name, earned=len(earned), total=len(made))
    text = [line(bold(title))]
    for heading, entries in (("achievements-have", earned), ("achievements-left", left)):
        if entries:
            text += [(), line(words(heading)), *(row for entry in entries for row in entry)]
    return Screen(lines(*text))


def _entry(
    words: Words, person: Person, achievement: Achievement, made: Progress
) -> tuple[Line, Line]:
    name, goal = bold(words(f"achievement-{achievement.name}")), achievement.goal
    if made.earned_at is not None:
        heading = line("✅ ", name, f" · {day_text(words, person.zone, made.earned_at)}")
    else:
        filled = BAR_LENGTH * made.progress // goal
        bar = "▰" * filled + "▱" * (BAR_LENGTH - filled)
        # A feat's goal is a stake or a score, which nobody works up to.
        adds_up = goal > 1 and not achievement.games
        heading = line("🔒 ", name, f" {bar} {made.progress}/{goal}" if adds_up else "")
    return heading, line(words(f"achievement-{achievement.name}-how"))
