"""Where messages go, in terms that name no platform's types."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Address:
    platform: str
    chat: str  # a server or a group; the user's id for a private chat
    channel: str = ""  # a channel, thread or topic inside it
    private: bool = False


@dataclass(frozen=True, slots=True)
class Posted:
    """A message of ours that can be edited."""

    address: Address
    id: str
    has_picture: bool = False
    ephemeral: bool = False  # seen by one member of a shared chat
