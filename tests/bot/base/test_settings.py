import logging
import re

import pytest
import structlog

from bot.base.errors import UserError
from bot.base.logs import configure_logs
from bot.base.settings import Settings, load_settings
from tests.fakes.process import ROOT

PLAIN = "TELEGRAM_TOKEN=12:ab-c\nTELEGRAM_API_URL=http://127.0.0.1:9\n"


def loaded(tmp_path, content, **environment):
    path = tmp_path / ".env"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings(environment, path)


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        PLAIN.encode("utf-32"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        re.sub("=(.*)", r'="\1"', PLAIN),
        re.sub("=(.*)", r"='\1'", PLAIN),
        re.sub("=(.*)", r"=“\1”", PLAIN),
        PLAIN.replace("TELEGRAM", "export TELEGRAM"),
        PLAIN.replace("=", " = ").replace("\n", "  \n  "),
        PLAIN.replace("\n", " # mine\n# città\n\n").encode("cp1252"),
        PLAIN.lower(),
        PLAIN.replace(":9", ":9/"),
        PLAIN + "DISCORD_TOKEN=\nMETRICS_PORT= # later\nEDITOR=vi",
    ],
)
def test_env_reads_the_same_however_it_was_saved(tmp_path, content):
    expected = Settings(telegram_token="12:ab-c", telegram_api_url="http://127.0.0.1:9")
    assert loaded(tmp_path, content) == expected


def test_the_environment_wins_and_a_blank_turns_a_platform_off(tmp_path):
    assert not loaded(tmp_path, PLAIN, TELEGRAM_TOKEN=" ").has_token


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("TELEGRAM_TOKN=s3cret", "TELEGRAM_TOKN is no setting. Did you mean TELEGRAM_TOKEN?"),
        ("discord_bot_token=s3cret", "Did you mean DISCORD_TOKEN?"),
        ("# one\n\n12:s3cret\n", "line 3: write NAME=value"),
        ("DISCORD_TOKEN=Bot s3cret", "DISCORD_TOKEN must be the token alone"),
        ("TELEGRAM_API_URL=s3cret", "TELEGRAM_API_URL must be an address"),
        ("METRICS_PORT=s3cret", "METRICS_PORT should be a valid integer"),
    ],
)
def test_a_mistake_is_named_and_no_value_is_printed(tmp_path, content, message):
    with pytest.raises(UserError) as caught:
        loaded(tmp_path, content)
    assert message in str(caught.value)
    assert "s3cret" not in str(caught.value)


def test_the_example_lists_every_setting_and_changes_none():
    example = ROOT / ".env.example"
    listed = re.findall(r"^(\w+)=", example.read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)
    assert load_settings({}, example) == Settings()


def test_logs_hold_no_token_password_or_card(capsys, monkeypatch):
    before = structlog.get_config()
    monkeypatch.setattr(logging.root, "handlers", [])
    configure_logs(Settings(telegram_token="12:ab-c", database_url="postgresql://u:hunter2@h/d"))
    try:
        raise KeyError("K" + "h", "hunter" + "2")
    except KeyError:
        structlog.get_logger("bot.test").exception("failed", url="/bot12:ab-c/getMe")
    logging.getLogger("discord").warning("at /webhooks/42/short-lived/messages")
    logging.getLogger("httpx").info("a whole request")
    structlog.configure(**before)
    logged = capsys.readouterr().err
    assert logged.count("\n") == 2
    assert "KeyError" in logged
    assert not re.search("12:ab-c|hunter2|Kh|short-lived", logged)
