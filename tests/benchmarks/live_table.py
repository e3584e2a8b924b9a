"""How the live table feels, in Chromium: python -m tests.benchmarks.live_table.

Two guests play Briscola on a real `carteado web`, through a relay that stands for the network.
A card counts as shown at the first animation frame in which it lies on the felt.
"""

import asyncio
import os
import sys
import tempfile
import time
from random import Random

from tests.benchmarks.capacity.measures import Figure, percentile
from tests.browser.chromium import Phone, chromium
from tests.browser.relay import Relay
from tests.fakes.page import carteado_web
from tests.fakes.ports import free_port

CARDS = 40
THINKING = 0.4  # seconds between a turn's showing and the card's second tap
SLOW_4G = 0.150, 1_600_000 / 8  # Lighthouse's: a round trip, and bytes a second
OUTAGES = 5

PROBE = """
globalThis.tapped = globalThis.laid = 0;
const now = () => performance.timeOrigin + performance.now();
addEventListener("click", (event) => (tapped = performance.timeOrigin + event.timeStamp), true);
new MutationObserver((changes) => {
    // After a gap the page draws the present, where the card may lie in the last trick.
    const onTheFelt = ({ target }) => target.closest?.(".slot, #last-trick");
    if (changes.some((change) => onTheFelt(change) && change.addedNodes.length)) {
        requestAnimationFrame(() => (laid = now()));
    }
}).observe(document, { childList: true, subtree: true });
"""


async def asked_first(phones):
    while True:
        for phone in phones:
            if await phone.is_asked():
                return phone, next(other for other in phones if other is not phone)
        if await phones[0].is_over():
            for phone in phones:
                await phone.press("Rematch")
            await phones[0].cards.first.wait_for()
        await asyncio.sleep(0.05)


async def shown_at(phone, since):
    await phone.page.wait_for_function(f"() => laid > {since}", polling=50)
    return await phone.page.evaluate("laid")


async def play_a_card(phones, meanwhile=None):
    """Milliseconds from the tap until its player sees the card move, and the other's moment."""
    own, other = await asked_first(phones)
    await own.cards.first.click()
    await asyncio.sleep(THINKING)
    await own.cards.first.click()
    await (meanwhile() if meanwhile else asyncio.sleep(0.3))
    tapped = await own.page.evaluate("tapped")
    return tapped, await shown_at(own, tapped), await shown_at(other, tapped)


async def first_load(browser, relay, phone):
    """A seated player with an empty cache: bytes both ways, and seconds until cards can be seen."""
    fresh = await Phone.new(browser, storage_state=await phone.page.context.storage_state())
    (relay.round_trip, relay.bytes_a_second), relay.carried = SLOW_4G, 0
    began = time.monotonic()
    await fresh.page.goto(phone.page.url, wait_until="commit")
    await fresh.page.wait_for_function(
        "() => document.querySelector('#hand img')?.complete", polling=20
    )
    seconds = time.monotonic() - began
    await asyncio.sleep(2)  # for the font
    relay.round_trip, relay.bytes_a_second = 0, float("inf")
    await fresh.page.context.close()
    return relay.carried, seconds


async def after_an_outage(phones, relay, seconds):
    """A card is played into a dead network. Seconds from its return until the other sees it."""
    returned = []

    async def mend():
        await asyncio.sleep(seconds)
        relay.mend()
        returned.append(time.time())

    await asked_first(phones)
    await asyncio.sleep(2)  # the other page may still be gathering the last trick
    relay.cut()
    *_, seen = await play_a_card(phones, mend)
    print(f"after {seconds:.0f} s away: {seen / 1000 - returned[0]:.2f} s", flush=True)
    return seen / 1000 - returned[0]


async def measure(folder):
    port, public, rng = free_port(), free_port(), Random(1)
    relay, address = Relay(port), f"http://127.0.0.1:{public}"
    async with (
        await relay.listen(public),
        carteado_web(folder, port, PUBLIC_URL=address),
        chromium() as browser,
    ):
        await asyncio.sleep(20)  # its computers are compiled meanwhile
        phones = host, friend = [await Phone.new(browser) for _ in range(2)]
        for phone in phones:
            await phone.page.add_init_script(PROBE)
        await host.page.goto(address)
        await host.press("Briscola with friends")
        await host.button("Start").wait_for()
        await friend.page.goto(host.page.url)
        await friend.join("Bia")
        await host.press("Start")
        await asked_first(phones)

        carried, seconds = await first_load(browser, relay, host)
        cards = [await play_a_card(phones) for _ in range(CARDS)]
        relay.round_trip = 1.0
        far = [await play_a_card(phones) for _ in range(6)]
        await asyncio.sleep(2)
        relay.round_trip = 0
        returns = [await after_an_outage(phones, relay, rng.uniform(3, 12)) for _ in range(OUTAGES)]
    return [
        Figure(
            "own card moves, at worst in ms", max(own - tap for tap, own, _ in cards + far), 100
        ),
        Figure(
            "the other sees it, p95 in ms",
            percentile([seen - tap for tap, _, seen in cards], 0.95),
            100,
        ),
        Figure("first load in kB", carried / 1000, 250),
        Figure("playable on slow 4G, in s", seconds, 2),
        Figure("play goes on after an outage, at worst in s", max(returns), 2),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        figures = asyncio.run(measure(os.path.abspath(folder)))
    print(*figures, sep="\n")
    sys.exit(not all(figure.met for figure in figures))
