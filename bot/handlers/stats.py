"""/stats and /achievements."""

from bot.base.errors import Refusal
from bot.base.plain import plain
from bot.base.words import Words
from bot.chat.intents import Audience, Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.people.directory import NAME_LIMIT, Person
from bot.screens import presses
from bot.screens.achievements import achievements_screen
from bot.screens.players import name_text
from bot.screens.stats import namesakes_screen, stats_screen
from bot.standings.privacy import may_be_shown
from bot.standings.stats import people_called, read_meetings, read_stats
from storage.careers import CareerStore


@routes.command("stats", "player", order=31, in_private=True)
async def stats_command(request: Request, player: str) -> Reply:
    services, found = request.services, await _people_meant(request, player)
    if not found:
        raise Refusal("stats-unknown")
    if len(found) == 1:
        return await _page(request, found[0], "")
    known = [(p, stats) for p in found if (stats := await read_stats(services.database, p.id))]
    return Reply(page=namesakes_screen(request.chat_words, known), audience=Audience.CHAT)


async def _people_meant(request: Request, typed: str) -> list[Person]:
    services, platform, account = (
        request.services,
        request.person.platform,
        request.intent.mentioned,
    )
    if not typed and not account:
        return [request.person]
    named = await people_called(
        services.database, services.directory, plain(typed, NAME_LIMIT), platform, request.chat.id
    )
    mentioned = await services.directory.find(platform, account) if account else None
    # A Telegram command may merely reply to somebody; then another name that is typed comes first.
    if not account or (named and mentioned not in named and account not in typed):
        return named
    return [mentioned] if mentioned else []


@routes.button(presses.ShowStats)
async def turn_stats(request: Request, whose: int, game: str) -> Reply:
    person = (await request.services.directory.people([whose])).get(whose)
    if person is None:
        raise Refusal("stats-unknown")
    return await _page(request, person, game)


async def _page(request: Request, person: Person, game: str) -> Reply:
    services, chat, own = request.services, request.chat, person.id == request.person.id
    if not own and not await may_be_shown(services.database, person, chat.id):
        raise Refusal("stats-hidden")
    stats = await read_stats(services.database, person.id, game)
    honours = await _honours(request, person, request.chat_words)
    if stats is None:
        name = name_text(request.words, person)
        if honours:
            return Reply(notice="\n".join([name, *honours]))
        raise Refusal("stats-none", name=name) if own else Refusal("stats-unknown")
    in_private, partner = request.intent.place.private, None
    if pair := stats.partnership:
        partner = (await services.directory.people([pair.partner]))[pair.partner]
        if not (own and in_private) and not await may_be_shown(services.database, partner, chat.id):
            partner = None
    pictures = request.person.preferences.pictures and (in_private or chat.preferences.pictures)
    met = None
    if not own:
        asker = request.person
        met = asker, await read_meetings(services.database, asker.id, person.id, stats.game)
    page = stats_screen(
        request.chat_words,
        request.chat_zone,
        person,
        stats,
        partner,
        met,
        honours,
        pictures=pictures and bool(stats.course),
    )
    return Reply(page=page, audience=Audience.CHAT, replace=bool(request.intent.pressed))


async def _honours(request: Request, person: Person, words: Words) -> list[str]:
    tellers, zone = request.services.hooks.honours, request.chat_zone
    found = await request.services.database.read(
        lambda tx: [tell(tx, person.id, words, zone) for tell in tellers]
    )
    return list(filter(None, found))


@routes.command("achievements", order=32)
async def achievements_command(request: Request) -> Reply:
    person = request.person
    stored, tallies = await request.services.database.read(
        lambda tx: (CareerStore(tx).progress([person.id]), CareerStore(tx).tallies([person.id]))
    )
    progress = {name: made for (_, name), made in stored.items()}
    played = {game: tally["matches"] for (_, game), tally in tallies.items()}
    return Reply(page=achievements_screen(request.words, person, progress, played))
