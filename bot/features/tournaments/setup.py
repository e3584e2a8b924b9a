"""Joins tournaments to the bot."""

from datetime import tzinfo

from bot.base.words import Words
from bot.chat.screen import Button
from bot.features.tournaments import handlers, organiser_handlers
from bot.features.tournaments.screens.presses import ShowNote
from bot.features.tournaments.service import TournamentService
from bot.handlers.services import Services
from bot.screens.context import ScreenContext
from bot.screens.players import day_text
from storage.retention import RetentionStore
from storage.store import Transaction
from storage.tournaments import TournamentStore


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.routes.include(organiser_handlers.routes)
    service = services.provide(TournamentService(services))
    hooks = services.hooks
    hooks.started.append(service.registry.start)
    hooks.erasing.append(service.forget)
    hooks.chat_moved.connect(service.follow_chat)
    hooks.clearing.append(lambda tx, before: RetentionStore(tx).clear_tournaments(before))
    hooks.screen_at_code.append(service.screen_at)
    hooks.page_opened.connect(service.greet_page)
    for signal in (service.registry.changed, service.registry.scored):
        signal.connect(lambda live: hooks.screen_changed.send(live.code))
    hooks.honours.append(_titles_line)
    services.additions.after_match.add(_way_back)
    services.presenter.visibility.chat_of_competition = service.chat_of


def _way_back(context: ScreenContext) -> list[Button]:
    code = context.table.competition
    return [Button(context.words("button-tournament-next"), ShowNote(code))] if code else []


def _titles_line(tx: Transaction, person: int, words: Words, zone: tzinfo) -> str | None:
    if not (titles := TournamentStore(tx).titles(person)):
        return None
    last = titles[0]
    game, day = words(f"game-{last.game}"), day_text(words, zone, last.won_at)
    return words("stats-titles", titles=len(titles), game=game, sides=last.sides, day=day)
