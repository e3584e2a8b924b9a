"""One mistake, on the table as its player saw it: first the question, then the answer."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.scene import Scene
from bot.chat.screen import Button, Screen, bold, dotted, in_rows
from bot.features.review.screens.presses import ASK, TELL, ShowMistake, ShowTrick
from bot.features.review.screens.reader import WORST_SHOWN, Entry, Reader, points
from bot.features.review.screens.summary import summary_page
from bot.screens.games import SCREENS
from bot.screens.table import hand_screen
from engine.game import Action
from engine.review.decisions import Verdict
from engine.review.report import Review


def mistake_page(reader: Reader, review: Review, rank: int, tried: str) -> Screen:
    words, code, worst = reader.words, reader.code, reader.mistakes(review)[:WORST_SHOWN]
    if not 1 <= rank <= len(worst) or tried not in (ASK, TELL, *worst[rank - 1].verdict.chances):
        return summary_page(reader, review)  # a button from before the computers were retrained
    mistake = worst[rank - 1]
    verdict, view = (
        mistake.verdict,
        reader.steps[mistake.hand, mistake.number].before.view(review.seat),
    )
    table = hand_screen(reader.public, reader.viewer, view)

    def label(action: Action) -> str:
        return SCREENS[view.game].label(reader.context, view, action)

    picture = table.picture
    if tried == ASK:
        said: list[Entry] = [words("review-question", played=label(verdict.played))]
        choices = [Button(label(a), ShowMistake(code, rank, a)) for a in verdict.chances]
        ways = [Button(words("review-button-answer"), ShowMistake(code, rank, TELL), key="a")]
    else:
        said, choices = _answer(reader, verdict, tried, label), []
        trick = ShowTrick(code, mistake.hand, reader.trick_of(mistake))
        ways = [Button(words("review-button-face-up"), trick)]
        if rank < len(worst):
            following = ShowMistake(code, rank + 1, ASK)
            ways.insert(0, Button(words("button-next-page"), following, style="primary"))
        if isinstance(picture, Scene):
            picture = _with_better_lifted(
                picture, SCREENS[view.game].place_in_hand(view, verdict.better or "")
            )
    heading = dotted([words("review-mistake", rank=rank), reader.place_of(mistake)])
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
    reader: Reader, verdict: Verdict, tried: str, label: Callable[[Action], str]
) -> list[Entry]:
    assert verdict.better
    words, chances = reader.words, {a: points(chance) for a, chance in verdict.chances.items()}
    best, cost = chances[verdict.better], points(verdict.loss)
    attempt = None
    if tried == verdict.better:
        attempt = words("review-tried-best", tried=label(tried))
    elif tried in verdict.sound:
        attempt = words("review-tried-sound", tried=label(tried))
    elif tried not in (TELL, verdict.played):
        attempt = words(
            "review-tried-bad", tried=label(tried), chance=reader.percent(chances[tried])
        )
    return [
        attempt,
        words("review-better", better=label(verdict.better), chance=reader.percent(best)),
        words(
            "review-played",
            played=label(verdict.played),
            chance=reader.percent(max(0, best - cost)),
            cost=reader.percent(cost),
        ),
        words("review-exact" if verdict.exact else "review-estimated"),
    ]


def _with_better_lifted(scene: Scene, place: int | None) -> Scene:
    hand = (replace(held, lifted=n == place) for n, held in enumerate(scene.hand or ()))
    return replace(scene, hand=tuple(hand), numbered=False)
