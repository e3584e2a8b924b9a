"""The address that a host hands out works."""

import asyncio
import os
import ssl
import struct
from urllib.parse import parse_qsl, urlsplit

import pytest
from sqlalchemy import text

from storage.database import Database
from storage.engines import parse_url
from storage.errors import StorageError
from storage.postgresql_url import split_options

HANDED_OUT = "connect_timeout=7&application_name=cards&channel_binding=prefer&keepalives_idle=30"


def test_each_option_goes_to_whoever_reads_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ca.pem").touch()
    options = f"{HANDED_OUT}&sslmode=verify-full&sslrootcert=ca.pem&host=/run/postgresql"
    url, arguments = split_options(parse_url(f"postgres://ana:p%40ss@/cards?{options}"))
    assert (dict(url.query), url.password) == ({"host": "/run/postgresql"}, "p@ss")
    assert arguments["timeout"] == 7
    assert arguments["dsn"] == (
        "postgresql://?application_name=cards&sslmode=verify-full&sslrootcert=ca.pem"
    )


@pytest.mark.parametrize(
    "option",
    [
        "sslrootcert=system",
        "channel_binding=require",
        "sslmode=require&channel_binding=require",
        "ssl=true&channel_binding=require",
    ],
)
def test_the_system_s_certificates_can_vouch_for_the_server(option):
    address = f"postgresql://host/cards?{option}&ssl_min_protocol_version=TLSv1.3"
    _, arguments = split_options(parse_url(address))
    given = dict(parse_qsl(urlsplit(arguments["dsn"]).query))
    assert ssl.create_default_context(cafile=given.pop("sslrootcert")).get_ca_certs()
    assert given == {"sslmode": "verify-full", "ssl_min_protocol_version": "TLSv1.3"}


@pytest.mark.parametrize(
    ("option", "is_sent"),
    [("sslmode=prefer", True), ("channel_binding=require", False), ("require_auth=md5", False)],
)
async def test_a_server_that_only_asks_for_the_password_may_not_get_it(option, is_sent):
    pytest.importorskip("asyncpg")
    heard = []

    async def ask_in_clear_text(reader, writer):
        for answer in (b"N", b"R" + struct.pack("!ii", 8, 3), b""):
            heard.append(await reader.read(1000))
            writer.write(answer)
        writer.close()

    async with await asyncio.start_server(ask_in_clear_text, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        with pytest.raises(StorageError):
            await Database.open(f"postgresql://ana:sesame@127.0.0.1:{port}/cards?{option}")
    assert (b"sesame" in b"".join(heard)) == is_sent


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("connect_timeout=soon", "connect_timeout must be"),
        ("sslmode=always", "sslmode"),
        ("sslmode=disable&channel_binding=require", "needs TLS"),
        ("host=/no/such/folder&channel_binding=require", "needs TLS"),
        ("channel_binding=Require", "must be disable, prefer or require"),
        ("gssencmode=require", "gssencmode=require cannot be honoured"),
        ("sslmode=require&ssl=false", "disagree"),
        ("require_auth=scram-sha-256", "require_auth cannot be honoured.*verify-full"),
        ("sslcrldir=revoked", "sslcrldir cannot be honoured"),
        ("ssl_mode=require", "ssl_mode cannot be honoured"),
        ("channelBinding=require", "channelBinding cannot be honoured"),
        ("port=many", "not valid"),
        ("sslmode=verify-full&sslrootcert=/no/such.pem", "/no/such.pem"),
    ],
)
async def test_a_mistaken_option_is_named(option, cause):
    pytest.importorskip("asyncpg")
    with pytest.raises(StorageError, match=cause):
        await Database.open(f"postgresql://ana@127.0.0.1:9/cards?{option}")


@pytest.mark.skipif("TEST_POSTGRESQL_URL" not in os.environ, reason="needs TEST_POSTGRESQL_URL")
async def test_a_server_takes_such_an_address(database_url):
    database = await Database.open(f"{database_url}?{HANDED_OUT}&sslmode=prefer")
    name = await database.read(lambda tx: tx.connection.scalar(text("SHOW application_name")))
    await database.close()
    assert name == "cards"
