"""Films a hand of Truco on the live table, for the README: python -m tests.gallery.live_table."""

import asyncio
import tempfile
from base64 import b64decode
from io import BytesIO
from itertools import pairwise

from PIL import Image

from bot.tables.timing import PACES, Timing
from tests.browser.chromium import Phone, chromium
from tests.fakes.page import live_club, running
from tests.fakes.process import ROOT

FILM = ROOT / "docs/images/live-table.webp"
FRAME_EVERY = 0.06  # seconds, at the most often


async def play(phone):
    async def card():
        await phone.until_asked()
        await asyncio.sleep(0.8)
        await phone.cards.first.click()
        await asyncio.sleep(0.4)
        await phone.cards.first.click()

    await card()
    await phone.until_asked()
    await asyncio.sleep(0.6)
    await phone.press("Truco!")
    await phone.page.locator("#stake .raised").wait_for()
    await card()
    await phone.page.locator("#banner.result").wait_for()
    await asyncio.sleep(2)


async def film(folder):
    frames = []
    timing = Timing(dict.fromkeys(PACES, 0.7), dict.fromkeys(PACES, 1.2), double_tap=0)
    async with (
        chromium() as browser,
        live_club(None, f"sqlite:///{folder}/film.db", timing) as club,
        running(club),
    ):
        club.think_with(lambda game, level: lambda view, rng: view.legal[0])
        room, bia = club.discord.group(), club.discord.user("Bia")
        live = await club.table(room, "/truco", bia, start=False)
        phone = await Phone.new(browser, f"{club.address}/t/{live.code}")
        await phone.join("Ana")
        await bia.send("/leave", room)
        club.stack("Qd 6s 5d", "3h Kc 7d", "Ah Js 4d", "2s Qh 6c", turned="Jh", leader=0)
        screen = await phone.page.context.new_cdp_session(phone.page)

        async def keep(frame):
            frames.append((frame["metadata"]["timestamp"], frame["data"]))
            await screen.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        screen.on("Page.screencastFrame", keep)
        await phone.press("Start")
        await phone.cards.first.wait_for()
        await screen.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
        await play(phone)
        await screen.send("Page.stopScreencast")
    return frames


def save(frames):
    kept = frames[:1]
    for frame in frames:
        kept += [frame] * (frame[0] - kept[-1][0] >= FRAME_EVERY)
    kept.append(frames[-1])
    first, *rest = (Image.open(BytesIO(b64decode(data))) for _, data in kept)
    durations = [round(1000 * (later - moment)) or 1 for (moment, _), (later, _) in pairwise(kept)]
    first.save(
        FILM, save_all=True, append_images=rest, duration=[*durations, 2000], loop=0, quality=62
    )
    print(f"{FILM.name}: {len(kept)} frames, {FILM.stat().st_size // 1000} kB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        save(asyncio.run(film(folder)))
