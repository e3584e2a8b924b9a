"""What speaks for and against a move in Truco. The first check that fits counts."""

from engine.game import Action
from engine.review.reasons import BLUFF, Reason
from engine.truco.cards import SIGNS, WEAKEST_MANILHA
from engine.truco.hard import strategy
from engine.truco.position import Position
from engine.truco.variant import TARGET
from engine.truco.view import CALLS, TrucoView

RAISE, STAYING, LEAVING = "raise", ("accept", "play"), ("run", "fold")
A_THREE = SIGNS["three"]
A_TWO = A_THREE - 1


def fault(view: TrucoView, played: Action, better: Action) -> Reason | None:
    if view.blind:
        return None
    at = Position(view)
    if played in LEAVING:
        return _for_leaving(at, better)
    if better == RAISE:
        return _for_not_raising(at)
    if played in CALLS:
        return _for_betting(at, played, better)
    return _for_the_hand(at, played, better) or _for_the_trick(at, played, better)


def merit(view: TrucoView, action: Action) -> Reason | None:
    if view.blind:
        return Reason("all_luck")
    at = Position(view)
    if action in LEAVING:
        if at.is_hopeless():
            return Reason("cannot_win")
        return Reason("too_weak_to_stay", count=view.stake) if not _strong_card(at) else None
    return _of_a_bet(at, action) if action in CALLS else _of_a_card(at, action)


def is_above_blame(view: TrucoView, played: Action) -> bool:
    """A raise that Hard would make at least now and then: a bluff pays only as part of a mix."""
    return played == RAISE and not view.blind and RAISE in strategy(view)


def _for_leaving(at: Position, better: Action) -> Reason | None:
    plain = better in STAYING
    if at.is_sure():
        return Reason("ran_from_a_sure_win", plain=plain)
    if at.gives_them_the_match(at.view.stake):
        return Reason("ran_and_lost_the_match", plain=plain and not at.is_hopeless())
    if card := _strong_card(at):
        return Reason("ran_with_a_good_card", card)
    if at.view.sign in SIGNS:
        return Reason("ran_despite_the_sign")
    if at.teams[:1] == (at.us,):
        return Reason("ran_while_ahead")
    theirs = at.view.score[at.them] + at.view.stake
    return Reason("ran_too_near_the_end", count=theirs) if theirs >= TARGET - 3 else None


def _for_not_raising(at: Position) -> Reason | None:
    if at.gives_them_the_match(at.view.asked or at.view.stake):
        return Reason("raise_was_free")
    if at.is_sure():
        return Reason("did_not_raise_a_sure_win")
    if card := _strong_card(at):
        return Reason("did_not_raise_a_good_card", card)
    return Reason("did_not_raise_while_ahead") if at.teams[:1] == (at.us,) else None


def _for_betting(at: Position, played: Action, better: Action) -> Reason | None:
    view = at.view
    before = (view.asked or view.stake) if played == RAISE and better not in LEAVING else view.stake
    after = view.asked if played == "accept" and view.asked else view.next_stake
    if played == RAISE and view.score[at.us] + before >= TARGET and better not in LEAVING:
        return Reason("raise_gained_nothing")
    if played in STAYING and at.is_hopeless() and not at.gives_them_the_match(before):
        return Reason("stayed_in_a_lost_hand", plain=True)
    if at.is_sure():
        return Reason("scared_them_off") if played == RAISE and better not in LEAVING else None
    if at.gives_them_the_match(after) and not at.gives_them_the_match(before):
        return Reason("staked_the_match", count=view.score[at.them])
    if at.top and at.strength(at.top) < A_THREE and not _strong_card(at, A_THREE):
        return Reason("bet_on_weak_cards", at.top, after)
    if at.teams == (at.them,):
        return Reason("bet_from_behind", count=after)
    if at.best and at.holder == at.them and at.strength(at.top) < at.strength(at.best):
        return Reason("bet_against_a_better_card", at.best)
    return None


def _for_the_hand(at: Position, played: Action, better: Action) -> Reason | None:
    if at.view.trick and at.winner(played) == at.them != at.winner(better):
        return Reason("gave_up_the_deciding_trick", at.best, plain=not at.partner_to_come)
    if not at.teams or at.is_sure(played):
        return None
    if at.is_last and at.winner(better) == at.us:
        return Reason("passed_up_the_hand", plain=True)
    stronger = at.view.strength[at.shown(better)] > at.view.strength[at.shown(played)]
    if at.teams[-1] is None and stronger and at.taker(better) == at.us:
        # Its card changes nothing where a partner's, already on the table, is as good.
        counts = at.strength(better) > at.strength(at.best)
        return Reason("held_back_after_a_tie", plain=counts and not at.partner_to_come)
    return Reason("let_a_sure_win_slip") if at.is_sure(better) else None


def _for_the_trick(at: Position, played: Action, better: Action) -> Reason | None:
    dearer = at.strength(played) > at.strength(better)
    taker, instead = at.taker(played), at.taker(better)
    if at.best and dearer and taker == instead:
        # It is a blunder only if the card would have been needed later.
        needed = at.winner(played) is None and not at.is_sure(played)
        precious = at.strength(played) >= A_THREE > at.strength(better)
        if taker == at.them:
            return Reason("wasted_on_a_lost_trick", at.best, plain=needed and precious)
        manilha = at.strength(played) >= WEAKEST_MANILHA > at.strength(better)
        plain = needed and manilha and at.is_last
        if at.holder == at.us and at.view.strength[at.shown(played)] > at.strength(at.best):
            return Reason("overtook_partner", at.best, plain=plain and at.strength(better) < A_TWO)
        if taker == at.us != at.holder:
            return Reason("won_with_too_much", at.best, plain=plain)
    if at.best and instead == at.us != taker:
        return Reason("let_the_trick_go", at.best)
    if at.best and instead is None and taker == at.them:
        return Reason("missed_the_tie", at.best)
    if dearer:
        return Reason("spent_too_soon") if len(at.view.hand) > 1 else None
    stronger = at.view.strength[at.shown(better)] > at.view.strength[at.shown(played)]
    tops = at.strength(better) > at.strength(at.best)
    return Reason("easy_to_beat") if stronger and tops and not at.is_last else None


def _of_a_bet(at: Position, action: Action) -> Reason | None:
    view = at.view
    if at.is_sure():
        return Reason("cannot_lose")
    if at.gives_them_the_match((view.asked or view.stake) if action == RAISE else view.stake):
        return Reason("nothing_to_lose")
    if card := _strong_card(at):
        return Reason("holds_a_good_card", card)
    if view.sign in SIGNS:
        return Reason("partner_signed")
    if at.teams[:1] == (at.us,):
        return Reason("ahead_in_the_hand")
    bluffs = action == RAISE and at.holder != at.us
    return Reason(BLUFF, _strong_card(at, least=0)) if bluffs else None


def _of_a_card(at: Position, action: Action) -> Reason | None:
    card = at.shown(action)
    if at.is_last and at.winner(action) == at.us:
        return Reason("wins_the_hand")
    if at.best and at.holder == at.us and at.view.strength[card] <= at.strength(at.best):
        return Reason("leaves_it_to_partner", at.best)
    if at.best and at.view.strength[card] > at.strength(at.best):
        return Reason("beats_the_table", at.best)
    if at.best and at.holder == at.them and at.taker(action) is None:
        return Reason("ties_the_trick", at.best)
    if at.strength(action) < at.strength(at.top):
        return Reason("keeps_the_best", at.top)
    return Reason("leads_the_best") if card and not at.view.trick else None


def _strong_card(at: Position, least: int = A_TWO) -> str | None:
    """The best that it holds, or has played to this trick, if that is at least so strong."""
    on_the_table = [card for seat, card in at.view.trick if seat == at.seat and card]
    unbeaten = [card for card in on_the_table if at.strength(card) == at.strength(at.best)]
    best = max([*at.view.hand, *unbeaten], key=at.strength, default=None)
    return best if at.strength(best) >= least else None
