import logging

import pytest

from bot.tables.timing import PACES, Timing
from tests.browser.chromium import Phone, chromium
from tests.fakes.page import live_club, running


@pytest.fixture
async def phones():
    """Opens a page in a browser of its own. Any error in a page's console fails the test."""
    opened = []

    async def new(address=None, **options):
        opened.append(await Phone.new(browser, address, **{"reduced_motion": "reduce", **options}))
        return opened[-1]

    async with chromium() as browser:
        yield new
    assert [error for phone in opened for error in phone.errors] == []


@pytest.fixture
async def club(migrated, database_url, caplog):
    """The bot on both stand-ins and the page, with its clock keeping real time."""
    brisk = dict.fromkeys(PACES, 0.1)
    timing = Timing(brisk, brisk, dict.fromkeys(PACES, 1), double_tap=0)
    async with live_club(migrated, database_url, timing) as club, running(club):
        yield club
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
