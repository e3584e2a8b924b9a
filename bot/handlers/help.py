"""/help and /rules."""

from bot.errors import Refusal
from bot.handlers import routes
from bot.intents import Reply
from bot.routes import Request
from bot.screens.games import SCREENS
from bot.screens.help import help_screen, rules_menu, rules_page


@routes.command("start", order=0)
@routes.command("help", order=90)
async def help_command(request: Request) -> Reply:
    commands = [command.name for command in routes.listed]
    return Reply(page=help_screen(request.words, commands))


@routes.command("rules", "game", tuple(SCREENS), order=60)
async def rules_command(request: Request, game: str) -> Reply:
    if not game:
        return Reply(page=rules_menu(request.words))
    return Reply(page=rules_page(request.words, request.person.preferences.deck, game, ""))


@routes.button("rules")
async def turn_page(request: Request, game: str, page: str) -> Reply:
    if game not in SCREENS:
        raise Refusal("button-unknown")
    deck = request.person.preferences.deck
    return Reply(page=rules_page(request.words, deck, game, page), replace=True)
