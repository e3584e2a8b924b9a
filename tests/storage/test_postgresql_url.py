"""The address that a host hands out works."""

import os
import ssl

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


def test_the_system_s_certificates_can_vouch_for_the_server():
    _, arguments = split_options(parse_url("postgresql://host/cards?sslrootcert=system"))
    assert arguments["ssl"].verify_mode == ssl.CERT_REQUIRED
    assert arguments["ssl"].check_hostname


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("connect_timeout=soon", "connect_timeout must be"),
        ("sslmode=always", "sslmode"),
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
