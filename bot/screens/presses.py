"""What each button asks for. `bot.handlers` has one function for each."""

from bot.chat.press import Press

# At the lobby


class Join(Press, verb="join"):
    code: str


class Invite(Press, verb="invite"):
    code: str


class SetOption(Press, verb="set"):
    code: str
    name: str
    text: str


class Start(Press, verb="start"):
    code: str


class Rematch(Press, verb="rematch"):
    code: str


class JoinSide(Press, verb="sit"):
    code: str
    side: int


class Admit(Press, verb="admit"):
    code: str
    person: int
    yes: bool


class ShowOptions(Press, verb="options"):
    code: str
    shown: bool


class OptionsPage(Press, verb="options-page"):
    code: str
    page: str


class SetOnPage(Press, verb="option"):
    code: str
    name: str
    text: str


class ChooseDeck(Press, verb="deck"):
    deck: str


class Rename(Press, verb="rename"):
    pass


class KeepName(Press, verb="keep-name"):
    pass


class StartAnyway(Press, verb="start-now"):
    code: str


# Being at a table


class ShowHand(Press, verb="hand"):
    code: str


class Leave(Press, verb="leave"):
    code: str


class ComeBack(Press, verb="back"):
    code: str


class Emoji(Press, verb="emoji"):
    code: str
    number: int


class Mute(Press, verb="mute"):
    code: str
    muted: bool


# On a hand


class MakeMove(Press, verb="m"):
    code: str
    decision: str
    action: str


class OpenPanel(Press, verb="panel"):
    code: str
    panel: str


class ShowSigns(Press, verb="signs"):
    code: str
    shown: bool


class LastTrick(Press, verb="last"):
    code: str


class Hint(Press, verb="hint"):
    code: str


class ShowCards(Press, verb="show"):
    code: str
    hand: int


# Playing on the board


class Peek(Press, verb="peek"):
    code: str


class PlayNumber(Press, verb="n"):
    code: str
    number: int
    way: str


class MakeCall(Press, verb="call"):
    code: str
    moment: str
    action: str


# The host's menu


class HostMenu(Press, verb="menu"):
    code: str


class HostPage(Press, verb="host"):
    code: str
    page: str


class MovePerson(Press, verb="host-move"):
    code: str
    person: int
    seat: int


class RemovePerson(Press, verb="host-remove"):
    code: str
    person: int


class Lock(Press, verb="host-lock"):
    code: str
    locked: bool


class EndTable(Press, verb="host-end"):
    code: str


class DrawPairs(Press, verb="host-draw"):
    code: str


# Pages


class Rules(Press, verb="rules"):
    game: str
    page: str


class ShowLeaderboard(Press, verb="top"):
    game: str
    scope: str
    kind: str
    period: str
    page: str


class ShowStats(Press, verb="stats"):
    whose: int
    game: str


class ShowHistory(Press, verb="history"):
    start: int


class Export(Press, verb="export"):
    code: str


# Settings


class ShowSettings(Press, verb="settings"):
    whose: str


class ShowLanguages(Press, verb="languages"):
    whose: str


class Prefer(Press, verb="prefer"):
    whose: str
    name: str
    spelling: str


class AskToForget(Press, verb="forget"):
    pass


class Erase(Press, verb="erase"):
    minute: int


class KeepMe(Press, verb="keep"):
    pass
