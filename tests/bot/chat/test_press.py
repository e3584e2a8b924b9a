"""Buttons stay in chats for ever, so what a release wrote must go on being read."""

import pytest

from bot.chat.press import verb_of
from bot.screens import presses
from tests.routes import all_routes

RELEASED = """
    join|KQ7M2P invite|KQ7M2P set|KQ7M2P|best_of|3 start|KQ7M2P rematch|KQ7M2P hand|KQ7M2P
    leave|KQ7M2P back|KQ7M2P emoji|KQ7M2P|3 mute|KQ7M2P|1 m|KQ7M2P|1.0.4|call:2:65
    panel|KQ7M2P|- signs|KQ7M2P|0 last|KQ7M2P hint|KQ7M2P peek|KQ7M2P n|KQ7M2P|2|down:
    call|KQ7M2P|1.0|raise menu|KQ7M2P host|KQ7M2P|seats.12 host-move|KQ7M2P|12|3
    host-remove|KQ7M2P|12 host-lock|KQ7M2P|1 host-voice|KQ7M2P|0
    host-end|KQ7M2P quick|truco|4 quick-now quick-cancel rules|truco|cards
    stats|12|truco history|5 export|KQ7M2P settings|me languages|chat prefer|me|language|pt-BR
    forget erase|30000000 keep
"""


@pytest.mark.parametrize("data", RELEASED.split())
def test_a_released_button_has_a_handler_and_its_old_spelling(data):
    assert all_routes().verbs[verb_of(data)].kind.read(data).spelled() == data


def test_fields_come_back_with_their_types():
    assert presses.MovePerson.read("host-move|KQ7M2P|12|3").values == ("KQ7M2P", 12, 3)
    assert presses.Lock.read("host-lock|KQ7M2P|1").locked is True


@pytest.mark.parametrize("data", ["history", "history|1|2", "history|-1", "history|" + "9" * 10])
def test_what_no_button_could_hold_is_refused(data):
    with pytest.raises(ValueError):
        presses.ShowHistory.read(data)
