"""Settings, from the environment or from .env in the working folder."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from json import detect_encoding
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
)
from yarl import URL

from bot.base.errors import UserError

# What word processors and chat apps leave in text that is pasted from them.
_PASTED = str.maketrans("\xa0“”‘’", " \"\"''", "\ufeff\u200b")


def _address(*schemes: str) -> AfterValidator:
    def check(value: str) -> str:
        try:
            parts = urlsplit(value)
            valid = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise ValueError(f"must be an address that starts with {schemes[0]}://")
        return value.rstrip("/")

    return AfterValidator(check)


def _secret(pattern: str, advice: str) -> AfterValidator:
    def check(value: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, value.get_secret_value(), re.ASCII):
            raise ValueError(advice)
        return value

    return AfterValidator(check)


def _public(value: str) -> str:
    address = URL(value)
    if address.path != "/" or address.query_string or address.fragment or address.user:
        raise ValueError("must be a site's address alone, such as https://cards.example.org")
    if address.scheme != "https" and address.host not in LOOPBACK:
        raise ValueError("must start with https://, unless it is on 127.0.0.1 for a trial")
    return str(address.origin())


LOOPBACK = ("127.0.0.1", "localhost", "::1")
Token = Annotated[SecretStr, _secret(r"[\w.:=+-]+", "must be the token alone, with no spaces")]
WebhookSecret = Annotated[
    SecretStr, _secret(r"[\w-]{1,256}", "may hold only A-Z, a-z, 0-9, _ and -")
]
Http = Annotated[str, _address("https", "http")]
Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    discord_token: Token | None = None
    telegram_token: Token | None = None
    database_url: str = Field("sqlite:///carteado.db", repr=False)
    discord_api_url: Http = "https://discord.com/api/v10"
    discord_gateway_url: Annotated[str, _address("wss", "ws")] = "wss://gateway.discord.gg"
    telegram_api_url: Http = "https://api.telegram.org"
    telegram_webhook_url: Http | None = None
    telegram_webhook_port: Port = 8081
    telegram_webhook_secret: WebhookSecret | None = None
    public_url: Annotated[Http, AfterValidator(_public)] | None = None
    web_port: Port = 8080
    metrics_port: Port | None = None
    listen_host: str = "127.0.0.1"
    log_format: Annotated[Literal["json", "text"] | None, BeforeValidator(str.lower)] = None

    @property
    def has_token(self) -> bool:
        return any(value for name, value in self if name.endswith("_token"))

    @property
    def page_address(self) -> str:
        """Where players reach the live table."""
        host = LOOPBACK[0] if self.listen_host in ("0.0.0.0", "::") else self.listen_host
        return self.public_url or str(URL.build(scheme="http", host=host, port=self.web_port))

    @property
    def secrets(self) -> list[str]:
        """What no log may hold."""
        found = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        return found + re.findall(r"://[^:/]*:(.+)@", self.database_url)


def load_settings(
    environment: Mapping[str, str] = os.environ, path: Path = Path(".env")
) -> Settings:
    """The environment wins over the file, even with a blank, which means the default."""
    in_file = _read(path)
    given = in_file | {name.lower(): value for name, value in environment.items()}
    values = {n: given[n].strip() for n in Settings.model_fields if given.get(n, "").strip()}
    for name in sorted(in_file.keys() - Settings.model_fields.keys()):
        meant = get_close_matches(name, Settings.model_fields, n=1, cutoff=0.8)
        if meant and meant[0] not in values:
            raise UserError(
                f"{path}: {name.upper()} is no setting. Did you mean {meant[0].upper()}?"
            )
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise UserError("; ".join(_named(p["loc"][0], p["msg"]) for p in error.errors())) from None


def _named(setting: object, problem: str) -> str:
    return f"{str(setting).upper()} {re.sub('^(Value error,|Input) ', '', problem)}"


def _read(path: Path) -> dict[str, str]:
    try:
        content = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # .env is a common name for a virtualenv
        return {}
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from None
    text = content.decode(detect_encoding(content), errors="replace").translate(_PASTED)
    values = {}
    for binding in parse_stream(StringIO(text, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            # Only the line's number: the line may be a token.
            written = binding.original.string
            line = binding.original.line + written[: -len(written.lstrip())].count("\n")
            raise UserError(f"{path}, line {line}: write NAME=value, or start it with #")
        if binding.key and binding.value is not None:
            values[binding.key.lower()] = "" if binding.value.startswith("#") else binding.value
    return values
