import pytest

from bot.chat.screen import Button, Screen
from bot.chat.widths import IN_A_GROUP, cut_labels, label_width, room_for_each
from bot.platforms.telegram.markup import keyboard_of


@pytest.mark.parametrize(
    ("label", "in_roboto"),
    [("Cavallo di bastoni", 119.1), ("Asso di spade", 94.6), ("Fante denari", 83.3)],
)
def test_the_model_is_never_narrower_than_the_font_and_barely_wider(label, in_roboto):
    assert in_roboto <= label_width(label) <= 1.02 * in_roboto


def test_an_emoji_takes_twenty_however_it_is_spelled_and_an_accent_nothing():
    assert [label_width(each) for each in ("🙈", "♥️", "1\ufe0f\u20e3", "✅", "↩️")] == [20] * 5
    assert label_width("Opções") == label_width("Opcoes")


def test_a_row_is_shared_out_evenly():
    assert [room_for_each(n) for n in (1, 2, 3)] == [333, 159, 101]
    row = tuple(map(Button, ("Asso di spade", "Cavallo di bastoni", "Re")))
    assert cut_labels((row,)) == ["Cavallo di bastoni"]
    assert cut_labels((row,), IN_A_GROUP) == ["Asso di spade", "Cavallo di bastoni"]


def test_telegram_breaks_up_a_row_whose_labels_it_would_cut():
    screen = Screen((), (tuple(Button("Asso di spade", url=f"https://a.b/{n}") for n in "123"),))
    for private, shape in ((True, [3]), (False, [2, 1])):
        assert list(map(len, keyboard_of(screen, private=private)["inline_keyboard"])) == shape
