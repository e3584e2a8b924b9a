"""The name at the table, asked for by a button and then simply written."""

from bot.base.errors import Refusal
from bot.chat.intents import TYPED_NAME, Audience, Form, Reply
from bot.chat.screen import Button, Screen, lines
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.people.names import NICKNAME_LIMIT, chosen_name
from bot.screens import presses


@routes.button(presses.Rename, linkable=True)
async def ask_for_name(request: Request) -> Reply:
    words, person = request.words, request.person
    if request.intent.place.private and not request.intent.holder:
        request.services.questions.ask(person.id, TYPED_NAME)
    keep = Button(words("button-keep-name"), presses.KeepName())
    page = Screen(lines(words("name-ask", name=person.display_name)), ((keep,),), secret=True)
    form = Form(words("name-title"), TYPED_NAME, person.preferences.nickname, NICKNAME_LIMIT)
    reply = Reply(page=page, audience=Audience.PRIVATE, form=form)
    return request.offering_private(reply, presses.Rename())


@routes.button(presses.KeepName)
async def keep_name(request: Request) -> Reply:
    said = request.words("settings-name", name=request.person.display_name)
    return Reply(page=Screen(lines(said)), replace=True)


@routes.command(TYPED_NAME, "name", order=0)
async def take_name(request: Request, typed: str) -> Reply:
    try:
        return await rename(request, typed)
    except Refusal:
        request.services.questions.ask(request.person.id, TYPED_NAME)  # they may try another
        raise


async def rename(request: Request, typed: str) -> Reply:
    """Nothing puts back the name that they have on their platform."""
    nickname = chosen_name(typed) if typed else ""
    await request.services.directory.prefer(request.person, nickname=nickname)
    return Reply(notice=request.words("settings-name-set", name=request.person.display_name))
