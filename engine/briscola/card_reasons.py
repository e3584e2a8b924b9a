"""What speaks for and against a card, in Briscola and chiamata. The first that fits counts."""

from engine.briscola.cards import POINTS, STRENGTH, beats, is_carico
from engine.briscola.position import Position
from engine.cards import DECK, Card, suit_of, without
from engine.review.reasons import Reason

A_RICH_TRICK, A_POOR_TRICK = 10, 4  # in points


def card_fault(at: Position, played: Card, better: Card) -> Reason | None:
    checks = (
        _the_hand,
        _a_lost_trick,
        _who_takes_it,
        _the_points,
        _the_trumps,
        _the_lead,
        _friends,
    )
    return next(filter(None, (check(at, played, better) for check in checks)), None)


def card_merit(at: Position, card: Card) -> Reason | None:
    points, others = at.pot + POINTS[card], without(at.view.hand, [card])
    if at.fate(card) == 1 and any(at.fate(other) < 1 for other in others):
        return Reason("reaches_the_target")
    if at.is_partners and not at.tops(card):
        return Reason("loads_the_trick" if POINTS[card] else "leaves_it_to_partner", at.best)
    if at.tops(card) and at.is_won(card) and points:
        return Reason("takes_points", count=points)
    if at.best and at.tops(card):
        return Reason("beats_the_table", at.best)
    if at.is_worthless(card):
        return Reason("costs_nothing")
    if at.is_trump(card) and not at.best:
        return Reason("leads_a_trump")
    if others and all(at.is_trump(other) or POINTS[other] >= POINTS[card] for other in others):
        return None if at.is_trump(card) else Reason("cheapest_to_give")
    return None


def _the_hand(at: Position, played: Card, better: Card) -> Reason | None:
    if at.fate(played) == -1 < at.fate(better):
        return Reason("gave_the_hand_away", count=at.pot + POINTS[played], plain=True)
    if at.fate(played) < 1 == at.fate(better):
        plain = at.is_lost(played) and not _can_win_later(at, played)
        return Reason("passed_up_the_hand", plain=plain)
    return None


def _can_win_later(at: Position, played: Card) -> bool:
    """Whether the trumps that it keeps, and that nothing can beat, bring enough points alone."""
    out = without(DECK, [*at.view.hand, *at.view.played])
    kept = filter(at.is_trump, without(at.view.hand, [played]))
    sure = [card for card in kept if not any(beats(c, card, at.known.trump) for c in out)]
    return at.known.settles(at.seat, sum(POINTS[card] for card in sure)) == 1


def _a_lost_trick(at: Position, played: Card, better: Card) -> Reason | None:
    if not at.best or at.tops(played) or at.tops(better) or not at.is_lost(played):
        return None
    if POINTS[played] and at.is_worthless(better):
        return Reason("points_to_a_lost_trick", at.best, POINTS[played], plain=True)
    if POINTS[played] > POINTS[better]:
        return Reason("dearer_discard", at.best)
    return None


def _who_takes_it(at: Position, played: Card, better: Card) -> Reason | None:
    if at.is_partners and at.tops(played) and not at.tops(better):
        return Reason("overtook_partner", at.best)
    points = at.pot + POINTS[better]
    if at.best and not at.is_partners and at.tops(better) and not at.tops(played):
        if not points:
            return Reason("let_the_trick_go", at.best)
        cheap = not (at.is_trump(better) and POINTS[better])
        rich = at.pot >= A_RICH_TRICK and at.is_lost(played) and at.is_won(better)
        return Reason("left_points_on_the_table", at.best, points, plain=rich and cheap)
    return None


def _the_points(at: Position, played: Card, better: Card) -> Reason | None:
    extra = POINTS[better] - POINTS[played]
    if extra > 0 and at.is_partners and not at.tops(better):
        return Reason("did_not_load", at.best)
    if extra > 0 and at.is_won(better) and not at.is_trump(better):
        return Reason("did_not_cash", count=POINTS[better])
    if extra < 0 and at.is_at_risk(played) and not at.is_trump(played):
        return Reason("risked_points", count=POINTS[played])
    if extra < 0 and at.best and not at.is_partners and not at.tops(played):
        return Reason("points_under_a_better_card", at.best, POINTS[played])
    return None


def _the_trumps(at: Position, played: Card, better: Card) -> Reason | None:
    if at.is_won(better) and not at.is_won(played):
        return Reason("passed_up_a_sure_trick")
    if at.is_trump(played) and not at.is_trump(better):
        if not at.best:
            return Reason("led_a_trump")
        if not at.tops(played):
            return Reason("trump_under_a_trump", at.best)
        if at.pot <= A_POOR_TRICK:
            return Reason("trump_for_a_poor_trick")
        if at.tops(better):
            return Reason("trump_not_needed")
        if is_carico(played) and at.pot < A_RICH_TRICK:
            return Reason("great_trump_for_little", count=at.pot)
        return Reason("trump_could_be_beaten") if at.is_at_risk(played) else None
    if at.is_trump(played) and STRENGTH[played] > STRENGTH[better]:
        return Reason("spent_a_high_trump")
    if at.tops(played) and at.is_at_risk(played) and beats(better, played, at.known.trump):
        return Reason("easy_to_beat")
    return None


def _the_lead(at: Position, played: Card, better: Card) -> Reason | None:
    if at.best and at.is_last and at.tops(played) and not at.tops(better):
        poor = at.pot + POINTS[played] <= A_POOR_TRICK
        return Reason("took_the_lead_for_little") if poor else None
    if not at.best and not at.is_trump(played):
        opened, spared = _carichi_out(at, played), _carichi_out(at, better)
        if len(opened) > len(spared):
            return Reason("led_into_a_carico", opened[0])
    return None


def _friends(at: Position, played: Card, better: Card) -> Reason | None:
    if at.is_partners and at.is_at_risk(played) and at.tops(better) and not at.tops(played):
        return Reason("left_partner_unguarded", at.best)
    may_take = at.takers(better).intersection(at.known.friends).intersection(at.known.may_hold)
    if may_take and POINTS[better] > POINTS[played] and not at.is_trump(better):
        return Reason("did_not_load_ahead", count=POINTS[better])
    return None


def _carichi_out(at: Position, card: Card) -> list[Card]:
    """Those of its suit that would beat it, and that another seat may hold."""
    out = {held for cards in at.known.may_hold.values() for held in cards}
    above = (c for c in DECK if suit_of(c) == suit_of(card) and STRENGTH[c] > STRENGTH[card])
    return [other for other in above if is_carico(other) and other in out]
