"""Briscola's Normal player: counts the cards, reads its partners' signs, keeps sound habits."""

from random import Random

from engine.briscola.cards import POINTS, STRENGTH, TO_WIN, deck_for, points_by_side
from engine.briscola.habits import TRUMP_WORTH, Situation, best_card
from engine.briscola.sense import seats_to_play
from engine.briscola.view import SWAP, BriscolaView, signed_trumps, signs_of
from engine.cards import Card, without
from engine.game import Action


def choose(view: BriscolaView, rng: Random) -> Action:
    assert view.seat is not None
    if SWAP in view.legal:
        return SWAP
    side, deck = view.sides[view.seat], deck_for(view.players)
    points = points_by_side(view.tricks, view.sides)
    to_play = seats_to_play(view)
    partners_to_play = [seat for seat in to_play if view.sides[seat] == side]
    told = [card for seat in range(view.players) for card in _told_cards(view, seat)]
    in_sight = [*view.hand, *view.played, *told, view.turned if view.stock else None]
    return best_card(
        Situation(
            hand=view.hand,
            trick=view.trick,
            trump=view.trump,
            unseen=without(deck, in_sight),
            friends=[float(other == side) for other in view.sides],
            to_play=to_play,
            tricks_left=len(deck) // view.players - len(view.tricks) - 1,
            need=TO_WIN - points[side],
            they_need=TO_WIN - max(points[:side] + points[side + 1 :]),
            taking_costs=_cost_of_taking(view),
            friend_holds=[card for seat in partners_to_play for card in _told_cards(view, seat)],
            friend_has_carico=any("carico" in _signs(view, seat) for seat in partners_to_play),
        )
    )


def _cost_of_taking(view: BriscolaView) -> float:
    """The taker must lead next; and at the last draw, the other side gets the turned card."""
    if view.stock != view.players:
        return 1.5
    worth = TRUMP_WORTH[STRENGTH[view.turned]] + POINTS[view.turned]
    return worth / 2 if view.players == 3 else worth  # among three, only one loser draws it


def _signs(view: BriscolaView, partner: int) -> tuple[str, ...]:
    if partner in view.partner_cards:
        return signs_of(view.partner_cards[partner], view.trump)
    return view.partner_signs.get(partner, ())


def _told_cards(view: BriscolaView, seat: int) -> tuple[Card, ...]:
    """What a partner has shown or signed. Normal forgets who took the turned card."""
    signs = view.partner_signs.get(seat, ())
    return view.partner_cards.get(seat) or signed_trumps(signs, view.trump)
