"""`carteado run` with no budgets, pauses or ceiling, for stand-ins whose limits are off."""

from dataclasses import replace
from math import inf

import bot.app.wiring
import bot.base.load
from bot.cli import main
from bot.delivery.budget import ChatLimits
from bot.platforms.discord.transport import DiscordTransport
from bot.platforms.telegram.transport import TelegramTransport
from bot.tables.timing import INSTANT


def lift_limits(transport):
    budgeted = transport.lane

    def lane(self, address, message):
        key, limits = budgeted(self, address, message)
        return key, replace(ChatLimits(), exempt=limits.exempt)

    transport.lane, transport.calls_a_second = lane, 1e6


if __name__ == "__main__":
    lift_limits(DiscordTransport)
    lift_limits(TelegramTransport)
    bot.app.wiring.Timing = lambda: INSTANT
    bot.base.load.FULL = inf
    main()
