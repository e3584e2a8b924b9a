"""`carteado replay`, and the reading of a file of records."""

import json
import sys
from collections.abc import Callable, Iterator
from io import BufferedReader, TextIOWrapper
from typing import Annotated, Any, cast

import typer

from bot.base.errors import UserError
from engine.match import Match
from engine.record import MAX_RECORD_LENGTH, BadRecord, replay_text, verdict

RecordFile = Annotated[str, typer.Argument(help="JSON Lines; - is standard input.")]


def replay(file: RecordFile) -> None:
    """Judge match records, and print one line of JSON for each."""
    print_for_each_record(file, lambda line, match: verdict(match))


def print_for_each_record(file: str, judge: Callable[[int, Match], dict[str, Any]]) -> None:
    """`judge` gets each good record's line number and match. A broken one stops nothing."""
    broken = []
    for number, line in enumerate(_read(file), 1):
        if not line.strip():
            continue
        try:
            judged = judge(number, replay_text(line))
        except BadRecord as error:
            judged = {"error": f"line {number}: {error}"}
            broken.append(judged["error"])
        print(json.dumps(judged), flush=True)
    if broken:
        others = f" (and {len(broken) - 1} more)" if len(broken) > 1 else ""
        raise UserError(broken[0] + others)


def _read(file: str) -> Iterator[str]:
    try:
        with cast(BufferedReader, sys.stdin.buffer) if file == "-" else open(file, "rb") as source:
            yield from _lines(source)
    except OSError as error:
        raise UserError(f"{file} cannot be read: {error.strerror}") from None


def _lines(source: BufferedReader) -> Iterator[str]:
    """Keeps only the start of an overlong line, which is enough for it to be refused."""
    text = TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")
    while line := text.readline(MAX_RECORD_LENGTH + 2):
        rest = line
        while len(line) > MAX_RECORD_LENGTH and rest and not rest.endswith("\n"):
            rest = text.readline(MAX_RECORD_LENGTH)
        yield line.lstrip("\ufeff")  # files joined end to end each bring their mark
