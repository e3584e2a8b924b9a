"""Any feature can be deleted, and few files outside its folder know of it."""

from pathlib import Path

import pytest

import bot.features
from bot.features import FEATURES
from tests.fakes.club import Club

FOLDER = Path(bot.features.__file__).parent


def test_every_folder_is_a_listed_feature():
    assert {path.parent.name for path in FOLDER.glob("*/setup.py")} == set(FEATURES)


def test_few_files_outside_their_folder_mention_tournaments():
    outside = [p for p in FOLDER.parent.rglob("*.py") if FOLDER / "tournaments" not in p.parents]
    assert sum("tournament" in path.read_text().lower() for path in outside) <= 8


@pytest.mark.parametrize("gone", [*FEATURES, "all"])
async def test_a_match_is_played_without_it(gone, monkeypatch, database_url, caplog):
    """The import contracts show that nothing else needs its files."""
    left = () if gone == "all" else tuple(name for name in FEATURES if name != gone)
    monkeypatch.setattr(bot.features, "FEATURES", left)
    async with Club(database_url) as club:
        club.think_with(lambda game, level: lambda view, rng: view.legal[0])
        ana = club.telegram.user("Ana")
        live = await club.table(club.telegram.group(), "/briscola 6", ana)
        await club.play(live.code)
        assert ana.hand.has("Rematch") and ana.hand.has("Review") == ("review" in left)
        for command in ("/stats", "/history", "/help"):
            assert (await ana.send(command)).message
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
