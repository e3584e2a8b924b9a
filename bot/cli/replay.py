"""`carteado replay`."""

import json
import sys
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import Annotated, cast

import typer

from bot.base.errors import UserError
from engine.record import MAX_RECORD_LENGTH, BadRecord, replay_text, verdict


def replay(file: Annotated[str, typer.Argument(help="JSON Lines; - is standard input.")]) -> None:
    """Judge match records, and print one line of JSON for each."""
    broken = []
    try:
        with cast(BufferedReader, sys.stdin.buffer) if file == "-" else open(file, "rb") as source:
            for number, line in enumerate(_lines(source), 1):
                if not line.strip():
                    continue
                try:
                    judged = verdict(replay_text(line))
                except BadRecord as error:
                    judged = {"error": f"line {number}: {error}"}
                    broken.append(judged["error"])
                print(json.dumps(judged))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"{file} cannot be read: {error.strerror}") from None
    if broken:
        others = f" (and {len(broken) - 1} more)" if len(broken) > 1 else ""
        raise UserError(broken[0] + others)


def _lines(source: BufferedReader) -> Iterator[str]:
    """Keeps only the start of an overlong line, which is enough for it to be refused."""
    text = TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")
    while line := text.readline(MAX_RECORD_LENGTH + 2):
        rest = line
        while len(line) > MAX_RECORD_LENGTH and rest and not rest.endswith("\n"):
            rest = text.readline(MAX_RECORD_LENGTH)
        yield line.lstrip("\ufeff")  # files joined end to end each bring their mark
