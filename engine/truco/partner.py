"""What Truco partners say, and how a computer takes it."""

from engine.cards import Card, without
from engine.game import Action, Play
from engine.truco.cards import FACE_DOWN, SIGNS, hand_winner, trick_taker, trick_teams
from engine.truco.variant import TARGET
from engine.truco.view import TrucoView

MINE, YOURS = "mine", "yours"  # Deixa comigo, É sua
_A_THREE = SIGNS["three"]
_AN_ACE = _A_THREE - 2
_STAYING_FOR = {"run": "accept", "fold": "play"}


def phrases(view: TrucoView) -> tuple[str, ...]:
    if view.blind:
        return ()
    return (MINE, YOURS, call_phrase(view)) if _side_may_raise(view) else (MINE, YOURS)


def call_phrase(view: TrucoView) -> str:
    """Pede truco, Pede seis… It names its stake, and so lapses once that has been called."""
    return f"call{view.next_stake}"


def prompt(view: TrucoView, to_play: int) -> str:
    if not view.hand or _has_played(view, view.seat):
        return ""
    best = _by_strength(view)[-1]
    power, takes = view.strength[best], _taker(view, best) == view.seat
    decisive = view.tricks and _winner(view, best) == _side(view)
    if decisive and power >= _strongest_out(view) and _side_may_raise(view) and _worth_more(view):
        return call_phrase(view)
    if view.held[to_play] < 2:
        return ""
    if takes and power >= _A_THREE:
        return MINE
    return YOURS if not takes or power < _AN_ACE else ""


def heed(view: TrucoView, intended: Action, heard: str, said: str) -> Action:
    urged = "raise" in view.legal and heard == call_phrase(view)
    if urged and _worth_more(view) and not _plainly_lost(view):
        return "raise"
    if intended == "raise":  # the card comes after the answer
        return intended
    cards = _by_strength(view)
    if heard == MINE:
        return cards[0] if _partner_can_take(view) else intended
    takers = [card for card in cards if _taker(view, card) == view.seat]
    last = len(view.trick) == view.players - 1
    if (heard != YOURS and said != MINE) or (_is_ours(view) and (last or _is_safe(view))):
        return intended
    if not takers:  # a tie is the most that it can do
        ties = view.trick and not _is_ours(view) and _taker(view, cards[-1]) is None
        return cards[-1] if ties and _winner(view, cards[-1]) != 1 - _side(view) else intended
    return takers[0] if last else takers[-1]


def politely(view: TrucoView, intended: Action) -> Action:
    """It neither runs with the zap nor, playing last, beats a trick that is already its side's."""
    if intended in _STAYING_FOR and view.manilhas[0] in view.hand:
        return _STAYING_FOR[intended]
    last = len(view.trick) == view.players - 1
    if last and intended in view.hand and _is_ours(view) and _taker(view, intended) == view.seat:
        return _by_strength(view)[0]
    return intended


def _side(view: TrucoView) -> int:
    assert view.seat is not None
    return view.seat % 2


def _side_may_raise(view: TrucoView) -> bool:
    raised_last = view.raiser is not None and view.raiser % 2 == _side(view)
    highest = (view.asked or view.stake) == view.variant.stakes[-1]
    return view.on_eleven is None and not raised_last and not highest


def _worth_more(view: TrucoView) -> bool:
    return view.score[_side(view)] + view.stake < TARGET


def _by_strength(view: TrucoView) -> list[Card]:
    return sorted(view.hand, key=view.strength.__getitem__)


def _has_played(view: TrucoView, seat: int | None) -> bool:
    return any(play.seat == seat for play in view.trick)


def _taker(view: TrucoView, card: Card) -> int | None:
    """If this seat played that card and nobody bettered it."""
    assert view.seat is not None
    return trick_taker((*view.trick, Play(view.seat, card)), view.manilhas)


def _winner(view: TrucoView, card: Card) -> int | None:
    taker = _taker(view, card)
    return hand_winner((*trick_teams(view.tricks), None if taker is None else taker % 2))


def _is_ours(view: TrucoView) -> bool:
    taker = trick_taker(view.trick, view.manilhas) if view.trick else None
    return taker is not None and taker % 2 == _side(view)


def _is_safe(view: TrucoView) -> bool:
    """Whether no card that is still out could better the best on the table."""
    return max(view.strength[card] for _, card in view.trick) > _strongest_out(view)


def _strongest_out(view: TrucoView) -> int:
    unseen = without(view.variant.deck, [*view.hand, *view.played, *view.covered, view.vira])
    return max(view.strength[card] for card in unseen)


def _partner_can_take(view: TrucoView) -> bool:
    assert view.seat is not None
    if _has_played(view, (view.seat + 2) % 4):
        return _is_ours(view)
    at_best = _strongest_out(view) if view.sign is None else SIGNS.get(view.sign, _A_THREE - 1)
    return at_best >= max((view.strength[card] for _, card in view.trick), default=FACE_DOWN)


def _plainly_lost(view: TrucoView) -> bool:
    """The whole table can see it, so not even a bluff would work."""
    unplayed = without(view.variant.deck, [*view.played, view.vira])
    return _winner(view, max(unplayed, key=view.strength.__getitem__)) == 1 - _side(view)
