"""Certificates, proxies, and servers that are not the platform."""

import os
from base64 import b64encode
from itertools import product

import certifi
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.cli.check import check
from tests.bot.helpers import pair
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.fakes.way_out import behind_tls, certificate_in, proxy


@pytest.fixture(autouse=True)
def bare_host(monkeypatch, tmp_path):
    """One with no proxy and no certificates of its own."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=[FakeDiscord, FakeTelegram])
async def fake(request):
    async with request.param() as fake:
        yield fake


@pytest.fixture
async def secure(fake, tmp_path):
    """The certificate's file, and the settings for a stand-in that shows it."""
    certificate, context = certificate_in(tmp_path)
    async with behind_tls(fake, context) as host:
        yield str(certificate), settings_of(fake, f"https://{host}")


def settings_of(fake, origin):
    given = fake.settings.items()
    return Settings(**{k.lower(): v.replace(f"http://{fake.host}", origin) for k, v in given})


async def test_the_packaged_authorities_are_enough(secure, monkeypatch, capsys):
    certificate, settings = secure
    monkeypatch.setattr(certifi, "where", lambda: certificate)
    await check(settings)
    assert "invite it with" in capsys.readouterr().out


async def test_a_tls_failure_is_named_and_its_cure_works(fake, secure, monkeypatch):
    certificate, settings = secure
    with pytest.raises(UserError, match=r"certificate is not trusted \(self.signed.*SSL_CERT_FILE"):
        await check(settings)
    with pytest.raises(UserError, match="TLS handshake failed"):
        await check(settings_of(fake, f"https://{fake.host}"))
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    await check(settings)


async def test_the_proxy_is_obeyed_and_its_faults_are_named(secure, monkeypatch):
    (certificate, settings), tunnels = secure, []
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    async with proxy(tunnels) as host:
        for given in (host, f"http://ana:secret@{host}"):
            monkeypatch.setenv("HTTPS_PROXY", given)
            await check(settings)
        assert len(tunnels) == 2
        assert f"Basic {b64encode(b'ana:secret').decode()}" in tunnels[1]
    with pytest.raises(UserError, match="the proxy does not answer"):
        await check(settings)
    monkeypatch.setenv("HTTPS_PROXY", f"socks5://ana:secret@{host}")
    with pytest.raises(UserError, match="HTTPS_PROXY must be an address like http") as refusal:
        await check(settings)
    assert "secret" not in str(refusal.value)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    await check(settings)


async def test_discords_gateway_and_every_kind_of_call_take_the_proxy(club, monkeypatch, tmp_path):
    chat, tunnels = club.discord, []
    certificate, context = certificate_in(tmp_path)
    async with behind_tls(chat, context) as front, proxy(tunnels) as host:
        secure = {
            name: value.replace(f"://{chat.host}", f"s://{front}")
            for name, value in chat.settings.items()
        }
        monkeypatch.setattr(FakeDiscord, "settings", secure)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setenv("HTTPS_PROXY", f"http://{host}")
        connections = []
        context.sni_callback = lambda *_: connections.append(1)
        await club.restart()
        live, *_ = await pair(club, chat)
        await club.play(live.code, moves=2)
        await club.wait(5)
        assert chat.calls["edit_original"]
        assert len(tunnels) == len(connections) >= 2


async def test_odd_json_is_one_line_of_check(fake, capsys):
    odd = [[], None, 7, {}, {"ok": True}, {"ok": True, "result": []}, {"id": "x", "result": {}}]
    odd.append({"ok": True, "result": {"id": 1, "is_bot": True, "first_name": "No username"}})
    odd.append({"error_code": 1, "description": [], "parameters": 3, "retry_after": "soon"})

    async def answer(_):
        return web.json_response(body, status=status, headers={"Via": "1.1 google"})

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(app) as server:
        for status, body in product((200, 400, 429), odd):
            with pytest.raises(UserError):
                await check(settings_of(fake, f"http://127.0.0.1:{server.port}"))
            out, err = capsys.readouterr()
            assert out.splitlines()[-1].startswith(f"PROBLEM {fake.name}: "), (status, body)
            assert err == ""
