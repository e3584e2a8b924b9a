"""Joins review to the bot."""

from bot.base.words import Words
from bot.chat.screen import Button
from bot.features.review import handlers
from bot.features.review.reviewer import Reviewer
from bot.features.review.screens.presses import OpenReview
from bot.handlers.services import Services
from bot.screens.context import ScreenContext


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.provide(Reviewer(services.clock))
    services.additions.after_match.add(_review_button)
    services.hooks.history.append(_history_button)


def _review_button(context: ScreenContext) -> list[Button]:
    return [Button(context.words("button-review"), OpenReview(context.table.code), key="v")]


def _history_button(words: Words, number: int, code: str) -> Button:
    return Button(words("button-review-number", number=number), OpenReview(code))
