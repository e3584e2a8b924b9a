"""What handlers work with."""

from dataclasses import dataclass

from bot.clock import Clock
from bot.delivery.service import Delivery
from bot.limits import Limits
from bot.people import Directory
from bot.receipts import Receipts
from bot.tables.dealer import Dealer
from bot.tables.presenter import Presenter
from bot.tables.quick import QuickMatch
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from bot.tables.voice import VoiceChannels
from storage.database import Database


@dataclass(frozen=True)
class Services:
    clock: Clock
    database: Database
    directory: Directory
    delivery: Delivery
    tables: Tables
    presenter: Presenter
    dealer: Dealer
    thinker: Thinker
    quick: QuickMatch
    voice: VoiceChannels
    receipts: Receipts
    limits: Limits
