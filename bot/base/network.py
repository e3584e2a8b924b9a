"""The way out to the platforms: whose certificates are trusted, and which proxy is used."""

import os
import ssl
from functools import cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from aiohttp.connector import Connection
from yarl import URL

# A websocket begins as an HTTP request, so it takes the same proxy.
_PROXY_KIND = {"http": "http", "ws": "http", "https": "https", "wss": "https"}


class UnusableProxy(aiohttp.ClientError):
    """Its text is the variable's name, and never its value, which may hold a password."""


class Connector(aiohttp.TCPConnector):
    """Obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, for each address by itself.

    discord.py lets nobody ask its session to do so, but it does take a connector.
    """

    def __init__(self) -> None:
        trusted = _trusted(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        super().__init__(limit=0, ssl=trusted)  # delivery bounds the calls under way
        self._proxy_for = cache(_proxy_for)  # reading the environment costs as much as a call

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        req.proxy = self._proxy_for(req.url.origin())
        return await super().connect(req, *args, **kwargs)


@cache
def _trusted(*_places_that_openssl_reads: str | None) -> ssl.SSLContext:
    """The host's authorities, which may include a company's own, and those that pip installed."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    context.set_alpn_protocols(["http/1.1"])
    return context


def _proxy_for(origin: URL) -> URL | None:
    kind = _PROXY_KIND[origin.scheme]
    given = getproxies().get(kind)
    if not given or proxy_bypass(f"{origin.host}:{origin.port}"):
        return None
    try:
        proxy = URL(given if "://" in given else f"http://{given}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    except ValueError:
        pass
    raise UnusableProxy(f"{kind.upper()}_PROXY")


def obstacle(error: BaseException | None) -> str:
    """What stopped a connection and its cure, where that is TLS or the proxy; otherwise empty.

    It looks through the error's causes, and quotes no address, since one may hold a token.
    """
    match error:
        case None:
            return ""
        case aiohttp.ClientConnectorCertificateError():
            why = getattr(error.certificate_error, "verify_message", "unverified")
            return (
                f"its TLS certificate is not trusted ({why}). Check this host's date; if a proxy "
                "or your own server signs it, name its authority's file in SSL_CERT_FILE"
            )
        case aiohttp.ClientSSLError():
            return "the TLS handshake failed. Check that the address and any proxy speak HTTPS"
        case aiohttp.ClientProxyConnectionError():
            return "the proxy does not answer. Check HTTPS_PROXY and HTTP_PROXY"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy refused with status {error.status}. Check HTTPS_PROXY"
        case UnusableProxy():
            return f"{error} must be an address like http://HOST:PORT"
    return obstacle(error.__cause__ or error.__context__)
