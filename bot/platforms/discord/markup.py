"""Screens in Discord's markdown and components."""

import re
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any

import discord
import orjson
from aiohttp import BytesPayload, MultipartWriter

from bot.chat.scene import Scene
from bot.chat.screen import Button, Chart, Line, Rows, Screen, Span, dotted

Suits = Mapping[str, discord.PartialEmoji]

ALT_TEXT_LIMIT = 1024
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
# discord.utils.escape_markdown leaves <@mentions>, <t:stamps> and bare links alive.
# One set of characters comes first, which is much the fastest to search for.
_MARKUP = re.compile(r"[\\*_~`|<\[\]@/.:](?:(?<![/.:])|(?<=:/)|(?<=\w\.)(?=\w+/)|(?<=:)(?=\w+:))")
# A heading, a quote, or a list that Discord would number anew.
_LINE_MARKUP = re.compile(r"^(\s*)(?:(?=[#>-])|(\d+)(?=\. ))")


def content_of(screen: Screen) -> str:
    return "\n".join(map(_line, screen.lines))


class Buttons(discord.ui.View):
    """Written straight as Discord's components: the library's own cost as much as the call."""

    def __init__(self, rows: Rows, suits: Suits) -> None:
        super().__init__(timeout=None)
        self._components = _components(rows, suits)
        # Presses are routed by their data alone; discord.py keeps no view that has stopped.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components


async def edit_of(screen: Screen, image: bytes | None, suits: Suits) -> BytesPayload:
    """The body of an edit, in one piece: discord.py sends an upload in many small writes."""
    changes: dict[str, Any] = {
        "content": content_of(screen),
        "components": _components(screen.buttons, suits),
        "allowed_mentions": mentions_of(screen).to_dict(),
    }
    files = []
    if image or not screen.picture:  # else it keeps the picture that it has
        files = files_of(screen, image)
        changes["attachments"] = [file.to_dict(number) for number, file in enumerate(files)]
    if not files:
        return BytesPayload(orjson.dumps(changes), content_type="application/json")
    form = MultipartWriter("form-data")
    form.append(orjson.dumps(changes).decode()).set_content_disposition(
        "form-data", name="payload_json"
    )
    for number, file in enumerate(files):
        form.append(file.fp.read()).set_content_disposition(
            "form-data", quote_fields=False, name=f"files[{number}]", filename=file.filename
        )
    return BytesPayload(await form.as_bytes(), content_type=form.content_type)


def _components(rows: Rows, suits: Suits) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": [_button(each, suits) for each in row]} for row in rows]


def _button(button: Button, suits: Suits) -> dict[str, Any]:
    made: dict[str, Any] = {"type": _BUTTON, "label": button.label}
    if emoji := suits.get(button.suit):
        made["emoji"] = emoji.to_dict()
    if button.url:
        return made | {"style": discord.ButtonStyle.link.value, "url": button.url}
    return made | {"style": _STYLES[button.style].value, "custom_id": button.data}


def files_of(screen: Screen, image: bytes | None) -> list[discord.File]:
    files = []
    if image:
        described = _alt_text(screen)[:ALT_TEXT_LIMIT]
        files.append(discord.File(BytesIO(image), "table.jpg", description=described))
    if screen.file:
        files.append(discord.File(BytesIO(screen.file.content), screen.file.name))
    return files


def mentions_of(screen: Screen) -> discord.AllowedMentions:
    """Given on every call, since an edit does not inherit it."""
    named = [discord.Object(span.mention) for line in screen.lines for span in line if span.mention]
    return discord.AllowedMentions(
        everyone=False, users=named or False, roles=False, replied_user=False
    )


def _alt_text(screen: Screen) -> str:
    if screen.in_words:
        return "\n".join(filter(None, screen.without_picture().text.split("\n")))
    match screen.picture:
        case Scene() as scene:
            banner = (scene.banner.title, scene.banner.detail) if scene.banner else ()
            scores = (f"{line.label} {line.score}" for line in scene.scores)
            return dotted((scene.title, *banner, scene.status, scene.chip, *scores))
        case Chart(title, subtitle, ratings):
            return dotted((title, subtitle, f"{ratings[0]} → {ratings[-1]}"))
        case _:
            return screen.text.partition("\n")[0]


@lru_cache(maxsize=2000)  # a table's hands and board share most of their lines
def _line(line: Line) -> str:
    return _LINE_MARKUP.sub(r"\1\2\\", "".join(map(_span, line)))


def _span(span: Span) -> str:
    if span.mention:
        return f"<@{span.mention}>"
    if span.until:
        return f"<t:{span.until}:R>"
    text = _MARKUP.sub(lambda mark: "\\" + mark[0], span.text)
    return f"**{text}**" if span.bold else text
