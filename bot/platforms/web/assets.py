"""The page's files, compressed once and served from memory under a name that changes with them."""

import gzip
from functools import cache
from hashlib import blake2b
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

import orjson
from aiohttp import web

from bot.art import decks, faces, svg
from bot.base.words import Words, language_of
from bot.chat.scene import Deck

FOLDER = Path(__file__).parent / "page"
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# The deck, the card, and its turn in degrees.
_COVER: tuple[tuple[Deck, str, int], ...] = (
    ("french", "4c", -24),
    ("french", "7h", -8),
    ("italian", "Kh", 8),
    ("italian", "Ad", 24),
)


class Asset(NamedTuple):
    content_type: str
    gzipped: bytes


class Assets:
    def __init__(self) -> None:
        files = {path.name: path.read_bytes() for path in sorted(FOLDER.iterdir())}
        del files["deno.json"]
        files |= {f"{deck}.json": orjson.dumps(_drawings(deck)) for deck in decks.DECKS}
        files |= {"cover.svg": _cover().encode(), "display.ttf": svg.DISPLAY_FONT.read_bytes()}
        self.version = blake2b(b"".join(files.values()), digest_size=6).hexdigest()
        self._index = Template(files["index.html"].decode())
        self.by_name = {
            name: Asset(_TYPES[suffix], gzip.compress(content))
            for name, content in files.items()
            if (suffix := Path(name).suffix) in _TYPES
        }

    async def serve_page(self, request: web.Request) -> web.Response:
        """The same for every table and person, so that a link's preview spends nothing."""
        wanted = request.headers.get("Accept-Language", "").partition(",")[0]
        html = self._page(Words(language_of(wanted)))
        return web.Response(
            text=html, content_type="text/html", headers={"Cache-Control": "no-store"}
        )

    async def serve_file(self, request: web.Request) -> web.Response:
        asset = self.by_name.get(request.match_info["name"])
        if asset is None or request.match_info["version"] != self.version:
            raise web.HTTPNotFound
        headers = {"Cache-Control": "max-age=31536000, immutable", "Content-Encoding": "gzip"}
        return web.Response(body=asset.gzipped, content_type=asset.content_type, headers=headers)

    def _page(self, words: Words) -> str:
        folder = f"/assets/{self.version}"
        # Named at once, or the browser would find them one round trip after another.
        scripts = (name for name in self.by_name if name.endswith(".js") and name != "types.js")
        return self._index.substitute(
            language=words.language,
            description=escape(words("page-description")),
            version=self.version,
            assets=folder,
            preloads="".join(f'<link rel="modulepreload" href="{folder}/{s}">' for s in scripts),
        )


@cache
def built_assets() -> Assets:
    return Assets()


def _drawings(deck: Deck) -> dict[str, str]:
    return {
        "back": decks.full_svg(deck, None),
        **{card: decks.full_svg(deck, card) for card in decks.CARDS},
        **{f"{card}-small": decks.compact_svg(deck, card) for card in decks.CARDS},
        **{sign: faces.face_svg(sign) for sign in faces.SIGNS},
    }


def _cover() -> str:
    cards = (
        svg.at(290, 520, svg.at(-100, -490, decks.full_svg(deck, card)), turn=turn)
        for deck, card, turn in _COVER
    )
    return svg.document(580, 410, *cards)
