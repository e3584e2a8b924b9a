"""Nobody but its owner can read the database, or anything made from it."""

import os
import stat

import pytest

from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.cli.check import check
from storage.copies import back_up
from storage.database import Database
from storage.examine import examine
from storage.lease import lease

FILES = ["c.db", "c.db-shm", "c.db-wal", "c.db.lock"]


@pytest.fixture(autouse=True)
def open_handed_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}


async def open_again(path):
    await (await Database.open(f"sqlite:///{path}")).close()


async def look_over(path):
    await examine(f"sqlite:///{path}")


async def copy(path):
    back_up(path, path.with_name("backup.db"))


@pytest.mark.parametrize("command", [open_again, look_over, copy])
async def test_new_files_are_private_and_any_command_makes_old_ones_so(tmp_path, command):
    url = f"sqlite:///{tmp_path}/c.db"
    async with lease(url):
        database = await Database.open(url)
        assert modes(tmp_path) == dict.fromkeys(FILES, 0o600)
        for name in FILES:
            (tmp_path / name).chmod(0o664)
        await command(tmp_path / "c.db")
        assert set(modes(tmp_path).values()) == {0o600}
        await database.close()


async def test_a_link_s_target_is_made_private(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "c.db")
    await open_again(tmp_path / "link.db")
    assert modes(tmp_path)["c.db"] == 0o600


@pytest.mark.parametrize(("mode", "is_named"), [(0o644, True), (0o660, True), (0o600, False)])
async def test_check_says_when_others_can_read_the_tokens(tmp_path, monkeypatch, mode, is_named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").touch(mode)
    with pytest.raises(UserError) as problems:
        await check(Settings())
    assert ("chmod 600 .env" in str(problems.value)) == is_named
