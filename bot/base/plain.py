"""Users' text, made safe to lay out. Each adapter escapes its own markup besides."""

import re
import unicodedata

_JOINER = "\u200d"  # holds emoji sequences together
_TAGS = range(0xE0020, 0xE0080)  # spell out regional flags
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show nothing
_LOOK_ALIKES = str.maketrans("вβоο0тτ", "bbooott")  # of the letters in a computer's name
# Cyrillic and Greek letters that are drawn like Latin ones.
_LATIN_TWINS = str.maketrans("аеорсухіјѕкмнвтαεορτυχικνβ", "aeopcyxijskmhbtaeoptyxikvb")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with nothing that reorders or commands."""
    kept = "".join(
        letter
        for letter in " ".join(unicodedata.normalize("NFC", text[: limit * 8]).split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Co")
        or letter == _JOINER
        or ord(letter) in _TAGS
    )
    # A chat client turns "/word" into a command that a tap would send.
    return shorten(re.sub(r"(?<!\w)/(?=\w)", "\u2215", kept.strip()), limit)


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    cut = text[: limit - 1].rstrip(_JOINER + " ") + "…"
    return cut + _END_ISOLATE * (cut.count(_ISOLATE) - cut.count(_END_ISOLATE))


def isolated(text: str) -> str:
    """Keeps right-to-left text from reordering what stands beside it. Other text needs no marks."""
    reorders = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if reorders else text


def without_isolation(text: str) -> str:
    """For terminals, which draw the marks."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def without_fillers(text: str) -> str:
    return " ".join("".join(" " if c in _FILLERS else c for c in text).split())


def is_blank(text: str) -> bool:
    return not any(unicodedata.category(c)[0] in "LNPS" and c not in _FILLERS for c in text)


def skeleton(text: str) -> str:
    """Letters and digits alone, with case, accents and look-alikes folded, to compare names by."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_LOOK_ALIKES)
    return "".join(c for c in folded if c.isalnum() and c not in _FILLERS)


def appearance(text: str) -> str:
    """Equal for two texts that a reader could take for each other."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_LATIN_TWINS)
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LNPS")


def utf16_length(text: str) -> int:
    """The length by which Telegram judges, which is never below Discord's."""
    return len(text.encode("utf-16-le")) // 2
