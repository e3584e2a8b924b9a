"""The way from a chat to the page, and the page's own few presses."""

from dataclasses import dataclass, replace

from bot.base.errors import Refusal
from bot.chat.intents import Audience, Reply
from bot.chat.screen import Button, Screen, lines
from bot.handlers.common import guessing
from bot.handlers.declaring import Request, Routes
from bot.handlers.services import Services
from bot.platforms.web.passes import LINK_LASTS, Passes
from bot.platforms.web.presses import InWords, OpenLiveTable
from bot.screens.context import ScreenContext
from bot.screens.table import hand_screen
from bot.tables.table import Phase

routes = Routes()


@dataclass(frozen=True)
class WaysIn:
    services: Services
    passes: Passes
    address: str

    def button(self, context: ScreenContext) -> list[Button]:
        table, viewer = context.table, context.viewer
        if viewer.traits.is_page or not viewer.traits.sociable:
            return []
        label = context.words("button-live-table")
        if viewer.traits.mini_apps and viewer.person is not None:
            return [self.mini_app(label, table.code)]
        # In a group only a link can open a Mini App, and only one that BotFather knows of.
        board = table.board if viewer.person is None else None
        if board and (link := self.services.delivery.app_link(board.platform, table.code)):
            return [Button(label, url=link)]
        return [Button(label, OpenLiveTable(table.code))]

    def mini_app(self, label: str, code: str) -> Button:
        return Button(label, url=f"{self.address}/t/{code}", opens_app=True)


def friendly_notice(context: ScreenContext) -> list[str]:
    table, people = context.table, context.public.people
    has_guest = table.phase == Phase.LOBBY and any(people[p].is_guest for p in table.seated)
    return [context.words("lobby-friendly")] * has_guest


@routes.button(OpenLiveTable, linkable=True)
async def open_live_table(request: Request, code: str) -> Reply:
    """It opens the page as whoever pressed, so nobody else may see it."""
    ways, words, person = request.services[WaysIn], request.words, request.person
    async with guessing(request, code):
        label = words("button-live-table")
    if request.services.delivery.traits(person.platform).mini_apps:
        said, button = words("live-open"), ways.mini_app(label, code)
    else:
        said = words("live-personal", minutes=LINK_LASTS // 60)
        button = Button(label, url=f"{ways.address}/t/{code}#key={ways.passes.link_key(person)}")
    reply = Reply(page=Screen(lines(said), ((button,),), secret=True), audience=Audience.PRIVATE)
    return request.offering_private(reply, OpenLiveTable(code))


@routes.button(InWords)
async def in_words(request: Request, code: str) -> Reply:
    """The hand as a chat without pictures has it."""
    views, person = request.services.presenter.views, request.person
    async with request.services.tables.hold(code) as live:
        if person.id not in live.table.people:
            raise Refusal("not-seated")
        context = views.context(live, person)
        view = live.match.view(context.seat) if live.match else None
        screen = hand_screen(context.public, replace(context.viewer, pictures=False), view)
    return Reply(page=replace(screen, buttons=()), audience=Audience.PRIVATE)
