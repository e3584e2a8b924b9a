"""Truco's Normal player: counts the cards out, and bets by its cards and the score."""

from random import Random

from engine.cards import DECK, Card, without
from engine.game import Action, Play
from engine.truco.cards import hand_winner, strength, trick_taker, trick_teams
from engine.truco.view import TARGET, TrucoView, next_stake

IMAGINED_DEALS = 40


def choose(view: TrucoView, rng: Random) -> Action:
    assert view.seat is not None
    if view.blind:
        return view.legal[0]
    if view.legal[0] in view.hand and "raise" not in view.legal:
        return _card(view.hand, view.trick, trick_teams(view.tricks), view.seat, view)
    chance = _chance_of_winning(view, rng)
    ours, theirs = view.score[view.seat % 2], view.score[1 - view.seat % 2]
    if view.eleven_open:
        return "play" if chance > (0.5 if theirs >= 9 else 0.35) else "fold"
    if view.asked:
        if "raise" in view.legal and chance > 0.85 and ours + view.asked < TARGET:
            return "raise"
        running_loses = theirs + view.stake >= TARGET
        return "accept" if running_loses or chance > 0.42 else "run"
    nothing_to_lose = theirs + view.stake >= TARGET
    risky = theirs + next_stake(view.stake) >= TARGET
    sure_enough = nothing_to_lose or chance > (0.8 if risky else 0.7)
    if sure_enough and ours + view.stake < TARGET:
        return "raise"
    return _card(view.hand, view.trick, trick_teams(view.tricks), view.seat, view)


def _card(
    hand: tuple[Card, ...] | list[Card],
    trick: tuple[Play, ...] | list[Play],
    teams: tuple[int | None, ...],
    seat: int,
    view: TrucoView,
) -> Card:
    cards = sorted(hand, key=lambda card: strength(card, view.vira))
    if not trick:
        # With a trick in hand, keep the best card for the third.
        return cards[0] if teams == (seat % 2,) else cards[-1]
    holder = trick_taker(trick, view.vira)
    best = max(strength(play.card, view.vira) for play in trick)
    last = len(trick) == view.players - 1
    if holder is not None and holder % 2 == seat % 2 and (last or best >= 8):
        return cards[0]
    tie_wins = hand_winner((*teams, None)) == seat % 2
    enough = [card for card in cards if strength(card, view.vira) + tie_wins > best]
    if not enough:
        return next((card for card in cards if strength(card, view.vira) == best), cards[0])
    return enough[0] if last else enough[-1]


def _chance_of_winning(view: TrucoView, rng: Random) -> float:
    """Deals out the unseen cards a few times, and plays each deal by habit."""
    assert view.seat is not None
    unseen = without(DECK, [*view.hand, *view.played, *view.covered, *view.shown, view.vira])
    known = {view.seat: view.hand}
    if view.shown:
        partner = (view.seat + 2) % 4
        known[partner] = without(view.shown, view.played)[: view.held[partner]]
    won = 0.0
    for _ in range(IMAGINED_DEALS):
        pool = rng.sample(unseen, sum(view.held))
        hands = [
            list(known[seat]) if seat in known else [pool.pop() for _ in range(held)]
            for seat, held in enumerate(view.held)
        ]
        team = _play_out(hands, view)
        won += 0.5 if team is None else team == view.seat % 2
    return won / IMAGINED_DEALS


def _play_out(hands: list[list[Card]], view: TrucoView) -> int | None:
    teams, trick, seat = trick_teams(view.tricks), list(view.trick), view.turn
    while hand_winner(teams) is None and len(teams) < 3:
        card = _card(hands[seat], trick, teams, seat, view)
        hands[seat].remove(card)
        trick.append(Play(seat, card))
        seat = (seat + 1) % view.players
        if len(trick) == view.players:
            taker = trick_taker(trick, view.vira)
            teams = (*teams, None if taker is None else taker % 2)
            seat, trick = trick[0].seat if taker is None else taker, []
    return hand_winner(teams)
