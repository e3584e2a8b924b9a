"""The message catalogue: every file of bot/locales/LANGUAGE, in Fluent."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import structlog
from fluent.runtime import FluentBundle, FluentResource

log = structlog.get_logger()

LOCALES = Path(__file__).parents[1] / "locales"
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
_KEY = re.compile(r"^([\w-]+) *=", re.MULTILINE)
_COMMAND = re.compile(r"(?<![\w/])/([a-z]+)\b")


class Words(NamedTuple):
    """`words("turn-of", name="Ana")` is plain text in this language, never markup."""

    language: str

    def __call__(self, key: str, /, **values: str | int) -> str:
        return _filled_in(self, key, **values) if values else _fixed(self, key)

    def knows(self, key: str) -> bool:
        return key in _files(ENGLISH)

    def command(self, name: str) -> str:
        """As this language's menus spell it: "/entra" for "join"."""
        return f"/{_command_names(self.language).get(name, name)}"


@lru_cache(maxsize=256)
def language_of(tag: str) -> str:
    """The catalogue nearest to a client's language tag, such as "pt-br" or "es-419"."""
    base = tag.replace("_", "-").partition("-")[0].lower()
    return next((known for known in LANGUAGES if known.partition("-")[0] == base), ENGLISH)


@cache
def _files(language: str) -> dict[str, Path]:
    """The file that has each message."""
    paths = (LOCALES / language).glob("*.ftl")
    return {key: path for path in paths for key in _KEY.findall(path.read_text("utf-8"))}


@cache
def _bundle(path: Path) -> FluentBundle:
    """Parsed when first needed: all of them would add a second to a start.

    So a message can quote only those of its own file.
    """
    words = Words(path.parent.name)
    # Isolation marks would count against size limits, and show in terminals.
    bundle = FluentBundle([words.language], use_isolating=False)
    # Every catalogue names commands in English, and is read with the names of its own menus.
    text = _COMMAND.sub(lambda found: words.command(found[1]), path.read_text("utf-8"))
    bundle.add_resource(FluentResource(text))
    return bundle


@cache
def _command_names(language: str) -> dict[str, str]:
    text = (LOCALES / language / "command-names.ftl").read_text("utf-8")
    return dict(re.findall(r"^command-([a-z]+)-name = ([a-z]+)", text, re.MULTILINE))


def _format(words: Words, key: str, /, **values: str | int) -> str:
    language = words.language
    bundle = _bundle(_files(language).get(key) or _files(ENGLISH)[key])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        # Fluent returns its errors instead of raising them.
        log.error("a message is wrongly filled in", key=key, language=language)
    return str(text)


# Apart, since most messages take no values, and a small cache is quicker to reach.
_fixed, _filled_in = cache(_format), lru_cache(maxsize=20_000)(_format)
