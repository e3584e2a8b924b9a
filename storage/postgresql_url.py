"""Turns the address that a PostgreSQL host hands out into asyncpg's arguments."""

import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import certifi
from sqlalchemy import URL

from storage.errors import StorageError

CONNECT_SECONDS = 10
STATEMENT_SECONDS = 120
# These stay in the address, where SQLAlchemy reads them.
_SQLALCHEMYS = ("host", "port", "prepared_statement_cache_size")
# Meant for other clients. asyncpg has no such setting, and the server would refuse the name.
_OTHER_CLIENTS = (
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
# An option that sounds like protection is honoured or refused. The server would refuse one that
# it does not know, but only after it has been sent the password.
_PROTECTION = re.compile("ssl|tls|gss|krb|auth|require|channel|cert|crypt|verif|secur", re.I)
_HONOURED = (
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "sslpassword",
    "sslcrl",
    "sslnegotiation",
    "ssl_min_protocol_version",
    "ssl_max_protocol_version",
    "krbsrvname",
    "gsslib",
)
_CURE = "remove it, and be sure of the server with sslmode=verify-full"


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
    _settle_protection(url, options)
    if options:
        arguments["dsn"] = f"postgresql://?{urlencode(options)}"
    return url.difference_update_query(url.query.keys() - _SQLALCHEMYS), arguments


def _settle_protection(url: URL, options: dict[str, str]) -> None:
    """Leaves only options that asyncpg obeys, and that protect as much as those asked for."""
    if mode := options.pop("ssl", ""):
        mode = {"true": "require", "false": "disable"}.get(mode, mode)
        if options.setdefault("sslmode", mode) != mode:
            raise StorageError("its ssl and its sslmode disagree; keep sslmode alone")
    if _requires(options, "gssencmode"):
        raise StorageError(f"its gssencmode=require cannot be honoured; {_CURE}")
    if _requires(options, "channel_binding"):
        # asyncpg cannot bind the channel. Verifying the server shuts out the same impostor.
        if options.get("sslmode") == "disable" or not _over_the_network(url):
            raise StorageError(f"its channel_binding=require needs TLS to a named host; {_CURE}")
        if not options.get("sslmode", "").startswith("verify"):
            options.setdefault("sslrootcert", "system")
        options["sslmode"] = "verify-full"
    if options.get("sslrootcert") == "system":
        authorities = ssl.get_default_verify_paths().cafile or certifi.where()
        options |= {"sslmode": "verify-full", "sslrootcert": authorities}
    for name, value in options.items():
        if _PROTECTION.search(name) and name not in _HONOURED:
            raise StorageError(f"its {name} cannot be honoured; {_CURE}")
        if name in ("sslrootcert", "sslcert", "sslkey", "sslcrl") and not Path(value).is_file():
            raise StorageError(f"its {name} is no file: {value}")


def _requires(options: dict[str, str], name: str) -> bool:
    """Takes the option out, since asyncpg does not know it."""
    value = options.pop(name, "prefer")
    if value not in ("disable", "prefer", "require"):
        raise StorageError(f"its {name} must be disable, prefer or require")
    return value == "require"


def _over_the_network(url: URL) -> bool:
    """On a Unix socket asyncpg uses no TLS, whatever is asked."""
    hosts = ",".join(url.normalized_query.get("host", [url.host or ""])).split(",")
    return all(host and not host.startswith("/") for host in hosts)
