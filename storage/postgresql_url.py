"""Turns the address that a PostgreSQL host hands out into asyncpg's arguments."""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from storage.errors import StorageError

CONNECT_SECONDS = 10
STATEMENT_SECONDS = 120
# These stay in the address, where SQLAlchemy reads them.
_SQLALCHEMYS = ("host", "port", "prepared_statement_cache_size")
# Meant for other clients. asyncpg has no such setting, and the server would refuse the name.
_OTHER_CLIENTS = (
    "channel_binding",
    "gssencmode",
    "sslsni",
    "sslcompression",
    "keepalives",
    "fallback_application_name",
    "load_balance_hosts",
    "pgbouncer",
    "connection_limit",
    "pool_timeout",
    "supa",
)


def split_options(url: URL) -> tuple[URL, dict[str, Any]]:
    """asyncpg reads libpq's options only from a `dsn`, and hands the rest to the server."""
    options = {
        name: values[-1]
        for name, values in url.normalized_query.items()
        if name not in _SQLALCHEMYS and not name.startswith(_OTHER_CLIENTS)
    }
    arguments: dict[str, Any] = {"command_timeout": STATEMENT_SECONDS}
    timeout = options.pop("connect_timeout", "0")
    if not timeout.isdecimal():
        raise StorageError("its connect_timeout must be a whole number of seconds")
    arguments["timeout"] = int(timeout) or CONNECT_SECONDS
    if mode := options.pop("ssl", ""):
        options["sslmode"] = {"true": "require", "false": "disable"}.get(mode, mode)
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = ssl.create_default_context()
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if options.get(name, "system") != "system" and not Path(options[name]).is_file():
            raise StorageError(f"its {name} is no file: {options[name]}")
    if options:
        arguments["dsn"] = f"postgresql://?{urlencode(options)}"
    return url.difference_update_query(url.query.keys() - _SQLALCHEMYS), arguments
