"""Takes every intent to its handler, and turns every failure into a reply."""

import time
from contextlib import suppress
from itertools import combinations

import structlog

from bot.base import metrics
from bot.base.errors import Refusal
from bot.base.words import Words, language_of
from bot.chat.intents import ADDED, TYPED_TEXT, Intent, Reply, Sender
from bot.chat.press import Press, verb_of
from bot.handlers.declaring import Command, Request, home_of
from bot.handlers.greeting import greet
from bot.handlers.old_buttons import redraw_page, redraw_table
from bot.handlers.services import Services
from bot.people.directory import Person, name_of
from bot.play.receipts import receipt_of
from storage.errors import StorageError

log = structlog.get_logger()


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._routes = services.routes

    @property
    def listed_commands(self) -> list[Command]:
        return self._routes.listed

    def knows(self, command: str) -> bool:
        return self._routes.named(command) is not None

    async def handle(self, intent: Intent) -> Reply:
        """Never raises. Once it returns, whatever the intent changed is on disk."""
        began, outcome = time.perf_counter(), "ok"
        words = Words(language_of(intent.sender.language if intent.sender else ""))
        self._services.connections.signs_of_life.send(intent.place.platform, intent.place.chat)
        try:
            if receipt_of(intent) in self._services.receipts:
                outcome = "repeated"
                return Reply()
            if intent.command == ADDED:
                return await greet(self._services, intent)
            if intent.sender is None:
                raise Refusal("anonymous")
            person = await self._meet(intent, intent.sender)
            if person.erased:
                raise Refusal("button-outdated")
            words = person.words
            self._services.presenter.pages.heard(person, on_page=bool(intent.holder))
            language = intent.chat_language or intent.sender.language
            chat = await self._services.directory.chat_at(home_of(intent, person), language)
            return await self._route(Request(self._services, intent, person, chat))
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
        if intent.holder:
            return (await directory.people([intent.holder]))[intent.holder]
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

    async def _route(self, request: Request) -> Reply:
        intent = request.intent
        asked = self._services.questions.close(request.person.id)
        if intent.command:
            is_answer = asked and intent.command == TYPED_TEXT
            command = self._routes.named(asked if is_answer else intent.command)
            if command is None:
                raise Refusal("command-unknown")
            argument = (
                _argument(request.words, command, intent.argument) if command.argument else ""
            )
            return await self._routes.run(request, command, argument)
        press = self._read(intent)
        if press is None and not intent.pressed:
            raise Refusal("link-unknown")
        if press is None:
            return await redraw_page(request)
        try:
            return await request.press(press)
        except Refusal as refusal:
            if refusal.key == "button-unknown":  # such as an option that is no longer offered
                await redraw_table(request)
            raise

    def _read(self, intent: Intent) -> Press | None:
        verb = self._routes.verbs.get(verb_of(intent.data))
        if verb and (intent.pressed or verb.linkable):
            with suppress(ValueError):
                return verb.kind.read(intent.data)
        return None


def _argument(words: Words, command: Command, given: str) -> str:
    given, name = given.strip(), command.name_in(words)
    if not command.choices or not given:
        return given
    meant = {word: command.synonyms.get(word, word) for word in given.lower().split()}
    if not set(meant.values()) <= set(command.choices):
        choices = ", ".join(command.choices_in(words))
        raise Refusal("argument-wrong", command=name, choices=choices)
    for (first, one), (second, other) in combinations(meant.items(), 2):
        if one != other and one.isdigit() == other.isdigit():  # a number and a word go together
            if first.isdigit() != second.isdigit():  # the word stands for a number of players
                word, asked = (second, first) if first.isdigit() else (first, second)
                raise Refusal("argument-clash-size", game=word, size=meant[word], asked=asked)
            raise Refusal("argument-clash", command=name, first=first, second=second)
    chosen = dict.fromkeys(meant.values())
    return " ".join(chosen)
