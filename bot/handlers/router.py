"""Takes every intent to its handler, and turns every failure into a reply."""

import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

import structlog

from bot.base import metrics
from bot.base.errors import Refusal
from bot.base.words import Words, language_of
from bot.chat.intents import ADDED, Intent, Reply, Sender
from bot.chat.press import Value, verb_of
from bot.handlers.declaring import Command, Handler, Request, Routes
from bot.handlers.greeting import greet
from bot.handlers.services import Services
from bot.people.directory import Person, name_of
from bot.play.receipts import receipt_of
from storage.errors import StorageError

log = structlog.get_logger()


class Router:
    def __init__(self, services: Services, routes: Routes) -> None:
        self._services = services
        self._routes = routes

    @property
    def listed_commands(self) -> list[Command]:
        return self._routes.listed

    def knows(self, command: str) -> bool:
        return self._routes.named(command) is not None

    async def handle(self, intent: Intent) -> Reply:
        """Never raises. Once it returns, whatever the intent changed is on disk."""
        began, outcome = time.perf_counter(), "ok"
        words = Words(language_of(intent.sender.language if intent.sender else ""))
        self._services.lines.signs_of_life.send(intent.place.platform, intent.place.chat)
        try:
            if receipt_of(intent) in self._services.receipts:
                outcome = "repeated"
                return Reply()
            if intent.command == ADDED:
                return await greet(self._services, intent)
            if intent.sender is None:
                raise Refusal("anonymous")
            person = await self._meet(intent, intent.sender)
            words = person.words
            handler, arguments = self._route(intent)
            language = intent.chat_language or intent.sender.language
            chat = await self._services.directory.chat_at(intent.place, language)
            return await handler(Request(self._services, intent, person, chat), *arguments)
        except Refusal as refusal:
            outcome = "refused"
            return Reply(notice=words(refusal.key, **refusal.values))
        except StorageError as error:
            outcome = "not stored"
            log.warning("the database refused a request", cause=str(error))
            return Reply(notice=words("not-saved"))
        except Exception:
            outcome = "failed"
            log.exception("a request failed", command=intent.command)
            return Reply(notice=words("went-wrong"))
        finally:
            elapsed = time.perf_counter() - began
            metrics.REQUESTS.labels(intent.place.platform, outcome).observe(elapsed)

    async def _meet(self, intent: Intent, sender: Sender) -> Person:
        directory = self._services.directory
        person = await directory.meet(intent.place.platform, sender)
        with suppress(StorageError):  # a new name can wait
            await directory.update(
                person,
                name=name_of(sender),
                username=sender.username,
                language=sender.language or person.language,
                reachable=person.reachable or intent.place.private,
            )
        return person

    def _route(self, intent: Intent) -> tuple[Handler, Sequence[Value]]:
        if intent.command:
            command = self._routes.named(intent.command)
            if command is None:
                raise Refusal("command-unknown")
            return command.handler, [_argument(command, intent.argument)] * bool(command.argument)
        verb = self._routes.verbs.get(verb_of(intent.data))
        if verb and (intent.pressed or verb.linkable):
            with suppress(ValueError):
                return verb.handler, verb.kind.read(intent.data).values
        raise Refusal("button-unknown" if intent.pressed else "link-unknown")


def _argument(command: Command, given: str) -> str:
    given = given.strip()
    if not command.choices or not given:
        return given
    meant = {word: command.synonyms.get(word, word) for word in given.lower().split()}
    if not set(meant.values()) <= set(command.choices):
        choices = ", ".join([*command.choices, *command.synonyms])
        raise Refusal("argument-wrong", command=command.name, choices=choices)
    for (first, one), (second, other) in combinations(meant.items(), 2):
        if one != other and one.isdigit() == other.isdigit():  # a number and a word go together
            if first.isdigit() != second.isdigit():  # the word stands for a number of players
                word, asked = (second, first) if first.isdigit() else (first, second)
                raise Refusal("argument-clash-size", game=word, size=meant[word], asked=asked)
            raise Refusal("argument-clash", command=command.name, first=first, second=second)
    chosen = dict.fromkeys(meant.values())
    return " ".join(chosen)
