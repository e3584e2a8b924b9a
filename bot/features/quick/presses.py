"""What the buttons of a quick match ask for."""

from bot.chat.press import Press


class Quick(Press, verb="quick"):
    game: str
    players: int


class QuickWithComputers(Press, verb="quick-now"):
    pass


class CancelQuick(Press, verb="quick-cancel"):
    pass


class QuickAsPartners(Press, verb="quick-pair"):
    pass
