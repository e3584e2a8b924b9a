"""The question to the organiser about somebody who came late."""

from bot.chat.screen import Button, Screen, Span, in_rows, line, lines
from bot.features.tournaments.screens import presses
from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.values.latecomers import Opening, openings
from bot.features.tournaments.values.tournament import Tournament

MOST_OFFERED = 4


def first_to_answer(tournament: Tournament) -> int | None:
    return tournament.asking[0] if tournament.asking and openings(tournament) else None


def answers(context: TournamentContext, person: int) -> tuple[Button, ...]:
    """Let in takes the best opening."""
    words, code, best = context.words, context.code, openings(context.tournament)[0]
    return (
        Button(words("button-tournament-let-in"), presses.LetIn(code, person, *best), style="good"),
        Button(words("button-tournament-turn-away"), presses.TurnAway(code, person)),
    )


def question_screen(context: TournamentContext, person: int, mention: str = "") -> Screen:
    """`mention` is the organiser's id, for a question in the chat."""
    tournament, words = context.tournament, context.words
    best, *others = openings(tournament)[:MOST_OFFERED]
    organiser = Span(context.person(tournament.organiser), mention=mention)
    text = lines(
        context.title,
        line(organiser, ":") if mention else None,
        words("tournament-late-asks", name=context.person(person)),
        words("tournament-late-if-let-in", way=_way(context, best)),
        *(
            words("tournament-late-or", number=n, way=_way(context, o))
            for n, o in enumerate(others, 2)
        ),
    )
    more = [
        Button(
            words("button-tournament-let-in-as", number=n),
            presses.LetIn(context.code, person, *other),
        )
        for n, other in enumerate(others, 2)
    ]
    return Screen(text, (answers(context, person), *in_rows(more, 3)))


def _way(context: TournamentContext, opening: Opening) -> str:
    tournament, words = context.tournament, context.words
    if opening.kind == "side":
        return words("tournament-way-side", rounds=tournament.round + 1)
    if opening.kind == "bye":
        return words("tournament-way-bye", names=context.side(opening.side))
    if partners := tournament.people_of(opening.side):
        return words("tournament-way-partner", names=context.persons(partners))
    return words("tournament-way-instead", names=context.side(opening.side))
