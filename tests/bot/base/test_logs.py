"""A log keeps its times, and no card."""

import pytest

from bot.base.logs import _Censor


def logged(field, text):
    return _Censor([])(None, "info", {field: text})[field]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("event", "Shard ID None has stopped responding: 41.2s behind"),
        ("event", "5s"),
        ("event", "up 2d 3h (7s of it idle)"),
        ("took", "5s"),
        ("cause", "timeout=5s"),
        ("exception", "TimeoutError: no answer in 5s, retrying after 2.5s or in 2h 5s"),
    ],
)
def test_times_stay(field, text):
    assert logged(field, text) == text


@pytest.mark.parametrize(
    ("field", "text", "kept"),
    [
        ("exception", "ValueError: 5s is not in list", "ValueError: [card] is not in list"),
        ("exception", "KeyError: ('3h', '7d') after 5s", "KeyError: ('[card]', '[card]') after 5s"),
        ("event", "holds Kh 5s 3c", "holds [card] [card] [card]"),
        ("event", "pressed move|ABC234|1|5s", "pressed move|ABC234|1|[card]"),
        ("event", "played down:2h", "played down:[card]"),
        ("action", "5s", "[card]"),
    ],
)
def test_cards_are_kept_out(field, text, kept):
    assert logged(field, text) == kept
