"""Standard streams that are closed, full, or cannot show every character."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper

# What a player could not do without, where the encoding lacks it. Anything else becomes "?".
_SPELLED = dict(zip("♦♥♠♣🪙🏆⚔🪵★−", "dhscDCSB*-", strict=True)) | {"\ufe0f": ""}


def make_streams_usable() -> None:
    """A closed one reads as empty, or writes to nowhere."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    codecs.register_error("spell", _spell)
    if (real := sys.__stdout__) and sys.stdout is real:
        sys.stdout = _Output(real.buffer, real.encoding, "spell", line_buffering=True)


def complain(message: str) -> int:
    """Says what the mistake was, in one line, and returns the status for it."""
    print("carteado:", " ".join(message.split()), file=sys.stderr, flush=True)
    return 2


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_SPELLED.get(c, "?") for c in error.object[error.start : error.end]), error.end


class _Output(TextIOWrapper):
    def write(self, text: str) -> int:
        with _ending_if_unwritable():
            return super().write(text)

    def flush(self) -> None:
        with _ending_if_unwritable():
            super().flush()


@contextmanager
def _ending_if_unwritable() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # the reader has had enough
        os._exit(1)
    except OSError as error:
        # At once: a table in the terminal would take an exception for a refusal, and try again.
        os._exit(complain(f"standard output cannot be written: {error.strerror}"))
