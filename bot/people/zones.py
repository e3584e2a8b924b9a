"""Time zones. Neither platform tells one, so it is chosen in /settings or guessed by language."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.base.plain import skeleton
from bot.base.words import LANGUAGES, language_of

UTC = "UTC"
# Offered as buttons; any other is typed.
COMMON = (
    "America/Sao_Paulo",
    "America/Manaus",
    "America/Rio_Branco",
    "Europe/Rome",
    "Europe/Madrid",
    "Europe/Lisbon",
    "America/Argentina/Buenos_Aires",
    "America/Mexico_City",
    "America/New_York",
    "Europe/London",
    UTC,
)
_LIKELY = {
    "pt": "America/Sao_Paulo",
    "pt-pt": "Europe/Lisbon",
    "it": "Europe/Rome",
    "es": "Europe/Madrid",
    "es-419": "America/Argentina/Buenos_Aires",
    "en-gb": "Europe/London",
}
_REGIONS = (
    "Africa/",
    "America/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
)


def zone_of(chosen: str, chosen_language: str, client_language: str) -> ZoneInfo:
    """The client's tag may name a country too, so it is used unless another language was chosen."""
    same = chosen_language in ("", language_of(client_language))
    tag = (client_language if same else chosen_language).replace("_", "-").lower()
    return ZoneInfo(chosen or _LIKELY.get(tag) or _LIKELY.get(tag.partition("-")[0], UTC))


def city_of(zone: str, language: str) -> str:
    if zone == UTC:
        return UTC
    return get_timezone_location(ZoneInfo(zone), language.replace("-", "_"), return_city=True)


def zone_called(typed: str) -> str | None:
    """By its name, such as America/Manaus, or its city in any of the bot's languages."""
    return _by_name().get(skeleton(typed))


@cache
def _by_name() -> dict[str, str]:
    zones = [*sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS)), *COMMON]
    return {
        skeleton(name): zone
        for zone in zones
        for name in (zone, *(city_of(zone, language) for language in LANGUAGES))
    }
