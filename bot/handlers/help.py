"""/help and /rules."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.help import command_list, rules_menu, rules_page
from bot.screens.welcome import ShowCommands, ShowRules, welcome


@routes.command("start", order=0)
@routes.command("help", order=90, in_groups=True)
async def help_command(request: Request) -> Reply:
    return Reply(page=welcome(request.words, private=request.intent.place.private))


@routes.button(ShowCommands)
async def show_commands(request: Request) -> Reply:
    names = {
        command.name: command.name_in(request.words) for command in request.services.routes.listed
    }
    return Reply(page=command_list(request.words, names))


@routes.button(ShowRules)
async def show_rules(request: Request) -> Reply:
    return Reply(page=rules_menu(request.words))


@routes.command("rules", "game", tuple(SCREENS), order=60, in_groups=True)
async def rules_command(request: Request, game: str) -> Reply:
    if not game:
        return Reply(page=rules_menu(request.words))
    return Reply(page=rules_page(request.words, request.person.preferences.deck, game, ""))


@routes.button(presses.Rules)
async def turn_page(request: Request, game: str, page: str) -> Reply:
    if game not in SCREENS:
        raise Refusal("button-unknown")
    deck = request.person.preferences.deck
    return Reply(page=rules_page(request.words, deck, game, page), replace=True)
