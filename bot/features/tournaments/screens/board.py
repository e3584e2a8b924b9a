"""The one message that shows a tournament, and the pages that hold all that it has no room for."""

from collections.abc import Sequence
from functools import partial

from bot.base.plain import utf16_length
from bot.chat.screen import Button, Line, Rows, Screen, Span, bold, dotted, in_rows, line, lines
from bot.features.tournaments.screens import latecomers, listing, presses
from bot.features.tournaments.screens.context import TournamentContext, paged
from bot.features.tournaments.screens.listing import Entry
from bot.features.tournaments.screens.pictures import picture_of
from bot.features.tournaments.values import entries, titles, undoing
from bot.features.tournaments.values.progress import system_of
from bot.features.tournaments.values.tournament import FIRST_EDITION, Stage
from bot.people.directory import Person
from bot.screens.options import option_label, rule_set_of
from bot.tables.setup import new_table

# Under a Telegram picture there is room for 1,024, and Discord's 2,000 count its escapes too.
ROOM = 980
MOST_CALLED_BY_NAME = 25
_ON_A_PAGE = 8

Text = str | Span | None


def board_screen(context: TournamentContext, *, pictures: bool) -> Screen:
    tournament = context.tournament
    head: list[Text] = [context.title, summary(context), ""]
    if tournament.sides:
        ties, table = listing.in_play(context), listing.standings(context)
        parts = [ties, table] if table else [ties + listing.results(context)]
    else:
        parts = [_entrants(context)] * (not tournament.over)
    text = _fitted(context, head, parts, ["", *_closing(context)])
    drawn = pictures and (tournament.sides or not tournament.over)
    return Screen(text, _buttons(context), picture_of(context) if drawn else None)


def summary(context: TournamentContext) -> str:
    tournament, words = context.tournament, context.words
    table = new_table(tournament.game, tournament.setup, tournament.organiser)
    rule_set = rule_set_of(table)
    return dotted(
        [
            words(f"tournament-format-{tournament.format}"),
            words(f"tournament-players-{len(table.seats)}"),
            option_label(words, table, "rules") if rule_set else "",
            words("tournament-length", value=tournament.length) * (tournament.length > 1),
        ]
    )


def ties_page(context: TournamentContext, page: int) -> Screen:
    everything = [*listing.in_play(context), *listing.standings(context), *listing.results(context)]
    turn_to = partial(presses.ListTies, context.code)
    shown, ways = paged(everything, page, turn_to, _ON_A_PAGE)
    watch = [
        Button(
            f"👁 {context.label(*context.tournament.ties[entry.watch].sides)}",
            presses.Watch(context.code, entry.watch),
        )
        for entry in shown
        if entry.watch is not None
    ]
    text = lines(
        context.title,
        *_sections(list(shown)),
        "",
        listing.tie_break(context),
        context.words("tournament-watch-how") if watch else None,
    )
    return Screen(text, (*in_rows(watch, 1 if len(watch) <= 4 else 2), *ways))


def call_screen(context: TournamentContext, people: Sequence[Person]) -> Screen:
    """In the chat, for those whom the bot cannot write to."""
    ties = {context.tournament.open_tie_of(person.id) for person in people}
    left = context.grace_left(*(tie for tie in ties if tie is not None))
    said = context.words("tournament-call-in-chat", grace=left)
    return Screen(
        (line("⏰ ", *_mentions(context, people), ": ", said),), ((my_match_button(context),),)
    )


def reminder_screen(context: TournamentContext, unreachable: Sequence[Person]) -> Screen:
    time = context.time(context.tournament.starts_at)
    said = context.words("tournament-starts-soon", time=time)
    text = lines(context.title, said, line(*_mentions(context, unreachable)))
    return Screen(text, ((_join_button(context)._replace(style="primary"),),))


def _mentions(context: TournamentContext, people: Sequence[Person]) -> list[str | Span]:
    named = [
        part
        for person in people[:MOST_CALLED_BY_NAME]
        for part in (", ", Span(context.person(person.id), mention=person.user_id or ""))
    ]
    return [*named[1:], "…" * (len(people) > MOST_CALLED_BY_NAME)]


def _join_button(context: TournamentContext) -> Button:
    return Button(context.words("button-tournament-join"), presses.Enter(context.code))


def champion_screen(context: TournamentContext) -> Screen:
    return Screen(lines(context.title, context.champion_line()))


def my_match_button(context: TournamentContext) -> Button:
    label = context.words("button-tournament-mine")
    return Button(label, presses.ShowNote(context.code), style="primary")


def tables_button(context: TournamentContext) -> Button:
    key = "button-tournament-results" if context.tournament.over else "button-tournament-tables"
    return Button(context.words(key), presses.ListTies(context.code, 0))


def keep_watching_button(context: TournamentContext, tie: int | None) -> Button:
    press = presses.Refresh(context.code) if tie is None else presses.Watch(context.code, tie)
    return Button(context.words("button-tournament-keep-watching"), press)


def _entrants(context: TournamentContext) -> list[Entry]:
    tournament = context.tournament
    heading = context.words("tournament-entered", people=len(tournament.entered))
    teams = [f"🤝 {context.persons(pair)}" for pair in entries.pairs(tournament)]
    return [
        Entry(heading, text) for text in (*teams, *map(context.person, entries.alone(tournament)))
    ]


def _closing(context: TournamentContext) -> list[Text]:
    tournament, words = context.tournament, context.words
    if tournament.stage == Stage.ENTRIES:
        return [
            words("tournament-partners-drawn") if tournament.side_size > 1 else None,
            context.start_line
            or words("tournament-started-by", name=context.person(tournament.organiser)),
            words("tournament-how", grace=context.grace),
            words("lobby-code", command=f"{context.words.command('join')} {context.code}"),
            words("tournament-link", link=context.link) if context.link else None,
        ]
    said: list[Text] = []
    # Today's standings say beside each place what parts it from the next.
    if tournament.edition == FIRST_EDITION and listing.standings(context):
        said += [listing.tie_break(context), ""]
    if champion := context.champion_line():
        _, *placed = system_of(tournament).podium(tournament)
        medals = zip("🥈🥉", placed, strict=True)
        said += [f"{medal} {context.side(side)}" for medal, side in medals if side is not None][
            ::-1
        ]
        people = tournament.champion is not None and any(tournament.sides[tournament.champion])
        if people and not (titles.holders(tournament) or titles.is_pending(tournament)):
            said.append(words("tournament-no-title"))
        return [*said, bold(champion)]
    if tournament.over:
        return [*said, bold(words(f"tournament-ended-{tournament.stage}"))]
    calling = [number for number, tie in tournament.open_ties if tie.calling]
    left = context.grace_left(*calling)
    asker = latecomers.first_to_answer(tournament)
    return [
        *said,
        words("tournament-calling", grace=left) if calling else None,
        words("tournament-late-asks", name=context.person(asker)) if asker else None,
        f"🌐 {context.link}" if context.link else None,
    ]


def _sections(shown: list[Entry]) -> list[Text]:
    runs = listing.under_headings(shown)
    texts: list[Text] = []
    for heading, run in runs:
        texts += ["", bold(heading), *run]
    return texts


def _fitted(
    context: TournamentContext, head: list[Text], parts: list[list[Entry]], foot: list[Text]
) -> tuple[Line, ...]:
    """Shows as many entries of each part as there is room for."""

    def text_with(most: int) -> tuple[Line, ...]:
        body: list[Text] = []
        for part in parts:
            body += _sections(part[:most])
            if len(part) > most:
                body.append(context.words("tournament-more", more=len(part) - most))
        return lines(*head, *body, *foot)

    longest = max(map(len, parts), default=0)
    texts = (text_with(most) for most in range(longest, -1, -1))
    return next(text for text in texts if utf16_length(Screen(text).text) <= ROOM)


def _buttons(context: TournamentContext) -> Rows:
    tournament, words, code = context.tournament, context.words, context.code
    menu = Button(words("button-tournament-organiser"), presses.OpenMenu(code))
    if tournament.over:
        mine = [my_match_button(context)] * any(tie.table for tie in tournament.ties)
        results = [tables_button(context)] * bool(tournament.sides)
        return in_rows([*mine, *results, *[menu] * undoing.can_undo(tournament)], 2)
    if tournament.stage == Stage.PLAYING:
        late = [_join_button(context)] * (tournament.edition != FIRST_EDITION)
        asker = latecomers.first_to_answer(tournament)
        answers = [latecomers.answers(context, asker)] if asker else []
        return ((my_match_button(context), *late), (tables_button(context), menu), *answers)
    join = _join_button(context)._replace(style="primary")
    start = Button(words("button-start"), presses.Begin(code), style="good")
    partner = Button(words("button-tournament-partner"), presses.ListPartners(code, 0))
    leave = Button(words("button-leave"), presses.Leave(code, False))
    return ((join, start), *in_rows([partner] * (tournament.side_size > 1)), (leave, menu))
