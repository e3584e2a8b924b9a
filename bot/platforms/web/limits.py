"""What one address or one socket may do. docs/live-table.md states these."""

from ipaddress import ip_address, ip_network

from aiohttp import web

from bot.base.clock import Clock
from bot.handlers.limits import Allowance

LARGEST_MESSAGE = 8192  # bytes
HELLO_WITHIN = 5.0  # seconds
SOCKETS = 4500
SOCKETS_AN_ADDRESS = 100  # a club may share one
SOCKETS_A_PERSON = 5
WATCHERS_A_TABLE = 50
UNSENT_MESSAGES = 32  # for a page that does not read


class PageLimits:
    def __init__(self, clock: Clock) -> None:
        self.connections = Allowance(clock, 300, 60)  # by address
        self.new_guests = Allowance(clock, 30, 3600)  # by address
        self.wrong_codes = Allowance(clock, 10, 600)  # by address
        self.messages = Allowance(clock, 100, 5)  # by socket
        self.presses = Allowance(clock, 25, 5)  # by socket


def address_of(request: web.Request) -> str:
    """Who is calling. Only a proxy on our own network is believed, and only its own entry."""
    peer = ip_address(request.remote or "127.0.0.1")
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
    try:
        caller = ip_address(forwarded) if peer.is_private else peer
    except ValueError:
        caller = peer
    caller = getattr(caller, "ipv4_mapped", None) or caller
    # One IPv6 household has a whole /64.
    return str(caller if caller.version == 4 else ip_network((caller, 64), strict=False))
