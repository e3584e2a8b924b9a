"""What a tournament's organiser may do, and the admins of its chat."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.press import spelled
from bot.features.tournaments.handlers import GO_PRIVATE, change, find, remember
from bot.features.tournaments.registry import LiveTournament
from bot.features.tournaments.screens import menu, planning, presses
from bot.features.tournaments.screens.menu_frame import MAIN
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.values import (
    choices,
    entries,
    latecomers,
    organising,
    progress,
    start_time,
    undoing,
)
from bot.features.tournaments.values.tournament import Tournament
from bot.handlers.declaring import Request, Routes
from bot.screens.games import SCREENS
from bot.screens.options import RULE_SET

routes = Routes()


async def _theirs(request: Request, code: str) -> LiveTournament:
    live = await find(request, code)
    organiser = live.people[live.tournament.organiser]
    if organiser is request.person:
        return live
    if live.chat is request.chat and await request.intent.is_admin():
        return live
    raise Refusal("tournament-organiser-only", name=organiser.display_name)


def _shown(request: Request, live: LiveTournament, page: str, number: int = 0) -> Reply:
    return Reply(page=menu.menu_page(live.context(request.words), page, number), replace=True)


@routes.button(presses.Begin)
async def begin(request: Request, code: str) -> Reply:
    live, rng = await _theirs(request, code), request.services[TournamentService].rng
    await change(request, live, lambda tournament: entries.start(tournament, rng))
    reply = Reply(toast=request.words("tournament-drawn"))
    if request.person.reachable or request.person.id not in live.tournament.entered:
        return reply
    return request.offering_private(reply, presses.ShowNote(code), GO_PRIVATE)


@routes.button(presses.OpenMenu)
async def open_menu(request: Request, code: str) -> Reply:
    live = await _theirs(request, code)
    if not undoing.can_undo(live.tournament):
        progress.require_open(live.tournament)
    return replace(_shown(request, live, MAIN), replace=False)


@routes.button(presses.MenuPage)
async def turn_page(request: Request, code: str, name: str, number: int) -> Reply:
    return _shown(request, await _theirs(request, code), name, number)


@routes.button(presses.Choose)
async def choose(request: Request, code: str, name: str, text: str) -> Reply:
    def chosen(tournament: Tournament) -> Tournament:
        if name != RULE_SET:
            return choices.choose(tournament, name, text)
        rules = SCREENS[tournament.game].rule_sets.get(text)
        if rules is None:
            raise Refusal("button-unknown")
        for option, value in rules.items():
            tournament = choices.choose(tournament, option, spelled(value))
        return tournament

    live = await _theirs(request, code)
    await change(request, live, chosen)
    await remember(request, live.chat or request.chat, live)
    return _shown(request, live, menu.page_with(name))


@routes.button(presses.PairWhom)
async def pair_whom(request: Request, code: str, person: int, page: int) -> Reply:
    live = await _theirs(request, code)
    if person not in entries.alone(live.tournament) or live.tournament.sides:
        return _shown(request, live, planning.PAIRS)
    return Reply(
        page=planning.partner_page(live.context(request.words), person, page), replace=True
    )


@routes.button(presses.Pair)
async def pair(request: Request, code: str, one: int, other: int) -> Reply:
    live = await _theirs(request, code)
    await change(request, live, lambda tournament: entries.make_pair(tournament, one, other))
    return _shown(request, live, planning.PAIRS)


@routes.button(presses.Part)
async def part(request: Request, code: str, person: int) -> Reply:
    live = await _theirs(request, code)
    await change(request, live, lambda tournament: entries.part_pair(tournament, person))
    return _shown(request, live, planning.PAIRS)


@routes.button(presses.StartAt)
async def start_at(request: Request, code: str, minute: int) -> Reply:
    live, now = await _theirs(request, code), request.services.clock.now()
    await change(request, live, lambda tournament: start_time.set_to(tournament, minute * 60, now))
    return _shown(request, live, MAIN)


@routes.button(presses.LetIn)
async def let_in(request: Request, code: str, person: int, kind: str, side: int) -> Reply:
    def admitted(tournament: Tournament) -> Tournament:
        opening = next((o for o in latecomers.openings(tournament) if o == (kind, side)), None)
        return latecomers.let_in(tournament, person, opening)

    await change(request, await _theirs(request, code), admitted)
    return Reply(toast="✔️")


@routes.button(presses.TurnAway)
async def turn_away(request: Request, code: str, person: int) -> Reply:
    await change(request, await _theirs(request, code), lambda t: latecomers.turn_away(t, person))
    return Reply(toast="✔️")


@routes.button(presses.Undo)
async def undo(request: Request, code: str, serial: int) -> Reply:
    live, by = await _theirs(request, code), request.person.id
    registry = request.services[TournamentService].registry
    if live.home and registry.running_at(live.home) not in (None, live):
        raise Refusal("tournament-one-here")
    own = await request.services.tables.load_all(filter(None, [live.tournament.table_of(by)]))
    seat_left = any(one.table.deserters or one.table.present != one.table.seated for one in own)
    await change(request, live, lambda t: undoing.undo(t, serial, by, seat_left=seat_left))
    return replace(_shown(request, live, MAIN), toast=request.words("tournament-undone"))


@routes.button(presses.Remove)
async def remove(request: Request, code: str, person: int) -> Reply:
    live = await _theirs(request, code)
    by = request.person.id
    organising.remove(live.tournament, person, by)  # a refusal must end no match
    async with request.services[TournamentService].referee.after_sure_result(live, person):
        if not live.tournament.over:
            await change(request, live, lambda t: organising.remove(t, person, by))
    return _shown(request, live, MAIN)


@routes.button(presses.Award)
async def award(request: Request, code: str, tie: int, side: int) -> Reply:
    live = await _theirs(request, code)
    open_tie = dict(live.tournament.open_ties).get(tie)
    in_play = open_tie.table if open_tie else ""
    async with request.services[TournamentService].referee.decided_match(live, in_play) as table:
        if table and table.match:
            winners = tuple({table.match.sides[seat] for seat in table.match.sure_winners or ()})
            played_out = progress.record(live.tournament, in_play, winners).ties[tie]
            if played_out.decision and played_out.winner != side:
                raise Refusal("tournament-cards-decided")
        await change(request, live, lambda t: organising.award(t, tie, side, request.person.id))
    return _shown(request, live, MAIN)


@routes.button(presses.Cancel)
async def cancel(request: Request, code: str) -> Reply:
    live = await _theirs(request, code)
    await change(request, live, organising.cancel)
    return _shown(request, live, MAIN)
