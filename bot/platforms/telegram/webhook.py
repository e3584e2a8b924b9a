"""Receives Telegram's updates over HTTP, behind the operator's HTTPS proxy."""

import hmac
from collections.abc import Awaitable, Callable

from aiohttp import web
from telegram import Bot, Update

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_app(
    bot: Bot, secret: str, handle: Callable[[Update], Awaitable[None]]
) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, secret.encode()):
            raise web.HTTPForbidden
        try:
            update = Update.de_json(await request.json(), bot)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise web.HTTPBadRequest from None
        # Telegram sends it again unless it gets this answer, so answer only once it is stored.
        await handle(update)
        return web.Response()

    app = web.Application()
    app.router.add_post("/{path:.*}", receive)
    return app
