"""What handlers work with."""

from dataclasses import dataclass

from bot.base.clock import Clock
from bot.delivery.lines import Lines
from bot.delivery.service import Delivery
from bot.features.chat_migration import ChatMigrations
from bot.features.erasure import Eraser
from bot.features.lobbies import Lobbies
from bot.features.quick import QuickMatch
from bot.features.review.reviewer import Reviewer
from bot.features.tournaments.service import TournamentService
from bot.features.voice import VoiceChannels
from bot.features.watchers import Watchers
from bot.handlers.limits import Limits
from bot.people.directory import Directory
from bot.play.dealer import Dealer
from bot.play.receipts import Receipts
from bot.play.registry import Tables
from bot.play.thinker import Thinker
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from storage.database import Database


@dataclass(frozen=True)
class Services:
    clock: Clock
    database: Database
    directory: Directory
    delivery: Delivery
    lines: Lines
    tables: Tables
    turns: Turns
    presenter: Presenter
    dealer: Dealer
    thinker: Thinker
    quick: QuickMatch
    tournaments: TournamentService
    voice: VoiceChannels
    lobbies: Lobbies
    watchers: Watchers
    eraser: Eraser
    migrations: ChatMigrations
    reviewer: Reviewer
    receipts: Receipts
    limits: Limits
