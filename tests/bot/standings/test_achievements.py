"""Each achievement, just earned and just missed. Every match here is played through the rules."""

from collections import Counter
from itertools import count

import pytest

from bot.base.words import Words
from bot.standings.achievements import ACHIEVEMENTS
from bot.standings.awards import advance
from bot.tables.table import Seat
from engine.cards import DECK, without
from engine.chiamata.view import ChiamataOutcome
from storage.careers import EVERY_GAME, CareerStore
from tests.bot.standings.helpers import (
    briscola_ending,
    finished,
    played_out,
    truco_hand,
    truco_won_by,
)
from tests.engine.helpers import after, dealt

ANA, BIA = 1, 2
WEAK = "6c 6h 6s"


def progress(match, *seats, **details):
    """Ana's, by achievement. She has the first seat unless told otherwise."""
    ended = finished(match, *(seats or [ANA]), **details)
    part = next(part for part in ended.participants if part.person == ANA)
    return advance(ACHIEVEMENTS, part, Counter(), {})


def earned(match, *seats, **details):
    return {name for name, made in progress(match, *seats, **details).items() if made.earned_at}


def truco(mine, moves, theirs=WEAK, **options):
    """Against one opponent, with the 5s for manilhas."""
    return after(dealt("truco", [mine, theirs], "4d", **options), moves)


def to_the_end(match, keep=None):
    """Everyone plays their first card, but the holder of `keep` plays it as late as they can."""
    while match.deciders:
        legal = match.legal(match.deciders[0])
        match = match.apply(match.deciders[0], next((c for c in legal if c != keep), legal[0]))
    return match


@pytest.mark.parametrize(
    ("mine", "moves", "earns"),
    [
        ("3c 5c 7d", "3c 6c raise raise accept 5c 6h", True),
        ("3c 5c 7d", "3c 6c raise accept 5c 6h", False),  # worth 3
        ("3c 5h 7d", "3c 6c raise raise accept 5h 6h", False),  # the heart manilha
        ("3c 5c 7d", "raise raise accept 5c 6c 3c 6h", False),  # in the first trick
        ("3c 5c 7d", "raise raise accept 5c 6c raise run", False),  # they ran after it
    ],
)
def test_zap(mine, moves, earns):
    assert ("zap" in earned(truco(mine, moves))) == earns


def test_zap_is_not_the_partners():
    hands = ["3c 5c 7d", WEAK, "7c 7h 7s", "4c 4h 4s"]
    match = after(dealt("truco", hands, "4d"), "raise raise accept 3c 6c 7c 4c 5c 6h 7h 4h")
    assert "zap" in earned(match, ANA, None, BIA)
    assert "zap" not in earned(match, BIA, None, ANA)


@pytest.mark.parametrize(
    ("mine", "moves", "earns"),
    [
        ("Ac Kd 7d", "raise run", True),
        ("2c Kd 7d", "raise run", False),
        ("3c Kd 7d", "raise run", False),
        ("5d Kd 7d", "raise run", False),
        ("Ac Kd 7d", "raise raise run", False),  # she ran herself
        ("Ac Kd 7d", "raise accept Ac 6c Kd 6h", False),
        ("3c Kd 7d", "3c 6c raise run", True),  # the 3 is spent
        ("3c Kd 7d", "3c raise raise run", False),  # the 3 still holds the open trick
    ],
)
def test_blefe(mine, moves, earns):
    assert ("blefe" in earned(truco(mine, moves))) == earns


def test_doze():
    twelve = truco("3c 3h 7d", "raise raise raise raise accept 3c 6c 3h 6h")
    nine = truco("3c 3h 7d", "raise raise raise accept 3c 6c 3h 6h")
    assert "doze" in earned(twelve)
    assert "doze" not in earned(twelve, BIA, ANA)
    assert progress(nine)["doze"] == (9, None)


@pytest.mark.parametrize(("theirs", "earns"), [(0, True), (1, False)])
def test_lavada(theirs, earns):
    assert ("lavada" in earned(truco("3c 3h 7d", "raise run", score=(11, theirs)))) == earns


@pytest.mark.parametrize(("behind", "earns"), [(8, True), (7, False)])
def test_virada(behind, earns):
    match = truco("3c 3h 7d", "raise raise run", score=(1, behind - 2))
    assert match.score[1] - match.score[0] == behind
    match = truco_hand(match, ["3c 3h 7d", WEAK], "raise raise raise raise accept 6c 3c 3h 6h")
    assert progress(match)["virada"].progress == behind
    assert ("virada" in earned(match)) == earns


def test_asso_pigliatutto():
    match = played_out("briscola", 1, players=4)
    first = match.winners[0]

    def seated(**others):
        people = {"me": ANA, **others}
        order = ("me", "right", "partner", "left")
        return [people.get(order[(seat - first) % 4]) for seat in range(4)]

    assert "asso-pigliatutto" in earned(match, *seated(partner=BIA), level="hard")
    assert "asso-pigliatutto" not in earned(match, *seated(), level="normal")
    assert "asso-pigliatutto" not in earned(match, *seated(left=BIA), level="hard")
    assert "asso-pigliatutto" not in earned(match, *seated(left=Seat(BIA, away=True)), level="hard")
    assert "asso-pigliatutto" not in earned(match, *seated(me=None, left=ANA), level="hard")
    assert "asso-pigliatutto" not in earned(truco_won_by(0), level="hard")
    five = played_out("chiamata", 1)
    assert "asso-pigliatutto" in earned(five, *[None] * five.winners[0], ANA, level="hard")


def briscola_sweep(*, concede):
    """Seat 0 leads every trick with a card that the other cannot beat, but perhaps the last."""
    mine = [card for card in DECK if card[1] in "dh"]
    theirs = list(without(DECK, [*mine, "2s"]))
    mine.remove("2d")  # turned up, so it falls to the other seat at the end
    mine.remove("Jh")
    last, before = ("Jh", "Ad") if concede else ("Ad", "Jh")
    mine = ["2s", *without(mine, ["Ad"]), before, last]
    theirs.sort(key=lambda card: card[1])  # the 2 of spades meets a club
    stock = " ".join(
        card for pair in zip(mine[3:], [*theirs[3:], ""], strict=True) for card in pair
    )
    return to_the_end(
        dealt("briscola", [" ".join(mine[:3]), " ".join(theirs[:3])], "2d", stock=stock)
    )


def test_cappotto():
    whole, nearly = briscola_sweep(concede=False), briscola_sweep(concede=True)
    assert (whole.outcomes[0].points, nearly.outcomes[0].points) == ((120, 0), (118, 2))
    assert "cappotto" in earned(whole)
    assert progress(nearly)["cappotto"] == (118, None)


@pytest.mark.parametrize(("points", "earns"), [(61, True), (62, False), (60, False), (59, False)])
def test_per_un_punto(points, earns):
    assert ("per-un-punto" in earned(briscola_ending(points))) == earns


def chiamata(bid, keep=None):
    """Seat 0 calls, holding the top trumps; seat 1 has the two lowest."""
    strong, second = "Ad 3d Kd Qd Jd 7d 6d 5d", "2d 4d"
    rest = without(DECK, f"{strong} {second}".split())
    hands = [
        strong,
        " ".join([second, *rest[:6]]),
        *(" ".join(rest[n : n + 8]) for n in (6, 14, 22)),
    ]
    match = after(dealt("chiamata", hands), f"{bid} pass pass pass pass trump:d")
    return to_the_end(match, keep)


def test_lone_caller():
    assert {"lone-caller", "cappotto"} <= earned(chiamata("call:A"))
    assert "lone-caller" not in earned(chiamata("call:2"))
    assert "lone-caller" not in earned(chiamata("call:A"), BIA, ANA)
    hands = (
        (m, hand)
        for seed in range(50)
        for m in [played_out("chiamata", seed)]
        for hand in m.outcomes
    )
    alone = ((m, h) for m, h in hands if isinstance(h, ChiamataOutcome) and h.caller == h.partner)
    match, lost = next((m, h) for m, h in alone if not h.made)
    assert "lone-caller" not in earned(match, *[None] * lost.caller, ANA)


def test_socio_segreto():
    kept = chiamata("call:2", keep="2d")
    assert "socio-segreto" in earned(kept, BIA, ANA)
    assert "socio-segreto" not in earned(kept, ANA, BIA)
    assert "socio-segreto" not in earned(
        chiamata("call:A", keep="Ad")
    )  # alone, so nobody's partner
    start = after(
        dealt("chiamata", [" ".join(c) for c in kept.history[0].deal.dealt]),
        "call:2 pass pass pass pass trump:d",
    )
    moves = [action for _, action in kept.history[0].actions[6:]]
    moves[-9], moves[-4] = moves[-4], moves[-9]  # the partner's last two cards
    assert progress(after(start, " ".join(moves)), BIA, ANA)["socio-segreto"] == (7, None)


def test_a_computers_move_in_the_seat_earns_nothing():
    match = truco("3c 5c 7d", "3c 6c raise raise accept 5c 6h", score=(6, 0))
    assert earned(match) == {"zap", "lavada"}
    assert earned(match, computer_made=[5]) == set()
    assert earned(match, Seat(ANA, hinted=True)) == set()


def test_whoever_took_over_a_seat_earns_only_by_their_own_hands():
    match = truco("Ac Kd 7d", "raise run")
    match = truco_hand(match, ["3c 3h 7d", WEAK], "raise raise raise raise accept 6c 3c 3h 6h")
    assert earned(match) == {"blefe", "doze", "lavada"}
    assert earned(match, Seat(ANA, late=True), computer_made=[0]) == {"doze"}


async def test_first_win_five_in_a_row_and_a_hundred_matches(books):
    (ana,) = await books.people("Ana")
    earlier = {(ana, EVERY_GAME): Counter(matches=86, loss=86)}
    await books.database.write(lambda tx: CareerStore(tx).put_tallies(earlier))
    wins = [False, True, True, True, True, False] + [True] * 6 + [False] * 3
    won, lost = truco_won_by(0), truco_won_by(1)
    reports = [(await books.settle(won if win else lost, ana))[ana] for win in wins]
    assert {number: r.earned for number, r in enumerate(reports, 87) if r.earned} == {
        88: ("first-win",),
        97: ("five-in-a-row",),
        100: ("a-hundred-matches",),
    }


def test_each_has_its_words():
    for achievement in ACHIEVEMENTS:
        assert Words("en").knows(f"achievement-{achievement.name}")
        assert Words("en").knows(f"achievement-{achievement.name}-how")


def test_sixty_one_among_three_is_no_win_by_a_point():
    matches = (played_out("briscola", seed, 3) for seed in count())
    match = next(match for match in matches if match.outcomes[0].points[0] == 61)
    assert "per-un-punto" not in earned(match)
