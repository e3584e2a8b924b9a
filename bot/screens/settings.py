"""The pages of /settings: a person's own, and a chat's."""

from collections.abc import Mapping

from bot.base.words import LANGUAGES, Words
from bot.chat.press import spelled
from bot.chat.screen import Button, Line, Screen, bold, in_rows, line, lines
from bot.people.directory import Chat, ChatPreferences, Person, Preferences
from bot.screens import presses

# Whose settings a button is for.
MINE, CHAT = "me", "chat"
LANGUAGE = "language"
NICKNAME = "nickname"
DEFAULT = "-"  # how a button spells an empty value

_OFF_ON = {"0": False, "1": True}
_SHARED: Mapping[str, Mapping[str, str | bool]] = {
    LANGUAGE: {DEFAULT: "", **{language: language for language in LANGUAGES}},
    "deck": {"italian": "italian", "french": "french"},
    "pictures": _OFF_ON,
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


def own_page(person: Person, *, in_a_chat: bool, administers: bool) -> Screen:
    """Outside a chat there is no talk to mute, no board, and no command to type."""
    words, preferences = person.words, person.preferences
    left_out = (NICKNAME,) if in_a_chat else (NICKNAME, "muted")
    names = [name for name in VALUES[MINE] if name not in left_out]
    buttons = [_button(words, MINE, name, preferences) for name in names]
    if preferences.nickname:
        reset = presses.Prefer(MINE, NICKNAME, DEFAULT)
        buttons.append(Button(words("settings-button-reset-name"), reset))
    chats = [Button(words("settings-button-chat"), presses.ShowSettings(CHAT))] * administers
    text = lines(
        bold(words("settings-title")),
        "",
        *(_explained(words, name, preferences) for name in names),
        "",
        bold(words("settings-name", name=person.display_name)),
        *([words("settings-name-how"), "", words("settings-board")] if in_a_chat else []),
    )
    return Screen(text, (*in_rows(buttons, 2), *in_rows(chats)))


def chat_page(chat: Chat) -> Screen:
    """Says nothing of any one person: a whole group may read and press it."""
    words, preferences = chat.words, chat.preferences
    text = lines(
        bold(words("settings-chat-title")),
        words("settings-chat-intro"),
        "",
        *(_label(words, name, preferences) for name in VALUES[CHAT]),
    )
    mine = Button(words("settings-button-mine"), presses.ShowSettings(MINE), style="primary")
    buttons = [_button(words, CHAT, name, preferences) for name in VALUES[CHAT]]
    return Screen(text, ((mine,), *in_rows(buttons, 2)))


def language_page(words: Words, whose: str, chosen: str) -> Screen:
    choices = [
        Button(
            "✓ " * (language == chosen) + _language_name(words, language),
            presses.Prefer(whose, LANGUAGE, spelling),
        )
        for spelling, language in VALUES[whose][LANGUAGE].items()
        if isinstance(language, str)
    ]
    title = words("settings-title" if whose == MINE else "settings-chat-title")
    back = Button(words("button-back"), presses.ShowSettings(whose))
    text = lines(bold(title), words("settings-which-language"))
    return Screen(text, (*in_rows(choices, 3), (back,)))


def _button(
    words: Words, whose: str, name: str, preferences: Preferences | ChatPreferences
) -> Button:
    label = _label(words, name, preferences)
    if name == LANGUAGE:
        return Button(f"🌐 {label}", presses.ShowLanguages(whose))
    # A button names the value that it sets, so that pressing it twice changes nothing more.
    other = next(s for s, v in VALUES[whose][name].items() if v != getattr(preferences, name))
    return Button(label, presses.Prefer(whose, name, other))


def _explained(words: Words, name: str, preferences: Preferences) -> Line:
    return line(bold(_label(words, name, preferences)), " · ", words(f"setting-about-{name}"))


def _label(words: Words, name: str, preferences: Preferences | ChatPreferences) -> str:
    if name == LANGUAGE:
        return words("setting-language", language=_language_name(words, preferences.language))
    return words(f"setting-{name}-{spelled(getattr(preferences, name))}")


def _language_name(words: Words, language: str) -> str:
    if language not in LANGUAGES:
        return words("setting-language-automatic")
    return Words(language)("language-name")
