"""/forgetme. The question is asked in private, so that nobody presses another's answer."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Screen, lines
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.handlers.personal import personal_page, pressed_unseen
from bot.screens import presses
from bot.screens.forgetme import question_screen

# After this, a slip of the thumb on an old message erases nothing.
MINUTES_TO_CONFIRM = 10


@routes.command("forgetme", order=80)
@routes.button(presses.AskToForget, linkable=True)
async def ask(request: Request) -> Reply:
    _require_own_account(request)
    tables = await request.services.tables.stored_for(request.person.id)
    page = question_screen(request.words, len(tables), _minute(request))
    return personal_page(request, page, presses.AskToForget(), "forget-go-private")


@routes.button(presses.Erase)
async def erase(request: Request, minute: int) -> Reply:
    _require_own_account(request)
    if not pressed_unseen(request):
        raise Refusal("button-unknown")
    if not 0 <= _minute(request) - minute <= MINUTES_TO_CONFIRM:
        raise Refusal("forget-outdated")
    done = request.words("forget-done")  # while their language is still known
    await request.services.eraser.forget(request.person)
    return _closing(request, done)


@routes.button(presses.KeepMe)
async def keep(request: Request) -> Reply:
    return _closing(request, request.words("forget-kept"))


def _require_own_account(request: Request) -> None:
    """A personal link can be forwarded, so a pass erases only a guest, who has nothing else."""
    if request.intent.holder and not request.person.is_guest:
        raise Refusal("forget-in-chat")


def _closing(request: Request, text: str) -> Reply:
    return personal_page(request, Screen(lines(text)), presses.AskToForget(), "forget-go-private")


def _minute(request: Request) -> int:
    return int(request.services.clock.now() // 60)
