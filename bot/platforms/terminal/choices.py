"""Which key presses which button."""

from bot.chat.screen import Button, Screen
from bot.screens.presses import MakeMove

QUIT_KEY = "q"
_CHOICE_KEYS = "1234567890abcdefghijklmnoprstuvwxyz"
# No digit, and no letter that a hand uses at other moments.
_KEYS_BESIDE_CARDS = "abefgijkoruwxz,.;/-=[]"


def keyed(screen: Screen) -> dict[str, Button]:
    """Choices are numbered in order; the other buttons have keys of their own.

    Among moves the numbers are the cards' alone, so that no key turns from a card into a call.
    """
    buttons = [button for row in screen.buttons for button in row if button.press]
    reserved = {button.key for button in buttons}
    has_moves = any(isinstance(button.press, MakeMove) for button in buttons)
    keys = _KEYS_BESIDE_CARDS if has_moves else _CHOICE_KEYS
    free = (key for key in keys if key not in reserved)
    return {button.key or next(free): button for button in buttons}
