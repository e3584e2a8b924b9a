"""Text as editors save it."""

import codecs
import re

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# What word processors and chat apps leave in text that is pasted from them.
_PASTED = str.maketrans("\xa0“”‘’", " \"\"''", "\ufeff\u200b")


def encoding_of(start: bytes) -> str:
    """For files that begin in ASCII, as settings and records do."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def decode(content: bytes) -> str:
    text = content.decode(encoding_of(content), errors="replace")
    return re.sub(r"\r\n?", "\n", text).translate(_PASTED)
