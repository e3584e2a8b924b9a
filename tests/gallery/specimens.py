"""Every kind of table screen, from matches really played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Any

from bot.base.words import ENGLISH, Words
from bot.chat.address import Address
from bot.chat.scene import Deck
from bot.chat.screen import Screen
from bot.chat.traits import Traits
from bot.people.directory import Person, Preferences
from bot.screens.context import PublicTable, SeatUi, Viewer
from bot.screens.table import board_screen, hand_screen
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat
from engine.game import Options, Score
from engine.games import GAMES
from engine.match import Match
from engine.players import computer

# None is a computer.
Names = Sequence[str | None]
IN_A_CHAT = Traits(sociable=True)
BRAZILIANS: Names = ("Ana", "João", "Bia", None)
ITALIANS: Names = ("Giulia", "Niccolò", "Sofia 🌻", None, "Totò", "Marco")


@dataclass(frozen=True)
class Specimen:
    """The first moment of seeded matches at which `when` holds of the acting seat's view."""

    game: str
    when: Callable[[Any], object]
    options: Options = field(default_factory=dict)
    score: Score | None = None
    board: bool = False
    lifted: bool = False
    away: tuple[int, ...] = ()
    lobby: bool = False
    heard: str = ""  # a partner's phrase


def _late_in_trick(view: Any) -> bool:
    return bool(view.tricks) and len(view.trick) == view.players - 1


def _worth_a_picture(view: Any) -> bool:
    courts = sum(card[0] in "AJQK" for card in (*view.hand, *(card for _, card in view.trick)))
    return _late_in_trick(view) and courts >= len(view.hand) // 2 + 2


def _called_on_a_good_hand(view: Any) -> bool:
    holds_manilha = set(view.hand) & set(view.manilhas)
    return view.asked == 3 and len(view.hand) == 3 and len(view.trick) >= 2 and bool(holds_manilha)


_PAIRS, _HOUSE = {"players": 4}, {"eleven": True, "face_down": True}
_MINEIRO = {**_HOUSE, "signs": True, "mineiro": True}
_SIX = {"players": 6, "show_last": True}
SPECIMENS: Mapping[str, Specimen] = {
    "truco-lobby": Specimen("truco", bool, board=True, lobby=True),
    "truco-board": Specimen("truco", _worth_a_picture, score=(7, 4), board=True),
    "truco-hand": Specimen("truco", _worth_a_picture, score=(7, 4)),
    "truco-call": Specimen("truco", _called_on_a_good_hand, score=(7, 4)),
    "truco-call-board": Specimen("truco", lambda v: v.asked == 6, board=True),
    "truco-eleven": Specimen("truco", lambda v: v.eleven_open, _HOUSE, (11, 8)),
    "truco-eleven-played": Specimen("truco", lambda v: v.shown and v.trick, _HOUSE, (11, 8)),
    "truco-iron": Specimen("truco", lambda v: v.trick, _HOUSE, (11, 11)),
    "truco-iron-dealt": Specimen("truco", bool, _HOUSE, (11, 11)),
    "truco-face-down": Specimen(
        "truco", lambda v: any(card is None for _, card in v.trick), _HOUSE, board=True
    ),
    "truco-run": Specimen(
        "truco", lambda v: not v.deciders and v.outcomes[-1].why == "run", board=True
    ),
    "truco-result": Specimen(
        "truco", lambda v: not v.deciders and v.outcomes[-1].why == "tricks", {"players": 2}
    ),
    "truco-victory": Specimen("truco", lambda v: v.winners and not v.trick, board=True),
    "truco-away": Specimen("truco", _late_in_trick, board=True, away=(1,)),
    "mineiro-sign": Specimen(
        "truco",
        lambda v: v.sign == "espadilha" and v.trick and not v.calls,
        _MINEIRO,
        (6, 4),
        heard="call3",
    ),
    "mineiro-ten": Specimen("truco", lambda v: v.eleven_open, _MINEIRO, (10, 8)),
    "briscola-three": Specimen("briscola", _late_in_trick, {"players": 3, "best_of": 3}),
    "briscola-three-victory": Specimen("briscola", lambda v: v.winners, {"players": 3}, board=True),
    "briscola-six": Specimen(
        "briscola",
        lambda v: v.stock and _late_in_trick(v) and all(v.partner_signs.values()),
        _SIX,
        heard="load",
    ),
    "briscola-six-shown": Specimen(
        "briscola", lambda v: v.partner_cards and _late_in_trick(v), _SIX
    ),
    "briscola-six-board": Specimen("briscola", _late_in_trick, _SIX, board=True),
    "briscola-swap": Specimen("briscola", lambda v: "swap" in v.legal, {"swap": True}),
    "briscola-hand": Specimen("briscola", lambda v: v.stock < 20 and _worth_a_picture(v)),
    "briscola-lifted": Specimen("briscola", _late_in_trick, lifted=True),
    "briscola-signals": Specimen(
        "briscola", lambda v: v.signs and 0 < v.stock < 20 and _worth_a_picture(v), _PAIRS
    ),
    "briscola-uncounted": Specimen(
        "briscola",
        lambda v: v.outcomes and v.trick and not v.stock,
        {"players": 4, "best_of": 3, "running_points": False},
        board=True,
    ),
    "briscola-result": Specimen("briscola", lambda v: not v.deciders, {"best_of": 3}, board=True),
    "briscola-draw": Specimen("briscola", lambda v: v.winners == ()),
    "briscola-paused": Specimen("briscola", _late_in_trick, away=(0, 1)),
    "chiamata-lobby": Specimen("chiamata", bool, board=True, lobby=True),
    "chiamata-auction": Specimen("chiamata", lambda v: len(v.auction.bids) == 4),
    "chiamata-trump": Specimen("chiamata", lambda v: v.contract and not v.called),
    "chiamata-secret": Specimen("chiamata", lambda v: v.called in v.hand and v.trick),
    "chiamata-partner": Specimen(
        "chiamata",
        lambda v: (
            v.outcomes
            and v.partner not in (None, v.contract and v.contract.seat)
            and len(v.hand) > 5
            and _worth_a_picture(v)
        ),
    ),
    "chiamata-alone": Specimen(
        "chiamata", lambda v: v.called and v.partner == v.contract.seat and v.trick, board=True
    ),
    "chiamata-result": Specimen("chiamata", lambda v: v.called and not v.deciders, board=True),
    "chiamata-victory": Specimen("chiamata", lambda v: v.winners, board=True),
}


def specimen(
    kind: str,
    language: str = ENGLISH,
    deck: Deck = "italian",
    names: Names | None = None,
    *,
    pictures: bool = True,
) -> Screen:
    wanted, match = SPECIMENS[kind], moment(kind)
    seat, names = _acting(match), names or (BRAZILIANS if wanted.game == "truco" else ITALIANS)
    if names[seat] is None:
        names = [*names[1:], names[0]]  # the hand shown is a person's
    public = public_table_at(match, names, away=wanted.away, lobby=wanted.lobby)
    if wanted.board:
        view = None if wanted.lobby else match.view(None)
        return board_screen(public, Viewer(Words(language), deck, pictures, traits=IN_A_CHAT), view)
    ui = SeatUi(lifted=match.legal(seat)[1] if wanted.lifted else "")
    if wanted.heard:
        ui = replace(ui, whispers=(((seat + 2) % match.players, wanted.heard),))
    viewer = Viewer(Words(language), deck, pictures, person=seat + 1, ui=ui, traits=IN_A_CHAT)
    return hand_screen(public, viewer, match.view(seat))


def public_table_at(
    match: Match, names: Names, *, away: Sequence[int] = (), lobby: bool = False
) -> PublicTable:
    """A table around a match. The person at each seat has the seat's number plus one."""
    people = {
        seat + 1: Person(seat + 1, "", str(seat + 1), name, "", "", True, Preferences())
        for seat, name in enumerate(names[: match.players])
        if name
    }
    table = replace(
        new_table(match.game.name, match.options, min(people, default=0)),
        code="KQ7M2P",
        home=Address("", "1"),
        seats=tuple(
            Seat(seat + 1, away=seat in away) if seat + 1 in people else Seat()
            for seat in range(match.players)
        ),
        phase=Phase.LOBBY if lobby else Phase.OVER if match.over else Phase.PLAYING,
    )
    asked = None if lobby or table.paused else table.asked(match.deciders)
    return PublicTable(table, people, asked, events=match.events(None))


def played_out(game: str, options: Options, seed: int, score: Score | None) -> Iterator[Match]:
    """Every state of a match between Normal players who sometimes do anything at all."""
    rng, choose = Random(seed), computer(game, "normal")
    match = Match.start(GAMES[game], options, score)
    while not match.over:
        if match.needs_deal:
            match = match.deal(match.shuffle(rng))
        else:
            view = match.view(_acting(match))
            whim = rng.random() < 0.2 and len(view.legal) < 12
            action = rng.choice(view.legal) if whim else choose(view, rng)
            match = match.apply(_acting(match), action)
        yield match


def _acting(match: Match) -> int:
    return match.deciders[0] if match.deciders else 0


@cache
def moment(kind: str) -> Match:
    wanted = SPECIMENS[kind]
    return next(
        match
        for seed in range(500)
        for match in played_out(wanted.game, wanted.options, seed, wanted.score)
        if wanted.when(match.view(_acting(match)))
    )
