import logging

import aiohttp
import pytest

from tests.fakes.page import Page, init_data, live_club


@pytest.fixture
async def club(migrated, database_url, timing, caplog):
    async with live_club(migrated, database_url, timing) as club:
        club.telegram.checks_models = False
        yield club
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def http(club):
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def visit(club, http):
    """Opens a table's page: as a Telegram user, as a new guest of that name, or as nobody."""

    async def visit(code, who=None, headers=(), **hello):
        if who and not isinstance(who, str):
            token = club.telegram.settings["TELEGRAM_TOKEN"]
            hello["init_data"] = init_data(who, token, club.clock.now())
        page = await Page(http, club.address, code=code, **hello).open(headers)
        if isinstance(who, str):
            assert not await page.press("Join", name=who)
        await page.settle()
        return page

    return visit
