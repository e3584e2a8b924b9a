"""Any hand of a finished match, trick by trick, with every card face up."""

from collections.abc import Sequence
from itertools import groupby

from bot.base.errors import Refusal
from bot.chat.scene import HeldCard
from bot.chat.screen import Button, Rows, Screen, bold, dotted, in_rows
from bot.features.review.pictures import OpenSeat, OpenTrick
from bot.features.review.screens.presses import ShowTrick
from bot.features.review.screens.reader import Reader
from bot.screens.games import SCREENS
from bot.screens.games.base import STAR
from bot.screens.staging import scene_of
from bot.screens.tricks import beside
from engine.cards import CARDS, Card, without
from engine.game import Hand
from engine.match import Match
from engine.review.report import Review
from engine.steps import Step

HANDS_OFFERED = 10
CALLS_SHOWN = 8
MOST_CARDS_IN_A_CAPTION = 3


def hand_page(reader: Reader, hand: int, trick: int, review: Review | None = None) -> Screen:
    """With the review, it also tells of bluffs and of the reader's mistakes."""
    tricks, trick = tricks_of(reader, hand), max(1, trick)
    if trick > len(tricks):
        raise Refusal("button-unknown")
    context, steps = reader.context, tricks[trick - 1]
    screens, last = SCREENS[context.table.game], steps[-1].after
    picture = open_trick(reader, steps, reader.place(hand, trick))
    calls, score = dotted(calls_in(reader, steps)[-CALLS_SHOWN:]), score_line(reader, last)
    notes = [*bluff_lines(reader, review, steps), *_faults(reader, review, steps)] if review else []
    seats = [seat_line(reader, seat) for seat in picture.seats]
    ended = _hand_of(steps[-1]).outcome
    return reader.page(
        bold(picture.title),
        ruling_line(reader, picture),
        calls or None,
        "",
        *seats,
        "",
        *notes,
        screens.result(context, ended) if ended else None,
        score,
        buttons=_buttons(reader, hand, trick, len(tricks)),
        picture=picture,
        spare=[*seats, calls, score, *notes],
    )


def calls_in(reader: Reader, steps: Sequence[Step]) -> list[str]:
    context, label = reader.context, SCREENS[reader.context.table.game].label
    return [
        f"{context.name(step.seat)}: {label(context, step.before.view(step.seat), step.action)}"
        for step in steps
        if step.seat is not None and step.action not in CARDS
    ]


def score_line(reader: Reader, match: Match) -> str:
    scene = scene_of(reader.context, match.view(None))
    return dotted(beside(line.label, line.score) for line in scene.scores)


def ruling_line(reader: Reader, picture: OpenTrick) -> str | None:
    """The vira, the trump or the called card."""
    if not (ruling := picture.showcase):
        return None
    cards = [ruling.card] if ruling.card else ruling.ranked
    return dotted([ruling.label, *map(reader.context.card, cards)])


def bluff_lines(reader: Reader, review: Review, steps: Sequence[Step]) -> list[str]:
    context, places = reader.context, {(step.hand, step.number) for step in steps}
    return [
        reader.words(
            "review-bluff-worked" if bluff.worked else "review-bluff-failed",
            card=context.card(bluff.card),
            **context.subject([bluff.seat]),
        )
        for bluff in review.bluffs
        if (bluff.hand, bluff.number) in places
    ]


def _faults(reader: Reader, review: Review, steps: Sequence[Step]) -> list[str]:
    places = {(step.hand, step.number) for step in steps}
    here = (m for m in reader.mistakes(review) if (m.hand, m.number) in places)
    return [f"💡 {reader.why(mistake)}" for mistake in here]


def tricks_of(reader: Reader, hand: int) -> list[list[Step]]:
    """The hand's steps, each with the trick that it was part of or led up to."""
    steps = (step for step in reader.steps.values() if step.hand == hand)

    def tricks_before(step: Step) -> int:
        return len(step.before.hand.tricks) if step.number and step.before.hand else 0

    return [list(group) for _, group in groupby(steps, tricks_before)]


def open_trick(reader: Reader, steps: Sequence[Step], title: str) -> OpenTrick:
    context, closing = reader.context, steps[-1]
    played = {step.seat: card for step in steps if (card := _card_of(step))}
    # Before the last card where there is one: after it, the players may have drawn.
    moment = closing.before if _card_of(closing) else closing.after
    view, screens = moment.view(None), SCREENS[context.table.game]
    assert moment.hand
    taken = _hand_of(closing).tricks[-1] if len(played) == view.players else None
    first = next(iter(played), None)
    first = view.leader if first is None else first

    def held(card: Card) -> HeldCard:
        return HeldCard(card, screens.is_trump(view, card))

    seats = tuple(
        OpenSeat(
            context.name(seat),
            context.team(seat),
            held(played[seat]) if seat in played else None,
            tuple(map(held, without(moment.hand.cards[seat], played.values()))),
            takes=taken is not None and taken.taker == seat,
        )
        for seat in ((first + step) % view.players for step in range(view.players))
    )
    headings = reader.words("review-column-played"), reader.words("review-column-held")
    return OpenTrick(context.deck, title, scene_of(context, view).showcase, headings, seats)


def _card_of(step: Step) -> Card | None:
    """The card that this step played, even face down."""
    card = step.action.rpartition(":")[2]
    return card if card in CARDS else None


def _hand_of(step: Step) -> Hand:
    assert step.after.hand
    return step.after.hand


def seat_line(reader: Reader, seat: OpenSeat) -> str:
    def name(held: HeldCard) -> str:
        return reader.context.card(held.card) + STAR * held.mark

    played = name(seat.played) + " 👑" * seat.takes if seat.played else ""
    # Five long hands would overflow a caption, and its picture shows them.
    listed = seat.held and not (reader.sees_charts and len(seat.held) > MOST_CARDS_IN_A_CAPTION)
    kept = dotted(map(name, seat.held)) if listed else ""
    kept = f"({kept})" if kept and played else kept
    return " ".join(filter(None, [f"{seat.name}:", played, kept]))


def _buttons(reader: Reader, hand: int, trick: int, tricks: int) -> Rows:
    code, words, hands = reader.code, reader.words, len(reader.player.match.history)
    turns = []
    if trick > 1:
        turns.append(
            Button(words("button-previous-page"), ShowTrick(code, hand, trick - 1), key="p")
        )
    if trick < tricks or hand < hands:
        following = (hand, trick + 1) if trick < tricks else (hand + 1, 1)
        label = words("button-next-page" if trick < tricks else "review-button-next-hand")
        turns.append(Button(label, ShowTrick(code, *following), style="primary", key="n"))
    first = max(1, min(hand - HANDS_OFFERED // 2, hands - HANDS_OFFERED + 1))
    others = [
        Button(words("review-button-hand", hand=number), ShowTrick(code, number, 0))
        for number in range(first, min(hands, first + HANDS_OFFERED - 1) + 1)
        if hands > 1
    ]
    return (*in_rows(turns), *in_rows(others), (reader.back,))
