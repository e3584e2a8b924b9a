"""/forgetme. The question is asked in private, so that nobody presses another's answer."""

from bot.errors import Refusal
from bot.handlers import routes
from bot.handlers.personal import personal_page, pressed_unseen
from bot.intents import Reply
from bot.routes import Request
from bot.screens.forgetme import question_screen
from bot.screens.screen import Screen, lines, number_in, press
from bot.standings.forgetting import forget

# After this, a slip of the thumb on an old message erases nothing.
MINUTES_TO_CONFIRM = 10


@routes.command("forgetme", order=80)
@routes.button("forget", linkable=True)
async def ask(request: Request) -> Reply:
    tables = await request.services.tables.stored_for(request.person.id)
    page = question_screen(request.words, len(tables), _minute(request))
    return personal_page(request, page, press("forget"), "forget-go-private")


@routes.button("erase")
async def erase(request: Request, minute: str) -> Reply:
    if not pressed_unseen(request):
        raise Refusal("button-unknown")
    if not 0 <= _minute(request) - number_in(minute) <= MINUTES_TO_CONFIRM:
        raise Refusal("forget-outdated")
    done = request.words("forget-done")  # while their language is still known
    await forget(request.services, request.person)
    return _closing(request, done)


@routes.button("keep")
async def keep(request: Request) -> Reply:
    return _closing(request, request.words("forget-kept"))


def _closing(request: Request, text: str) -> Reply:
    return personal_page(request, Screen(lines(text)), press("forget"), "forget-go-private")


def _minute(request: Request) -> int:
    return int(request.services.clock.now() // 60)
