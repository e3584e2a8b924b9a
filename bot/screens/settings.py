"""The pages of /settings: a person's own, and a chat's."""

from collections.abc import Mapping, Sequence

from bot.base.words import LANGUAGES, Words
from bot.chat.press import Press, spelled
from bot.chat.screen import Button, Line, Screen, bold, in_rows, line, lines
from bot.chat.traits import Traits
from bot.people.directory import Chat, Person
from bot.people.zones import COMMON, city_of
from bot.screens import presses

# Whose settings a button is for.
MINE, CHAT = "me", "chat"
LANGUAGE = "language"
TIME_ZONE = "time_zone"
NICKNAME = "nickname"
DEFAULT = "-"  # how a button spells an empty value

_OFF_ON = {"0": False, "1": True}
_SHARED: Mapping[str, Mapping[str, str | bool]] = {
    LANGUAGE: {DEFAULT: "", **{language: language for language in LANGUAGES}},
    "deck": {"italian": "italian", "french": "french"},
    "pictures": _OFF_ON,
    TIME_ZONE: {DEFAULT: "", **{zone.rpartition("/")[2]: zone for zone in COMMON}},
}
# Each setting's values, by their spelling in a button.
VALUES: Mapping[str, Mapping[str, Mapping[str, str | bool]]] = {
    MINE: {
        **_SHARED,
        **dict.fromkeys(("confirm", "signs", "muted", "hidden"), _OFF_ON),
        NICKNAME: {DEFAULT: ""},
    },
    CHAT: _SHARED,
}


class ShowZones(Press, verb="zones"):
    whose: str


class KeepToTopic(Press, verb="topic"):
    here: bool  # False: tables may open anywhere again


def own_page(person: Person, traits: Traits, *, administers: bool) -> Screen:
    """Outside a chat there is no talk to mute, no board, and no command to type."""
    words, preferences, in_a_chat = person.words, person.preferences, traits.sociable
    left_out = (NICKNAME,) if in_a_chat else (NICKNAME, "muted", TIME_ZONE)
    names = [name for name in VALUES[MINE] if name not in left_out]
    buttons = [_button(words, MINE, name, person) for name in names]
    last = [Button(words("button-my-name"), presses.Rename())] * in_a_chat
    if preferences.nickname:
        reset = presses.Prefer(MINE, NICKNAME, DEFAULT)
        last.append(Button(words("settings-button-reset-name"), reset))
    last += [
        Button(words("settings-button-chat", chat=_kind(traits)), presses.ShowSettings(CHAT))
    ] * administers
    text = lines(
        bold(words("settings-title")),
        "",
        *(_explained(words, name, person) for name in names),
        "",
        bold(words("settings-name", name=person.display_name)),
        *(["", words("settings-board", chat=_kind(traits))] if in_a_chat else []),
    )
    return Screen(text, (*in_rows(buttons, 2), *in_rows(last)))


def chat_page(chat: Chat, traits: Traits, topic: str, added: Sequence[Button]) -> Screen:
    """Says nothing of any one person: a whole group may read and press it. `topic` is its own."""
    words, kept_to = chat.words, chat.preferences.topic
    buttons = [_button(words, CHAT, name, chat) for name in VALUES[CHAT]]
    where = None
    if traits.topics and (topic or kept_to):
        where = "any" if not kept_to else "here" if kept_to == topic else "another"
        here = bool(topic) and kept_to != topic
        buttons.append(Button(words(f"settings-button-topic-{spelled(here)}"), KeepToTopic(here)))
    buttons += added
    text = lines(
        bold(words("settings-chat-title", chat=_kind(traits))),
        words("settings-chat-intro"),
        "",
        *(_label(words, name, chat) for name in VALUES[CHAT]),
        words(f"setting-topic-{where}") if where else None,
    )
    mine = Button(words("settings-button-mine"), presses.ShowSettings(MINE), style="primary")
    return Screen(text, ((mine,), *in_rows(buttons, 2)))


def choices_page(owner: Person | Chat, whose: str, name: str) -> Screen:
    """For a setting of many values: the language, or the time zone."""
    words, chosen = owner.words, getattr(owner.preferences, name)
    label = _language_name if name == LANGUAGE else _zone_name
    choices = [
        Button(
            "✓ " * (value == chosen) + label(words, value), presses.Prefer(whose, name, spelling)
        )
        for spelling, value in VALUES[whose][name].items()
        if isinstance(value, str)
    ]
    back = Button(words("button-back"), presses.ShowSettings(whose))
    question = words("settings-which-language" if name == LANGUAGE else "settings-which-zone")
    text = lines(bold(question), None if name == LANGUAGE else words("settings-zone-how"))
    return Screen(text, (*in_rows(choices, 3), (back,)))


def _button(words: Words, whose: str, name: str, owner: Person | Chat) -> Button:
    label = _label(words, name, owner)
    if name == LANGUAGE:
        return Button(f"🌐 {label}", presses.ShowLanguages(whose))
    if name == TIME_ZONE:
        return Button(f"🕒 {label}", ShowZones(whose))
    # A button names the value that it sets, so that pressing it twice changes nothing more.
    now = getattr(owner.preferences, name)
    other = next(spelling for spelling, value in VALUES[whose][name].items() if value != now)
    return Button(label, presses.Prefer(whose, name, other))


def _explained(words: Words, name: str, person: Person) -> Line:
    about = words(f"setting-about-{name.replace('_', '-')}")
    return line(bold(_label(words, name, person)), " · ", about)


def _label(words: Words, name: str, owner: Person | Chat) -> str:
    preferences = owner.preferences
    if name == LANGUAGE:
        return words("setting-language", language=_language_name(words, preferences.language))
    if name == TIME_ZONE:
        return words("setting-time-zone", city=_zone_name(words, owner.zone.key))
    return words(f"setting-{name}-{spelled(getattr(preferences, name))}")


def _kind(traits: Traits) -> str:
    return "group" if traits.topics else "server"


def _zone_name(words: Words, zone: str) -> str:
    return city_of(zone, words.language) if zone else words("setting-zone-automatic")


def _language_name(words: Words, language: str) -> str:
    if language not in LANGUAGES:
        return words("setting-language-automatic")
    return Words(language)("language-name")
