"""What a tournament's buttons ask for."""

from bot.chat.press import Press


class Enter(Press, verb="cup-join"):
    code: str


class Begin(Press, verb="cup-start"):
    code: str


class Leave(Press, verb="cup-leave"):
    code: str
    sure: bool


class ListPartners(Press, verb="cup-partners"):
    code: str
    page: int


class ChoosePartner(Press, verb="cup-partner"):
    code: str
    partner: int  # 0 for a drawn one


class ShowNote(Press, verb="cup-mine"):
    code: str


class Ready(Press, verb="cup-ready"):
    code: str
    tie: int
    begun: int


class ListTies(Press, verb="cup-tables"):
    code: str
    page: int


class Watch(Press, verb="cup-watch"):
    code: str
    tie: int


class Follow(Press, verb="cup-follow"):
    code: str


class Refresh(Press, verb="cup-refresh"):
    code: str


class OpenMenu(Press, verb="cup-menu"):
    code: str


class MenuPage(Press, verb="cup-page"):
    code: str
    name: str
    number: int  # a page of a list, a person or a tie


class Choose(Press, verb="cup-set"):
    code: str
    name: str
    text: str


class Remove(Press, verb="cup-remove"):
    code: str
    person: int


class Award(Press, verb="cup-award"):
    code: str
    tie: int
    side: int


class Cancel(Press, verb="cup-cancel"):
    code: str


class Undo(Press, verb="cup-undo"):
    code: str
    serial: int


class LetIn(Press, verb="cup-let-in"):
    code: str
    person: int
    kind: str
    side: int


class TurnAway(Press, verb="cup-turn-away"):
    code: str
    person: int


class PairWhom(Press, verb="cup-pair-whom"):
    code: str
    person: int
    page: int


class Pair(Press, verb="cup-pair"):
    code: str
    one: int
    other: int


class Part(Press, verb="cup-part"):
    code: str
    person: int


class StartAt(Press, verb="cup-time"):
    code: str
    minute: int  # since 1970; 0 for no set time
