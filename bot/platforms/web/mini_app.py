"""Checks what Telegram tells a Mini App about the person who opened it."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel

from bot.chat.intents import Sender

# Telegram's desktop client reuses it for hours.
VALID_FOR = 24 * 3600


class _User(BaseModel):
    id: int
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""


def verified(init_data: str, token: str, now: float) -> tuple[Sender, str] | None:
    """Who opened it and the code in their link, if Telegram signed this for our bot lately."""
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(
        hmac.new(key, signed.encode(), "sha256").hexdigest().encode(), given.encode()
    ):
        return None
    if "user" not in fields or now - int(fields["auth_date"]) > VALID_FOR:
        return None
    user = _User.model_validate_json(fields["user"])
    name = f"{user.first_name} {user.last_name}".strip()
    sender = Sender(str(user.id), name, user.language_code, user.username)
    return sender, fields.get("start_param", "")
