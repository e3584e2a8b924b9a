"""/tournament, and the buttons of those who play in one or look on."""

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import Audience, Reply
from bot.chat.press import Press
from bot.chat.screen import Screen
from bot.features.tournaments.registry import LiveTournament, Step
from bot.features.tournaments.screens import presses
from bot.features.tournaments.screens.board import ties_page
from bot.features.tournaments.screens.notes import leaving_page, partners_page
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.values import choices, entries, latecomers, progress
from bot.features.tournaments.values.tournament import Stage, Tournament
from bot.features.tournaments.windows import Window
from bot.handlers.common import boards_here, guessed, require_capacity, require_topic
from bot.handlers.declaring import Request, Routes
from bot.handlers.joining import code_from, join_command
from bot.handlers.lobby import last_setup
from bot.handlers.personal import personal_page, pressed_unseen
from bot.people.directory import Chat
from bot.screens.presses import Join

routes = Routes()

TOURNAMENTS_A_CHAT = 3
TOURNAMENTS_A_PERSON = 3
GO_PRIVATE = "tournament-go-private"


@routes.command("tournament", "game", tuple(choices.SIZES), order=7, in_groups=True)
async def tournament_command(request: Request, game: str) -> Reply:
    """Where one is running already, it brings that one's message to the bottom."""
    service, place, person = (
        request.services[TournamentService],
        request.intent.place,
        request.person,
    )
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    require_topic(request)
    async with request.chat.lock:
        running = service.registry.running
        if here := service.registry.running_at(place):
            service.announcer.show_board(here, anew=True)
            said = request.words("tournament-one-here")
            return Reply(notice=said) if game else Reply(toast=said, posts=True)
        if sum(live.chat is request.chat for live in running) >= TOURNAMENTS_A_CHAT:
            raise Refusal("tournament-too-many-here", limit=TOURNAMENTS_A_CHAT)
        _require_room(request)
        require_capacity(request)
        setups, last = request.chat.preferences.setups, request.chat.preferences.last_competition
        likely = (str(last.get("game")), *setups, request.chat_words("tournament-usual-game"))
        game = game or next(name for name in likely if name in choices.SIZES)
        tournament = Tournament(
            code="",
            game=game,
            setup=choices.table_setup(game, last_setup(request, game)),
            organiser=person.id,
            opened_at=request.services.clock.now(),
            home=place,
            chat=None if place.private else request.chat.id,
            entered=(person.id,),
        )
        live = await service.registry.create(
            choices.starting_from(tournament, last), request.receipt
        )
        await remember(request, request.chat, live)
    return Reply(toast=request.words("tournament-opened", code=live.code), posts=True)


async def remember(request: Request, chat: Chat, live: LiveTournament) -> None:
    choices_made = choices.carried_over(live.tournament)
    await request.services.directory.prefer_in(chat, last_competition=choices_made)


async def find(request: Request, code: str) -> LiveTournament:
    """Anyone could have written the code, so wrong ones are limited as those of tables are."""

    async def look_up() -> LiveTournament:
        if live := await request.services[TournamentService].registry.find(code):
            return live
        raise Refusal("tournament-unknown")

    person = request.person.id
    return await guessed(
        request, look_up(), lambda live: person in live.people or live.chat is request.chat
    )


@routes.before(Join)
async def join_by_code(request: Request, typed: str) -> Reply | None:
    code = code_from(typed)
    found = await request.services[TournamentService].registry.find(code)
    return await enter(request, code) if found else None


@routes.before("join")
async def join_the_one_here(request: Request, typed: str) -> Reply | None:
    running = request.services[TournamentService].registry.running_at(request.intent.place)
    if typed or not running or await boards_here(request):
        return None
    return await join_command(request, running.code)


async def change(request: Request, live: LiveTournament, step: Step) -> None:
    await request.services[TournamentService].registry.change(live, step, request.receipt)


def _require_room(request: Request, joining: LiveTournament | None = None) -> None:
    person = request.person.id
    theirs = [
        live
        for live in request.services[TournamentService].registry.running
        if person in (live.tournament.organiser, *live.tournament.entered)
    ]
    if len(theirs) >= TOURNAMENTS_A_PERSON and joining not in theirs:
        raise Refusal("tournament-too-many-yours", limit=TOURNAMENTS_A_PERSON)


@routes.button(presses.Enter, linkable=True)
async def enter(request: Request, code: str) -> Reply:
    live, person = await find(request, code), request.person
    was_in = person.id in live.tournament.entered
    _require_room(request, live)

    def entered(tournament: Tournament) -> Tournament:
        step = latecomers.ask if tournament.stage == Stage.PLAYING else entries.enter
        return step(tournament, person.id)

    await change(request, live, entered)
    if person.id in live.tournament.asking and not request.intent.place.private:
        organiser = live.people[live.tournament.organiser].display_name
        reply = Reply(notice=request.words("tournament-note-late", name=organiser))
        return reply if person.reachable else _with_way_to_note(request, live, reply)
    if live.home != request.intent.place or live.tournament.stage != Stage.ENTRIES:
        return _note(request, live)
    said = request.words("tournament-in-already" if was_in else "tournament-in")
    reply = Reply(notice=said) if was_in or request.intent.command else Reply(toast=said)
    return reply if person.reachable else _with_way_to_note(request, live, reply)


@routes.button(presses.ShowNote, linkable=True)
async def show_note(request: Request, code: str) -> Reply:
    live = await find(request, code)
    tournament, person = live.tournament, request.person.id
    known = (*tournament.entered, *tournament.asking, *dict(tournament.promised))
    if person not in known and not tournament.table_of(person):
        raise Refusal("tournament-not-entered")
    return _note(request, live)


def _note(request: Request, live: LiveTournament) -> Reply:
    announcer, person = request.services[TournamentService].announcer, request.person
    screen = announcer.note(live, person)
    if request.intent.holder and not live.tournament.over:
        announcer.show_note_on_page(live, person, request.intent.place)
        return Reply()
    if request.intent.place.private and not live.tournament.over:
        announcer.show_note(live, person, anew=True)
        return Reply(posts=True)

    async def keep_up_to_date(posted: Posted) -> None:
        announcer.adopt_note(live, person, posted, screen)
        announcer.show_note(live, person)

    reply = Reply(page=screen, audience=Audience.PRIVATE, on_ephemeral=keep_up_to_date)
    return _with_way_to_note(request, live, reply)


def _with_way_to_note(request: Request, live: LiveTournament, reply: Reply) -> Reply:
    return request.offering_private(reply, presses.ShowNote(live.code), GO_PRIVATE)


@routes.button(presses.Ready)
async def ready(request: Request, code: str, tie: int, begun: int) -> Reply:
    live, person, pressed = await find(request, code), request.person, request.intent.pressed
    if pressed and pressed.ephemeral:  # a restart forgets these, and a press brings one back
        request.services[TournamentService].announcer.adopt_note(live, person, pressed)
    await change(request, live, lambda t: progress.ready(t, person.id, tie, begun))
    return Reply(toast=request.words("tournament-ready"))


@routes.button(presses.ListPartners, linkable=True)
async def list_partners(request: Request, code: str, page: int) -> Reply:
    live = await find(request, code)
    entries.require_entries(live.tournament)
    screen = partners_page(live.context(request.words), request.person.id, page)
    return _page(request, screen, presses.ListPartners(code, 0), page)


@routes.button(presses.ChoosePartner)
async def choose_partner(request: Request, code: str, partner: int) -> Reply:
    live = await find(request, code)
    _require_room(request, live)
    await change(request, live, lambda t: entries.wish(t, request.person.id, partner or None))
    return _note(request, live)


@routes.button(presses.Leave)
async def leave(request: Request, code: str, sure: bool) -> Reply:
    live, person = await find(request, code), request.person
    if person.id in (*live.tournament.asking, *dict(live.tournament.promised)):
        await change(request, live, lambda t: latecomers.forget(t, person.id))
        return Reply(notice=request.words("tournament-left"))
    progress.leave(live.tournament, person.id)  # for its refusals
    if live.tournament.stage == Stage.PLAYING and not sure:
        if not pressed_unseen(request):  # a Leave from before the draw
            return _note(request, live)
        return Reply(page=leaving_page(live.context(request.words)), audience=Audience.PRIVATE)

    def left(tournament: Tournament) -> Tournament:
        # The match that was just counted may have been their last.
        ended = tournament.over or progress.place_stands(tournament, person.id)
        return tournament if ended else progress.leave(tournament, person.id)

    async with request.services[TournamentService].referee.after_sure_result(live, person.id):
        await change(request, live, left)
    if sure and pressed_unseen(request):
        return Reply(
            page=request.services[TournamentService].announcer.note(live, person), replace=True
        )
    return Reply(notice=request.words("tournament-left"))


@routes.button(presses.ListTies, linkable=True)
async def list_ties(request: Request, code: str, page: int) -> Reply:
    live = await find(request, code)
    screen = ties_page(live.context(request.words), page)
    return _page(request, screen, presses.ListTies(code, 0), page)


def _page(request: Request, screen: Screen, press: Press, number: int) -> Reply:
    """Edits in place only when paging. A first page must not cover the message that led to it."""
    return personal_page(request, screen, press, GO_PRIVATE, anew=number == 0)


@routes.button(presses.Follow)
async def follow(request: Request, code: str) -> Reply:
    return _window(request, Window(request.person, await find(request, code)))


@routes.button(presses.Refresh)
async def refresh(request: Request, code: str) -> Reply:
    return await follow(request, code)


@routes.button(presses.Watch)
async def watch(request: Request, code: str, tie: int) -> Reply:
    """Between a tie's matches, and after them, it shows the tournament."""
    live = await find(request, code)
    if not 0 <= tie < len(live.tournament.ties):
        raise Refusal("tournament-not-in-play")
    window = Window(request.person, live, tie)
    if in_play := live.tournament.ties[tie].table:
        async with request.services.tables.hold(in_play) as table:
            window.table = table if table.match else None
    return _window(request, window)


def _window(request: Request, window: Window) -> Reply:
    windows = request.services[TournamentService].windows
    if request.intent.holder:  # a page goes to the table itself
        return (
            Reply(table=window.table.code) if window.table else Reply(page=windows.screen(window))
        )
    if request.intent.place.private:
        windows.open_in_private(window)
        return Reply(posts=True)

    async def keep_up_to_date(posted: Posted) -> None:
        windows.adopt(window, posted)

    screen = windows.screen(window)
    return Reply(page=screen, audience=Audience.PRIVATE, on_ephemeral=keep_up_to_date)
