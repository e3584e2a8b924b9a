"""The real command: with no token, through a kill, and behind Caddy."""

import asyncio
import shutil
import subprocess

from playwright.async_api import expect

from tests.fakes.page import carteado_web
from tests.fakes.ports import free_port
from tests.fakes.process import environment, until


async def test_one_press_deals_and_the_page_comes_back_after_a_kill(tmp_path, phones):
    port = free_port()
    async with carteado_web(tmp_path, port) as server:
        assert f"http://127.0.0.1:{port}" in server.log
        phone = await phones(f"http://127.0.0.1:{port}/")
        await phone.press("Play Briscola")
        await phone.until_asked()
        held = await phone.held()
        await server.kill()
        await expect(phone.page.get_by_text("Reconnecting")).to_be_visible()
        await phone.play_card()
        await server.start()
        await expect(phone.page.get_by_text("Reconnecting")).to_be_hidden(timeout=60_000)
        await phone.button("Last trick").wait_for()
        now = await phone.held()
        assert now[:2] == held[1:]
        await phone.page.close()


async def test_a_link_seats_a_friend_over_https_through_caddy(tmp_path, phones):
    assert shutil.which("caddy"), "install Caddy, and put it on the PATH"
    port, public = free_port(), free_port()
    address = f"https://localhost:{public}"
    # The manual's site block, with a certificate of Caddy's own that it installs nowhere.
    (tmp_path / "Caddyfile").write_text(
        "{\n admin off\n auto_https disable_redirects\n skip_install_trust\n"
        " default_bind 127.0.0.1\n}\n"
        f"localhost:{public} {{\n tls internal\n reverse_proxy 127.0.0.1:{port}\n}}\n"
    )
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with (log := tmp_path / "caddy.log").open("w") as output:
        caddy = subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=environment(**homes), stderr=output
        )
    try:
        await until(lambda: "certificate obtained successfully" in log.read_text())
        async with carteado_web(tmp_path, port, PUBLIC_URL=address):
            host = await phones(address, ignore_https_errors=True)
            await host.page.get_by_role("textbox", name="Your name").fill("Ana")
            await host.press("Briscola with friends", "Invite")
            await expect(host.sheet).to_contain_text(link := f"{address}/t/{host.code}")
            friend = await phones(link, ignore_https_errors=True)
            await friend.join("Bia")
            await host.press("Close", "Start")
            await expect(friend.cards).to_have_count(3)
            await expect(friend.page.locator("#seats")).to_contain_text("Ana")
            for phone in (host, friend):  # or what they still load would fail as the server stops
                await phone.page.close()
    finally:
        caddy.terminate()
        await asyncio.to_thread(caddy.wait)
