"""One lesson: a mistake, on the table as its player saw it, to try again before the answer."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.scene import Scene
from bot.chat.screen import Button, Screen, bold, dotted, in_rows
from bot.features.review.screens.presses import ASK, TELL, ShowMistake, ShowTrick
from bot.features.review.screens.reader import Entry, Reader
from bot.features.review.screens.summary import summary_page
from bot.screens.games import SCREENS
from bot.screens.table import hand_screen
from engine.game import Action
from engine.review.decisions import Decision
from engine.review.report import Review


def mistake_page(reader: Reader, review: Review, rank: int, tried: str) -> Screen:
    words, code, lessons = reader.words, reader.code, reader.lessons(review)
    if not 1 <= rank <= len(lessons) or tried not in (
        ASK,
        TELL,
        *lessons[rank - 1].verdict.chances,
    ):
        return summary_page(reader, review)  # a button from before the computers were retrained
    mistake = lessons[rank - 1]
    verdict, view = mistake.verdict, reader.view_at(mistake)
    table = hand_screen(reader.public, reader.viewer, view)

    def label(action: Action) -> str:
        return SCREENS[view.game].label(reader.context, view, action)

    picture = table.picture
    if tried == ASK:
        said: list[Entry] = [words("review-question", played=label(verdict.played))]
        choices = [Button(label(a), ShowMistake(code, rank, a)) for a in verdict.chances]
        ways = [Button(words("review-button-answer"), ShowMistake(code, rank, TELL), key="a")]
    else:
        said, choices = _answer(reader, mistake, tried, label), []
        trick = ShowTrick(code, mistake.hand, reader.trick_of(mistake))
        ways = [Button(words("review-button-face-up"), trick)]
        if rank < len(lessons):
            following = ShowMistake(code, rank + 1, ASK)
            ways.insert(0, Button(words("button-next-page"), following, style="primary"))
        if isinstance(picture, Scene):
            picture = _with_better_lifted(
                picture, SCREENS[view.game].place_in_hand(view, verdict.better or "")
            )
    heading = dotted([words("review-lesson", rank=rank), reader.place_of(mistake)])
    as_seen = table.lines[1:]
    return reader.page(
        *as_seen,
        "",
        bold(heading),
        *said,
        buttons=in_rows(choices) + in_rows([*ways, reader.back]),
        picture=picture,
        spare=as_seen,
    )


def _answer(
    reader: Reader, mistake: Decision, tried: str, label: Callable[[Action], str]
) -> list[Entry]:
    words, verdict = reader.words, mistake.verdict
    assert verdict.better
    attempt = None
    if tried == verdict.better:
        attempt = words("review-tried-best", tried=label(tried))
    elif tried in verdict.sound:
        attempt = words("review-tried-sound", tried=label(tried))
    elif tried not in (TELL, verdict.played):
        attempt = words("review-tried-bad", tried=label(tried))
    moves = words("review-better", played=label(verdict.played), better=label(verdict.better))
    return [attempt, moves, reader.why(mistake)]


def _with_better_lifted(scene: Scene, place: int | None) -> Scene:
    hand = (replace(held, lifted=n == place) for n, held in enumerate(scene.hand or ()))
    return replace(scene, hand=tuple(hand), numbered=False)
