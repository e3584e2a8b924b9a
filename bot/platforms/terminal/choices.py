"""Which key presses which button."""

from bot.chat.screen import Button, Screen

QUIT_KEY = "q"
_CHOICE_KEYS = "1234567890abcdefghijklmnoprstuvwxyz"


def keyed(screen: Screen) -> dict[str, Button]:
    """Choices are numbered in order; the other buttons have letters of their own."""
    buttons = [button for row in screen.buttons for button in row if button.press]
    reserved = {button.key for button in buttons}
    free = (key for key in _CHOICE_KEYS if key not in reserved)
    return {button.key or next(free): button for button in buttons}
