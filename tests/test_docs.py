"""The manual's examples run, and its links lead somewhere."""

import json
import re

import pytest
from prometheus_client.metrics import MetricWrapperBase
from typer.main import get_command

from bot.base import metrics
from bot.base.settings import Settings
from bot.cli.commands import app
from engine.record import replay_text, verdict
from tests.fakes.process import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    text = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_example_record_gets_the_example_verdict():
    record, printed = blocks("json")
    assert json.loads(json.dumps(verdict(replay_text(record)))) == json.loads(printed)


def test_the_python_example_plays_a_match():
    (example,), names = blocks("python"), {}
    exec(example, names)
    assert names["match"].over


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_setting_metric_and_command_is_in_the_manual():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    measured = [each for each in vars(metrics).values() if isinstance(each, MetricWrapperBase)]
    names = [
        *(f"`{setting.upper()}`" for setting in Settings.model_fields),
        *(f"`{metric.describe()[0].name}" for metric in measured),
        *(f"`carteado {command}" for command in get_command(app).commands),
    ]
    assert [name for name in names if name not in text] == []


async def test_the_example_feature_works(club):
    text, names = (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    names["setup"](club.services)
    room, ana = club.telegram.group(), club.telegram.user("Ana")
    assert (await ana.send("/toast")).text == "🥂 Ana"
    await club.table(room, "/truco", ana, start=False)
    assert "🥂" in room.board.text
