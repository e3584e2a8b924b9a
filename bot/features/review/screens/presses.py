"""What the buttons of a review ask for."""

from bot.chat.press import Press

# In place of an action that was tried.
ASK, TELL = "-", "_"


class OpenReview(Press, verb="review"):
    code: str


class ShowSummary(Press, verb="review.top"):
    code: str


class ShowChart(Press, verb="review.chart"):
    code: str


class ShowMistake(Press, verb="review.try"):
    code: str
    rank: int  # of its lesson, from 1
    tried: str


class ShowTrick(Press, verb="review.hand"):
    code: str
    hand: int  # from 1
    trick: int  # from 1; 0 is the first too, since no two buttons of a message may be alike
