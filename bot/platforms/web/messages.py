"""What a page may send. Anything else closes its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Short = Annotated[str, Field(max_length=100)]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, hide_input_in_errors=True)


class Hello(_Message):
    type: Literal["hello"]
    version: Short = ""
    code: Short = ""
    key: Short = ""  # from a personal link
    init_data: str = ""  # from Telegram
    passes: Annotated[tuple[Short, ...], Field(max_length=3)] = ()
    language: Short = ""
    visible: bool = True


class Pressed(_Message):
    type: Literal["press"]
    id: Short
    data: Annotated[str, Field(max_length=400)]  # a button's, or a command with its "/"
    page: Short = ""  # the page that the button was on; empty for the table
    name: Short = ""  # of somebody who is new


class Seen(_Message):
    type: Literal["seen"]
    number: int


class Visible(_Message):
    type: Literal["visible"]
    visible: bool


class Ping(_Message):
    type: Literal["ping"]


Later = Pressed | Seen | Visible | Ping
LATER: TypeAdapter[Later] = TypeAdapter(Annotated[Later, Field(discriminator="type")])
