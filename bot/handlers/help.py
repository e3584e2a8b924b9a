"""/help and /rules."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Screen, in_rows
from bot.handlers import routes
from bot.handlers.declaring import Request, in_order_for
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.help import RunCommand, ShowSection, commands_page, rules_menu, rules_page
from bot.screens.table_buttons import MAX_ROWS
from bot.screens.welcome import ShowCommands, ShowRules, welcome


@routes.command("start", order=0)
@routes.command("help", order=90, in_groups=True, in_private=True)
async def help_command(request: Request) -> Reply:
    place = request.intent.place
    link = request.services.delivery.adding_link(place.platform)
    page = welcome(request.words, private=place.private, adding_link=link)
    return Reply(page=_with_teaching(request, page) if place.private else page)


@routes.button(ShowCommands)
async def show_commands(request: Request) -> Reply:
    return Reply(page=commands_page(request.words, _listed(request), ""))


@routes.button(ShowSection)
async def show_section(request: Request, section: str) -> Reply:
    return Reply(page=commands_page(request.words, _listed(request), section), replace=True)


def _listed(request: Request) -> dict[str, int]:
    commands = in_order_for(request.words, request.services.routes.listed)
    return {command.name: command.order for command in commands}


@routes.button(RunCommand)
async def run_command(request: Request, name: str) -> Reply:
    """As if it had been typed, so that no handler takes the page of commands for its own."""
    if name not in _listed(request):
        raise Refusal("button-unknown")
    typed = replace(request, intent=replace(request.intent, command=name, data="", pressed=None))
    return await request.services.routes.run(typed, request.services.routes.commands[name], "")


@routes.button(ShowRules)
async def show_rules(request: Request) -> Reply:
    return Reply(page=_with_teaching(request, rules_menu(request.words)))


@routes.command("rules", "game", tuple(SCREENS), order=60, in_groups=True, in_private=True)
async def rules_command(request: Request, game: str) -> Reply:
    if not game:
        return Reply(page=_with_teaching(request, rules_menu(request.words)))
    return Reply(page=_rules(request, game, ""))


@routes.button(presses.Rules)
async def turn_page(request: Request, game: str, page: str) -> Reply:
    if game not in SCREENS:
        raise Refusal("button-unknown")
    return Reply(page=_rules(request, game, page), replace=True)


def _rules(request: Request, game: str, page: str) -> Screen:
    deck = request.person.preferences.deck
    return _with_teaching(request, rules_page(request.words, deck, game, page), game)


def _with_teaching(request: Request, page: Screen, game: str = "") -> Screen:
    offers = [b for offer in request.services.hooks.teaching for b in offer(request.words, game)]
    *rows, last = page.buttons
    if len(page.buttons) < MAX_ROWS:
        return replace(page, buttons=(*rows, last, *in_rows(offers)))
    return replace(page, buttons=(*rows, (*last, *offers)))
