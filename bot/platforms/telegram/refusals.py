"""What Telegram means by a 400, which it says only in words."""

from bot.delivery.transport import (
    DeliveryError,
    MessageGone,
    PicturesForbidden,
    Rejected,
    Unreachable,
)

_GONE = (
    "message to edit not found",
    "message to delete not found",
    "can't be edited",
    "message_id_invalid",
    "there is no",
)
_NO_PICTURES = ("to send photos", "photos_forbidden", "media_forbidden")
# Each condition has a code from Telegram's servers and a sentence from its Bot API, in several
# wordings, so these are the words that they share.
_SHUT_OUT = (
    "chat not found",
    "user not found",
    "thread not found",
    "topic not found",
    "to be replied not found",
    "topic_closed",
    "topic_deleted",
    "peer_id_invalid",
    "channel_private",
    "rights",
    "access",
    "forbidden",
    "restricted",
    "blocked",
    "banned",
    "kicked",
    "deactivated",
    "not a member",
    "admin_required",
    "premium_required",
    "payment_required",
)


def refusal_of(said: str, *, with_picture: bool) -> DeliveryError:
    def says(signs: tuple[str, ...]) -> bool:
        return any(sign in said.lower() for sign in signs)

    if says(_GONE):
        return MessageGone(said)
    if with_picture and says(_NO_PICTURES):  # a file or a voice note has no text to fall back on
        return PicturesForbidden(said)
    return Unreachable(said) if says(_SHUT_OUT) else Rejected(said)
