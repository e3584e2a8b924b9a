"""/settings. A person's own page is never shown where others could read or press it."""

from bot.base.errors import Refusal
from bot.base.words import LANGUAGES, Words
from bot.chat.intents import Reply
from bot.chat.screen import Screen
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.handlers.naming import rename
from bot.handlers.personal import personal_page, pressed_unseen
from bot.people.zones import city_of, zone_called
from bot.screens import presses
from bot.screens.settings import (
    CHAT,
    LANGUAGE,
    MINE,
    TIME_ZONE,
    VALUES,
    KeepToTopic,
    ShowZones,
    chat_page,
    choices_page,
    own_page,
)


@routes.command("settings", "change", order=70, in_groups=True, in_private=True)
async def settings_command(request: Request, change: str) -> Reply:
    if change:
        return await _typed(request, change)
    return await open_page(request, CHAT if await _administers(request) else MINE)


@routes.button(presses.ShowSettings, linkable=True)
async def open_page(request: Request, whose: str) -> Reply:
    await require_say(request, whose)
    return await _current_page(request, whose)


@routes.button(presses.ShowLanguages)
async def open_languages(request: Request, whose: str) -> Reply:
    await require_say(request, whose)
    return _choices(request, whose, LANGUAGE)


@routes.button(ShowZones)
async def open_zones(request: Request, whose: str) -> Reply:
    await require_say(request, whose)
    return _choices(request, whose, TIME_ZONE)


def _choices(request: Request, whose: str, name: str) -> Reply:
    owner = request.chat if whose == CHAT else request.person
    return _shown(request, whose, choices_page(owner, whose, name))


@routes.button(KeepToTopic)
async def keep_to_topic(request: Request, here: bool) -> Reply:
    await require_say(request, CHAT)
    if not request.services.delivery.traits(request.person.platform).topics:
        raise Refusal("button-unknown")
    topic = request.intent.place.channel if here else ""
    await request.services.directory.prefer_in(request.chat, topic=topic)
    return await _current_page(request, CHAT)


@routes.button(presses.Prefer)
async def prefer(request: Request, whose: str, name: str, spelling: str) -> Reply:
    value = VALUES.get(whose, {}).get(name, {}).get(spelling)
    if value is None:
        raise Refusal("button-unknown")
    await require_say(request, whose)
    await (_change_the_chats if whose == CHAT else _change_mine)(request, name, value)
    return await _current_page(request, whose)


async def _typed(request: Request, change: str) -> Reply:
    keyword, *rest = change.split(maxsplit=1)
    keyword, typed = keyword.lower().rstrip(":"), "".join(rest)
    if keyword in _in_every_language("settings-name-keyword"):
        return await rename(request, typed)
    if keyword in _in_every_language("settings-zone-keyword"):
        return await _set_zone(request, typed)
    raise Refusal("settings-argument-wrong")


async def _set_zone(request: Request, typed: str) -> Reply:
    """An admin in a group sets the chat's; anyone else, their own."""
    zone = zone_called(typed) if typed else ""
    if zone is None:
        raise Refusal("settings-zone-unknown")
    for_the_chat = await _administers(request)
    await (_change_the_chats if for_the_chat else _change_mine)(request, TIME_ZONE, zone)
    owner, words = request.chat if for_the_chat else request.person, request.words
    city = city_of(owner.zone.key, words.language)
    return Reply(notice=words("settings-zone-set", whose=CHAT if for_the_chat else MINE, city=city))


def _in_every_language(key: str) -> set[str]:
    return {Words(language)(key) for language in LANGUAGES}


async def _change_mine(request: Request, name: str, value: str | bool) -> None:
    await request.services.directory.prefer(request.person, **{name: value})


async def _change_the_chats(request: Request, name: str, value: str | bool) -> None:
    await request.services.directory.prefer_in(request.chat, **{name: value})


async def _administers(request: Request) -> bool:
    return not request.intent.place.private and await request.intent.is_admin()


async def require_say(request: Request, whose: str) -> None:
    if whose not in VALUES:
        raise Refusal("button-unknown")
    if whose == CHAT and not await _administers(request):
        raise Refusal("settings-admins-only")


async def _current_page(request: Request, whose: str) -> Reply:
    traits = request.services.delivery.traits(request.person.platform)
    if whose == CHAT:
        added = [make(request.chat.words) for make in request.services.hooks.chat_settings]
        page = chat_page(request.chat, traits, request.intent.place.channel, added)
        return _shown(request, whose, page)
    # The way back to the chat's page is only for somebody who has come from it, in that chat.
    administers = pressed_unseen(request) and await _administers(request)
    page = own_page(request.person, traits, administers=administers)
    return _shown(request, whose, page)


def _shown(request: Request, whose: str, page: Screen) -> Reply:
    if whose == CHAT:
        return Reply(page=page, replace=request.intent.pressed is not None)
    return personal_page(request, page, presses.ShowSettings(MINE), "settings-go-private")
