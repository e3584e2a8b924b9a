"""What each reason's sentence asserts, checked on the real cards by code of its own.

`m` is a Moment. A claim about the unseen cards must hold for those that were really dealt.
"""

from engine.briscola.cards import POINTS, STRENGTH, beats, best_play, points_by_side, points_in
from engine.chiamata.auction import bid_of
from engine.chiamata.bidding import margin
from engine.game import Play
from engine.truco.cards import SIGNS, hand_winner, trick_taker, trick_teams
from engine.truco.view import CALLS

A_TWO = SIGNS["three"] - 1


class Moment:
    """For a hint, `played` and `better` are both the move hinted."""

    def __init__(self, match, seat, played, better, reason):
        self.match, self.seat, self.view, self.hand = match, seat, match.view(seat), match.hand
        self.played, self.better, self.card, self.count = played, better, reason.card, reason.count


class TrickMoment(Moment):
    def __init__(self, *given):
        super().__init__(*given)
        view = self.view
        self.trump, self.pot = view.trump, points_in(view.trick)
        self.holder, self.best = best_play(view.trick, view.trump) if view.trick else (None, None)
        self.others_to_play = len(view.trick) < view.players - 1
        steps = range(1, view.players - len(view.trick))
        self.later = [(self.seat + step) % view.players for step in steps]
        self.side = {s for s in range(view.players) if view.sides[s] == view.sides[self.seat]}
        self.needs = 61
        if view.game == "chiamata" and view.called:
            dealt = self.match.history[-1].deal.dealt
            calling = {view.contract.seat, *(s for s in range(5) if view.called in dealt[s])}
            target, calls = view.contract.target, self.seat in calling
            self.side = calling if calls else set(range(5)) - calling
            self.needs = target if calls else 121 - target
        self.ours = self.holder in self.side and self.card == self.best

    def tops(self, card):
        return not self.best or beats(card, self.best, self.trump)

    def is_trump(self, card):
        return card[1] == self.trump

    def takers(self, card):
        """Whoever may take the trick, by the cards that they really hold."""
        holder, best = best_play((*self.view.trick, Play(self.seat, card)), self.trump)
        return {holder} | {
            s for s in self.later for c in self.hand.cards[s] if beats(c, best, self.trump)
        }

    def won(self, card):
        return self.takers(card) <= self.side

    def lost(self, card):
        return self.takers(card).isdisjoint(self.side)

    def fates(self, card):
        """After each taker: 1 if the hand is won, -1 if it is lost, 0 if it is open."""
        for taker in self.takers(card):
            seats = list(points_by_side(self.view.tricks, range(self.view.players)))
            seats[taker] += self.pot + POINTS[card]
            ours, left = sum(seats[s] for s in self.side), 120 - sum(seats)
            if self.view.game == "chiamata":
                yield (ours >= self.needs) - (ours + left < self.needs)
            else:
                rest = [seats[s] for s in range(len(seats)) if s not in self.side]
                theirs = max(rest) if len(seats) == 3 else sum(rest)
                yield (ours > theirs + left) - (theirs > ours + left)

    def draws_the_turned_card(self, card):
        next_seat = (self.seat + 1) % self.view.players
        return self.view.stock == self.view.players and self.takers(card) == {next_seat}

    def margin(self, call):
        return max(margin(self.view.hand, bid_of(0, call), suit) for suit in "dhsc")

    def worth(self, named):
        return margin(self.view.hand, self.view.contract, named[-1])


def _height(call):
    bid = bid_of(0, call)
    return bid.target, -STRENGTH[bid.rank + "d"]


IN_A_TRICK = {
    "gave_the_hand_away": lambda m: (
        set(m.fates(m.played)) == {-1} and m.count == m.pot + POINTS[m.played]
    ),
    "passed_up_the_hand": lambda m: set(m.fates(m.better)) == {1},
    "points_to_a_lost_trick": lambda m: (
        m.lost(m.played)
        and m.card == m.best
        and m.count == POINTS[m.played] > 0 == POINTS[m.better]
        and not m.is_trump(m.better)
    ),
    "dearer_discard": lambda m: m.lost(m.played) and POINTS[m.played] > POINTS[m.better],
    "overtook_partner": lambda m: m.ours and m.tops(m.played) and not m.tops(m.better),
    "let_the_trick_go": lambda m: m.tops(m.better) and not m.tops(m.played),
    "left_points_on_the_table": lambda m: (
        beats(m.better, m.card, m.trump)
        and not m.tops(m.played)
        and m.count == m.pot + POINTS[m.better] > 1
    ),
    "did_not_load": lambda m: m.ours and POINTS[m.better] > POINTS[m.played],
    "did_not_cash": lambda m: m.won(m.better) and m.count == POINTS[m.better] > 1,
    "risked_points": lambda m: m.others_to_play and m.count == POINTS[m.played] > 1,
    "points_under_a_better_card": lambda m: (
        not m.tops(m.played) and m.count == POINTS[m.played] > 1
    ),
    "passed_up_a_sure_trick": lambda m: m.won(m.better),
    "led_a_trump": lambda m: not m.best and m.is_trump(m.played) and not m.is_trump(m.better),
    "trump_under_a_trump": lambda m: m.is_trump(m.played) and beats(m.card, m.played, m.trump),
    "trump_for_a_poor_trick": lambda m: m.is_trump(m.played) and m.best and m.pot <= 4,
    "trump_not_needed": lambda m: m.is_trump(m.played) > m.is_trump(m.better) and m.tops(m.better),
    "spent_a_high_trump": lambda m: m.is_trump(m.better) and beats(m.played, m.better, m.trump),
    "easy_to_beat": lambda m: m.others_to_play and beats(m.better, m.played, m.trump),
    "took_the_lead_for_little": lambda m: (
        m.takers(m.played) == {m.seat} and m.pot + POINTS[m.played] <= 4 and len(m.view.hand) > 1
    ),
    "led_into_a_carico": lambda m: (
        not m.best
        and m.card[1] == m.played[1]
        and POINTS[m.card] >= 10
        and m.card not in (*m.view.played, *m.view.hand)
    ),
    "missed_the_swap": lambda m: (
        STRENGTH[m.card] > min(STRENGTH[c] for c in m.view.hand if m.is_trump(c))
    ),
    "missed_the_turned_card": lambda m: m.draws_the_turned_card(m.better),
    "passed_a_good_hand": lambda m: m.played == "pass" and m.margin(m.better) >= -3,
    "passed_while_behind": lambda m: (
        sum(not outcome.void for outcome in m.view.outcomes) == 4
        and any(points > m.view.score[m.seat] for points in m.view.score)
    ),
    "great_trump_for_little": lambda m: (
        m.is_trump(m.played) and POINTS[m.played] >= 10 > m.pot == m.count > 1
    ),
    "left_partner_unguarded": lambda m: m.ours and m.others_to_play and m.tops(m.better),
    "did_not_load_ahead": lambda m: m.side.intersection(m.later) and m.count == POINTS[m.better],
    "trump_could_be_beaten": lambda m: (
        m.is_trump(m.played) and m.others_to_play and m.played[0] != "A"
    ),
    "doubted_a_likely_friend": lambda m: (
        m.view.partner is None and m.view.contract.seat not in (*m.side, m.holder)
    ),
    "overbid": lambda m: m.margin(m.played) < 0,
    "bid_more_than_needed": lambda m: m.better != "pass" and _height(m.better) < _height(m.played),
    "called_own_card": lambda m: (
        m.card in m.view.hand and m.card == m.view.contract.rank + m.played[-1]
    ),
    "named_a_weaker_suit": lambda m: m.worth(m.better) > m.worth(m.played),
    "reaches_the_target": lambda m: set(m.fates(m.better)) == {1},
    "loads_the_trick": lambda m: m.ours and POINTS[m.better] and not m.tops(m.better),
    "leaves_it_to_partner": lambda m: m.ours and not m.tops(m.better),
    "takes_points": lambda m: m.won(m.better) and m.count == m.pot + POINTS[m.better] > 1,
    "beats_the_table": lambda m: m.card == m.best and m.tops(m.better),
    "costs_nothing": lambda m: not POINTS[m.better] and not m.is_trump(m.better),
    "leads_a_trump": lambda m: not m.best and m.is_trump(m.better),
    "cheapest_to_give": lambda m: (
        POINTS[m.better] == min(POINTS[c] for c in m.view.hand if not m.is_trump(c))
    ),
    "gains_the_turned_card": lambda m: m.card in m.match.apply(m.seat, m.better).view(m.seat).hand,
    "draws_the_turned_card": lambda m: m.draws_the_turned_card(m.better),
    "best_suit": lambda m: m.worth(m.better) == max(map(m.worth, "dhsc")),
    "too_weak_to_bid": lambda m: all(m.margin(call) < 0 for call in m.view.legal if call != "pass"),
    "worth_a_bid": lambda m: m.margin(m.better) >= -3,
}


class TrucoMoment(Moment):
    def __init__(self, *given):
        super().__init__(*given)
        view, self.us = self.view, self.seat % 2
        self.teams, self.theirs = trick_teams(view.tricks), view.score[1 - self.us]
        self.first = self.teams[0] if self.teams else None
        self.table = max((view.strength[card] for _, card in view.trick), default=-1)
        self.top = max((view.strength[card] for card in view.hand), default=-1)
        self.last = len(view.trick) == view.players - 1
        self.own = [*view.hand, *(card for seat, card in view.trick if seat == self.seat)]
        self.ran = self.played in ("run", "fold")

    def power(self, action):
        return self.view.strength[None if action.startswith("down:") else action]

    def spent(self, action):
        return self.view.strength[action.removeprefix("down:")]

    def taker(self, action=None):
        card = action and (None if action.startswith("down:") else action)
        plays = (*self.view.trick, Play(self.seat, card)) if action else self.view.trick
        seat = trick_taker(plays, self.view.manilhas)
        return None if seat is None else seat % 2

    def winner(self, action):
        return hand_winner((*self.teams, self.taker(action)))

    def can_win(self, team, card=None):
        return _can_force(self.hand.after(self.seat, card) if card else self.hand, team)

    def stake_after(self):
        hand = self.hand.after(self.seat, self.played)
        return hand.asked or hand.stake


def _can_force(hand, team):
    if hand.outcome:
        return hand.outcome.team == team
    results = (_can_force(hand.after(hand.turn, card), team) for card in hand.cards[hand.turn])
    return any(results) if hand.turn % 2 == team else all(results)


def _good_card(m):
    return m.card in m.own and m.power(m.card) >= A_TWO


IN_TRUCO = {
    "ran_from_a_sure_win": lambda m: m.ran and m.can_win(m.us),
    "ran_and_lost_the_match": lambda m: m.match.apply(m.seat, m.played).over,
    "ran_with_a_good_card": lambda m: m.ran and _good_card(m),
    "ran_despite_the_sign": lambda m: (
        m.ran and max(map(m.power, m.hand.cards[m.seat - 2])) >= SIGNS["three"]
    ),
    "ran_while_ahead": lambda m: m.ran and m.first == m.us,
    "ran_too_near_the_end": lambda m: (
        m.match.apply(m.seat, m.played).score[1 - m.us] == m.count >= 9
    ),
    "raise_was_free": lambda m: m.theirs + (m.view.asked or m.view.stake) >= 12,
    "did_not_raise_a_sure_win": lambda m: m.better == "raise" and m.can_win(m.us),
    "did_not_raise_a_good_card": lambda m: m.better == "raise" and _good_card(m),
    "did_not_raise_while_ahead": lambda m: m.better == "raise" and m.first == m.us,
    "raise_gained_nothing": lambda m: m.view.score[m.us] + (m.view.asked or m.view.stake) >= 12,
    "stayed_in_a_lost_hand": lambda m: m.can_win(1 - m.us) and m.better in ("run", "fold"),
    "scared_them_off": lambda m: m.played == "raise" and m.can_win(m.us),
    "staked_the_match": lambda m: m.count == m.theirs and m.theirs + m.stake_after() >= 12,
    "bet_on_weak_cards": lambda m: m.power(m.card) == m.top and m.count == m.stake_after(),
    "bet_from_behind": lambda m: (
        m.first == 1 - m.us and len(m.teams) == 1 and m.count == m.stake_after()
    ),
    "bet_against_a_better_card": lambda m: (
        m.taker() == 1 - m.us and m.power(m.card) == m.table > m.top
    ),
    "gave_up_the_deciding_trick": lambda m: m.winner(m.played) == 1 - m.us != m.winner(m.better),
    "passed_up_the_hand": lambda m: m.hand.after(m.seat, m.better).outcome.team == m.us,
    "held_back_after_a_tie": lambda m: (
        set(m.teams) == {None} and m.power(m.better) > m.power(m.played)
    ),
    "let_a_sure_win_slip": lambda m: m.can_win(m.us, m.better),
    "wasted_on_a_lost_trick": lambda m: (
        m.power(m.played) <= m.power(m.card) and m.spent(m.played) > m.spent(m.better)
    ),
    "overtook_partner": lambda m: (
        m.taker() == m.us and m.power(m.played) > m.power(m.card) == m.table
    ),
    "won_with_too_much": lambda m: (
        m.power(m.played) > m.power(m.better) > m.power(m.card) == m.table
    ),
    "let_the_trick_go": lambda m: m.power(m.better) > m.power(m.card) >= m.power(m.played),
    "missed_the_tie": lambda m: m.power(m.better) == m.power(m.card) > m.power(m.played),
    "spent_too_soon": lambda m: m.spent(m.played) > m.spent(m.better) and len(m.teams) < 2,
    "easy_to_beat": lambda m: not m.last and m.power(m.better) > m.power(m.played),
    "all_luck": lambda m: not m.view.hand,
    "cannot_win": lambda m: m.can_win(1 - m.us),
    "too_weak_to_stay": lambda m: (
        m.top < A_TWO and m.match.apply(m.seat, m.better).score[1 - m.us] == m.theirs + m.count
    ),
    "cannot_lose": lambda m: m.can_win(m.us),
    "nothing_to_lose": lambda m: m.theirs + (m.view.asked or m.view.stake) >= 12,
    "holds_a_good_card": _good_card,
    "partner_signed": lambda m: max(map(m.power, m.hand.cards[m.seat - 2])) >= SIGNS["three"],
    "ahead_in_the_hand": lambda m: m.first == m.us,
    "bluff": lambda m: m.better == "raise" and m.top < A_TWO and m.first != m.us,
    "wins_the_hand": lambda m: m.hand.after(m.seat, m.better).outcome.team == m.us,
    "leaves_it_to_partner": lambda m: m.taker() == m.us and m.power(m.better) <= m.power(m.card),
    "beats_the_table": lambda m: m.power(m.better) > m.power(m.card) == m.table,
    "ties_the_trick": lambda m: m.taker(m.better) is None and m.power(m.better) == m.power(m.card),
    "keeps_the_best": lambda m: m.card in m.view.hand and m.power(m.card) > m.spent(m.better),
    "leads_the_best": lambda m: m.better not in CALLS and m.power(m.better) == m.top,
}
