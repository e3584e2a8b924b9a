"""Structured logs on standard error, with no token and no card in them."""

import logging
import re
import sys
from collections.abc import Sequence

import structlog
from structlog.typing import EventDict, WrappedLogger

from bot.base.settings import Settings

# Nothing logs a card on purpose, but an exception's text might quote one.
_CARD = re.compile(r"(?<!\d[.,])\b[A2-7JQK][dhsc]\b")
# "5s" is a card and a length of time. The words around it may say that it is a time.
_TIME = re.compile(
    r"\b(?:in|after|for|within|every|took|than|wait\w*|time\w*)[ :=]+(?:\d+[dhms]\b ?)+"
    r"|\b\d[dhs] (?:ago|late|left|timeout)",
    re.IGNORECASE,
)
_QUOTING_FIELDS = ("exception", "card", "cards", "hand", "action", "move", "data")
_QUOTES = tuple("'\"[|:")
# An interaction's token, in the address of a call that a library complains about.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s]+")


def configure_logs(settings: Settings, level: int = logging.INFO) -> None:
    as_text = settings.log_format == "text" or (not settings.log_format and sys.stderr.isatty())
    renderer = (
        structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
        )
        if as_text
        else structlog.processors.JSONRenderer(ensure_ascii=False)
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.processors.format_exc_info,
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _Censor(settings.secrets),
                renderer,
            ]
        )
    )
    # Below WARNING the libraries log tokens and whole messages.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("bot").setLevel(level)
    structlog.configure(
        processors=[structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )


class _Censor:
    def __init__(self, secrets: Sequence[str]) -> None:
        self._secrets = secrets

    def __call__(self, logger: WrappedLogger, method: str, event: EventDict) -> EventDict:
        return {name: self._censored(name, value) for name, value in event.items()}

    def _censored(self, name: str, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        text = _INTERACTION_TOKEN.sub(r"\1[secret]", str(value))
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return _without_cards(text, quoting=name in _QUOTING_FIELDS)


def _without_cards(text: str, *, quoting: bool) -> str:
    """What could be either is a card in text that may quote a move or that has other cards."""
    cards = list(_CARD.finditer(text))
    if not cards:
        return text
    quoting = quoting or not all(_could_be_a_time(card[0]) for card in cards)
    times = [range(*time.span()) for time in _TIME.finditer(text)]

    def censored(found: re.Match[str]) -> str:
        place = found.start()
        if not _could_be_a_time(found[0]) or text.endswith(_QUOTES, 0, place):
            return "[card]"
        return "[card]" if quoting and not any(place in time for time in times) else found[0]

    return _CARD.sub(censored, text)


def _could_be_a_time(card: str) -> bool:
    return card[0].isdigit() and card[1] in "dhs"
