"""/history, and the message that carries a record."""

from collections.abc import Callable, Iterable, Sequence
from datetime import tzinfo

from bot.base.words import Words
from bot.chat.screen import Button, File, Screen, Span, bold, dotted, in_rows, lines
from bot.screens import presses
from bot.screens.players import day_text, names_of
from bot.screens.reports import change_text
from bot.standings.history import MATCHES_A_PAGE, History
from engine.game import sides_of
from storage.results import MatchRow, ResultRow

# A button for the match with this number on the page, and this code.
MatchButton = Callable[[Words, int, str], Button]


def _export_button(words: Words, number: int, code: str) -> Button:
    return Button(words("button-export", number=number), presses.Export(code))


def history_screen(
    words: Words, zone: tzinfo, history: History, added: Sequence[MatchButton]
) -> Screen:
    entries: list[str | Span] = [bold(words("history-title"))]
    numbered: list[tuple[int, str]] = []
    turns = []
    for number, (match, result) in enumerate(history.entries, history.start + 1):
        rating = _rating(words, result, first=match.code in history.firsts)
        entries += [
            "",
            bold(f"{number}. {_heading(words, match, result)}"),
            _company(words, history, match, result.seat),
            dotted([day_text(words, zone, match.ended_at), match.code, rating]),
        ]
        numbered.append((number, match.code))
    if not history.entries:
        entries.append(words("history-empty"))
    if history.start:
        newer = max(0, history.start - MATCHES_A_PAGE)
        turns.append(Button(words("button-previous-page"), presses.ShowHistory(newer)))
    if history.has_more:
        older = history.start + MATCHES_A_PAGE
        turns.append(Button(words("button-next-page"), presses.ShowHistory(older)))
    for_matches = [[make(words, *match) for match in numbered] for make in (*added, _export_button)]
    rows = [row for buttons in (*for_matches, turns) for row in in_rows(buttons, 3)]
    return Screen(lines(*entries), tuple(rows), secret=True)


def record_screen(words: Words, code: str, game: str, record: str) -> Screen:
    file = File(f"{game}-{code}.jsonl", f"{record}\n".encode())
    caption = words("export-caption", game=words(f"game-{game}"), code=code)
    return Screen(lines(caption), file=file, secret=True)


def _heading(words: Words, match: MatchRow, result: ResultRow) -> str:
    side = sides_of(len(match.lineup))[result.seat]
    own = match.score[side]
    outcome = words("history-outcome", outcome="left" if result.gave_up else result.outcome)
    others = sorted((*match.score[:side], *match.score[side + 1 :]), reverse=True)
    score = "–".join(map(str, [own, *others]))
    if len(others) > 2:
        score = words("history-total", total=change_text(own))
    # Three or five are rated by place, so "lost" would stand oddly beside a second's gain.
    if len(others) > 1 and result.outcome == "loss" and not result.gave_up:
        place = 1 + sum(other > own for other in others)
        outcome = words("history-place", place=place, players=len(match.score))
    return dotted([words(f"game-{match.game}"), outcome, score])


def _company(words: Words, history: History, match: MatchRow, seat: int) -> str:
    sides, known = sides_of(len(match.lineup)), names_of(words, history.people.values())

    def names(seats: Iterable[int]) -> str:
        sitters = [match.lineup[other] for other in seats]
        named = [known[person] for person in sitters if person]
        if computers := sitters.count(None):
            level = words("history-level", level=match.level)
            named.append(words("history-computers", count=computers, level=level))
        return ", ".join(named)

    partners = names(n for n, side in enumerate(sides) if side == sides[seat] and n != seat)
    opponents = names(n for n, side in enumerate(sides) if side != sides[seat])
    together = words("history-with", names=partners) if partners else ""
    return dotted([together, words("history-against", names=opponents)])


def _rating(words: Words, result: ResultRow, *, first: bool) -> str:
    if result.rating is None:
        return words("not-rated")
    if first:
        return words("history-first-rating", rating=str(result.rating))
    return f"{result.rating} ({change_text(result.change)})"
