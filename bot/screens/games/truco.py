"""Truco on screen."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal

from bot.base.words import Words
from bot.chat.scene import Banner, HeldCard, Mood, Scene, ScoreLine, Showcase, Sign, Stake
from bot.chat.screen import Button, Rows, dotted
from bot.screens.context import TEAM_MARKS, ScreenContext
from bot.screens.games.base import GameScreens, Occasion, gainers_of, panel_button
from bot.screens.tricks import beside, order_lines
from bot.standings.games.truco import COUNTED_CALLS
from engine.cards import Card, without
from engine.events import Called, Event, HandOver, Played, TrickTaken
from engine.game import Action, Options, Outcome
from engine.truco.cards import trick_teams
from engine.truco.partner import MINE, YOURS
from engine.truco.rules import DOWN, PICK
from engine.truco.variant import Variant, variant_of
from engine.truco.view import CALLS, TrucoOutcome, TrucoView
from storage.careers import Tally

COVER_PANEL = "down"
SAID_WITH = {"raise": "raise", "accept": "accept", "play": "accept", "run": "run", "fold": "run"}
STYLES: dict[Action, Literal["primary", "good", "danger"]] = {
    "accept": "good",
    "play": "good",
    "run": "danger",
    "fold": "danger",
    "raise": "primary",
}
GESTURES = {
    "zap": "wink",
    "copas": "eyebrows",
    "espadilha": "cheek",
    "pica_fumo": "tongue",
    "three": "shoulder",
}
HOUSE_RULES = ("eleven", "face_down", "signs", "mineiro", "fixed_manilhas", "clean_deck")


def _only(*turned_on: str) -> Options:
    return {rule: rule in turned_on for rule in HOUSE_RULES}


class TrucoScreens(GameScreens[TrucoView]):
    command = "truco"
    deck = "french"
    rule_pages = ("cards", "tricks", "stakes", "house", "regions", "signs", "pack", "tips")
    computer_names = (
        "Zeca", "Tião", "Dona Cida", "Tonho",
        "Nena", "Bastião", "Zuleide", "Juca", "Dito", "Vó Lurdes", "Chico", "Tuta",
    )  # fmt: skip
    rule_sets = MappingProxyType(
        {
            "simple": _only(),
            "paulista": _only("eleven", "face_down", "signs"),
            "mineiro": _only("eleven", "face_down", "signs", "mineiro"),
        }
    )

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        if option == "fixed_manilhas":
            return not options["mineiro"]
        return option != "signs" or options["players"] == 4

    def option_name(self, words: Words, option: str, options: Options) -> str:
        if option == "eleven":
            return _special_name(words, variant_of({**options, "eleven": True}))
        return super().option_name(words, option, options)

    def statistics(self, words: Words, tally: Tally) -> list[str]:
        made, accepted, run = (tally[call] for call in COUNTED_CALLS)
        if not (tally["truco_hands"] or made or accepted):
            return []
        return [words("stats-raises", made=made, accepted=accepted, run=run)]

    def facts(self, context: ScreenContext, view: TrucoView) -> list[str]:
        words = context.words
        score = " × ".join(
            beside(context.side(team), view.score[team]) for team in context.sides_in_order
        )
        manilhas = " ".join(map(context.card, view.manilhas))
        vira = words("truco-manilhas", manilhas=manilhas)
        if view.vira:
            vira = words("truco-vira", vira=context.card(view.vira), manilhas=manilhas)
        tricks = dotted(self._taker(context, team) for team in trick_teams(view.tricks))
        stake = [_worth(context, view), self._last_word(context, view)]
        stake.append(words("truco-tricks", tricks=tricks) if tricks else "")
        return [score, vira, dotted(stake), *order_lines(context, view)]

    def prompt(self, context: ScreenContext, view: TrucoView, asked: int) -> str:
        words, name = context.words, context.name(asked)
        if view.eleven_open:
            return words(
                "truco-eleven-you" if context.my_turn else "truco-eleven-other",
                hand=_special_name(words, view.variant),
                name=name,
                leader=context.name(view.leader),
                asked=view.next_stake,
                stake=view.stake,
            )
        if view.asked and view.raiser is not None:
            who = "you" if context.my_turn else "either" if view.legal else "other"
            return words(
                f"truco-answer-{who}",
                raiser=context.name(view.raiser),
                call=_call_name(context, view.asked),
                asked=view.asked,
                stake=view.stake,
                name=name,
            )
        return super().prompt(context, view, asked)

    def why(self, context: ScreenContext, outcome: Outcome) -> str:
        assert isinstance(outcome, TrucoOutcome)
        if outcome.team is None:
            return context.words("truco-why-tied")
        points = context.words("truco-points", points=outcome.points[outcome.team])
        if outcome.why != "tricks":  # or they would seem to go to whoever ran
            takers = context.subject(gainers_of(context, outcome))
            points = context.words("truco-points-to", points=points, **takers)
        return f"{_how_won(context, outcome)}: {points}"

    def trick_label(self, context: ScreenContext, view: TrucoView) -> str:
        taker, number = view.tricks[-1].taker, len(view.tricks)
        if taker is None:
            return context.words("truco-trick-tied", next=number + 1 if view.deciders else 0)
        trick = context.words("truco-trick-number", number=number)
        return context.words("truco-trick-taken", **context.subject([taker]), trick=trick)

    def occasion(self, view: TrucoView, events: Sequence[Event]) -> Occasion | None:
        calls = [(place, event) for place, event in enumerate(events) if isinstance(event, Called)]
        if calls:
            place, call = calls[-1]
            if sum(isinstance(event, Played) for event in events[place:]) < view.players:
                again = call.action == "raise" and len(calls) > 1
                return Occasion(call.seat, "higher" if again else SAID_WITH[call.action], place)
        match events[-2:]:
            case [TrickTaken(int(taker)), HandOver(gains)] if gains[view.sides[taker]]:
                return Occasion(taker, "hand", 0)
        return None

    def may_show_cards(self, view: TrucoView) -> bool:
        if view.deciders or view.seat is None or not view.hand:
            return False
        outcome = view.outcomes[-1]
        assert isinstance(outcome, TrucoOutcome)
        return outcome.why == "run" and outcome.team == view.sides[view.seat]

    def private_lines(self, context: ScreenContext, view: TrucoView) -> list[str]:
        words = context.words
        lines = [words("truco-blind")] if view.blind else []
        if shown := without(view.shown, view.played):
            cards = dotted(self.card_label(context, view, card) for card in shown)
            lines.append(words("truco-partner-cards", cards=cards))
        elif view.sign and view.held[partner := _partner(view)]:
            lines.append(words(f"truco-sign-{view.sign}", name=context.name(partner)))
        return lines

    def buttons(self, context: ScreenContext, view: TrucoView) -> Rows:
        legal = view.legal if context.my_turn else ()
        if legal and legal[0] in CALLS:
            return (tuple(self.move_button(context, view, a, STYLES[a]) for a in legal),)
        if (covers := _covers(legal)) and context.ui.panel == COVER_PANEL:
            return self.move_rows(context, view, covers)
        unseen = [f"{PICK}{place}" for place in range(view.held[view.seat or 0])]
        return self.move_rows(context, view, unseen if view.blind else view.hand)

    def calls(self, context: ScreenContext, view: TrucoView) -> list[Button]:
        if view.asked or view.eleven_open:
            return []
        if context.ui.panel == COVER_PANEL:
            return [panel_button(context, context.words("button-back"), key="d")]
        calls = (
            [self.move_button(context, view, "raise", "danger")] if "raise" in view.legal else []
        )
        if _covers(view.legal):
            calls.append(
                panel_button(context, context.words("truco-button-cover"), COVER_PANEL, "d")
            )
        return calls

    def label(self, context: ScreenContext, view: TrucoView, action: Action) -> str:
        if action == "raise":
            return _shout(context, view.next_stake)
        if action in CALLS:
            return context.words(f"truco-button-{action}")
        if action.startswith(PICK):
            return context.words("truco-button-pick", place=int(action.removeprefix(PICK)) + 1)
        if action.startswith(DOWN):
            return context.words("truco-button-down", card=context.card(action.removeprefix(DOWN)))
        return super().label(context, view, action)

    def said(self, context: ScreenContext, view: TrucoView, call: Called) -> str:
        if call.action == "raise":
            return _shout(context, call.stake)
        return context.words(f"truco-said-{call.action}")

    def phrase(self, context: ScreenContext, view: TrucoView, phrase: str) -> str:
        if phrase in (MINE, YOURS):
            return super().phrase(context, view, phrase)
        return context.words("phrase-truco-call", call=_call_name(context, view.next_stake).lower())

    def place_in_hand(self, view: TrucoView, action: Action) -> int | None:
        if action.startswith(PICK):
            return int(action.removeprefix(PICK))
        return super().place_in_hand(view, action.removeprefix(DOWN))

    def is_trump(self, view: TrucoView, card: Card) -> bool:
        return card in view.manilhas

    def decorate(self, context: ScreenContext, view: TrucoView, scene: Scene) -> None:
        words, banner, status = context.words, scene.banner, scene.status
        if view.deciders and view.asked and view.raiser is not None:
            asks = words("truco-banner-asks", **context.subject([view.raiser]), asked=view.asked)
            banner = Banner("call", _shout(context, view.asked).upper(), asks)
            status = words("truco-status-answer")
        elif view.deciders and view.eleven_open:
            leads = words("truco-banner-leads", name=context.name(view.leader))
            banner = Banner("info", _special_name(words, view.variant).upper(), leads)
            status = words("truco-status-eleven")
        elif view.blind and view.deciders and not view.tricks and not view.trick:
            banner = Banner("info", words("truco-iron").upper(), words("truco-banner-blind"))
        if shown := without(view.shown, view.played):
            cards = tuple(HeldCard(card, self.is_trump(view, card)) for card in shown)
            scene.seats[_partner(view)].shown = cards
        elif view.deciders and view.sign in GESTURES:
            sign = Sign(GESTURES[view.sign], words(f"truco-signed-{view.sign}"))
            scene.seats[_partner(view)].signs = (sign,)
        scene.status = status if context.my_turn else scene.status
        scene.chip = _special_hand(context, view) or _worth(context, view)
        scene.stake = Stake(words("truco-stake"), str(view.stake)) if _is_raised(view) else None
        scene.mood = _mood(view) if scene.mood == "calm" else scene.mood
        scene.scores = tuple(_score_line(context, view, team) for team in context.sides_in_order)
        scene.showcase, scene.banner = _showcase(words, view), banner

    def _taker(self, context: ScreenContext, team: int | None) -> str:
        if team is None:
            return context.words("truco-tie")
        return TEAM_MARKS[team] if context.in_pairs else context.name(team)

    def _last_word(self, context: ScreenContext, view: TrucoView) -> str:
        if special := _special_hand(context, view):
            return special
        if view.calls and view.calls[-1].action == "accept":
            call = view.calls[-1]
            name, called = context.name(call.seat), _call_name(context, call.stake)
            return context.words("truco-accepted", name=name, call=called)
        return ""


def _partner(view: TrucoView) -> int:
    assert view.seat is not None
    return (view.seat + 2) % 4


def _showcase(words: Words, view: TrucoView) -> Showcase:
    manilhas = words("truco-showcase-manilhas")
    if view.vira is None:
        return Showcase(manilhas, None, ranked=view.manilhas)
    return Showcase(words("truco-showcase-vira"), view.vira, manilhas, ranked=view.manilhas)


def _special_name(words: Words, variant: Variant) -> str:
    return words(f"truco-hand-of-{variant.special_at}")


def _covers(legal: Sequence[Action]) -> list[Action]:
    return [action for action in legal if action.startswith(DOWN)]


def _how_won(context: ScreenContext, outcome: TrucoOutcome) -> str:
    words = context.words
    if outcome.why != "tricks":
        return words(f"truco-why-{outcome.why}", **context.subject([outcome.calls[-1].seat]))
    takers, last = trick_teams(outcome.tricks), outcome.tricks[-1]
    if None in takers:
        deciding = 1 if last.taker is None else len(takers)
        return words("truco-why-tie", trick=words("truco-trick-number", number=deciding))
    if outcome.manilhas[0] in (card for _, card in last.plays):
        return words("truco-why-zap")
    return words("truco-why-tricks", lost=len(takers) - 2)


def _is_raised(view: TrucoView) -> bool:
    return (
        any(call.action in ("accept", "play") for call in view.calls)
        or sum(call.action == "raise" for call in view.calls) > 1
    )


def _mood(view: TrucoView) -> Mood:
    if view.asked and view.deciders:
        return "call"
    if view.blind:
        return "blind"
    if view.on_eleven is not None:
        return "special"
    return "raised" if _is_raised(view) else "calm"


def _worth(context: ScreenContext, view: TrucoView) -> str:
    """A hand of eleven has no stake until it is played or folded."""
    return "" if view.eleven_open else context.words("truco-worth", stake=view.stake)


def _special_hand(context: ScreenContext, view: TrucoView) -> str:
    if view.blind:
        return context.words("truco-iron")
    return "" if view.on_eleven is None else _special_name(context.words, view.variant)


def _call_name(context: ScreenContext, stake: int) -> str:
    return context.words(f"truco-call-{stake}")


def _shout(context: ScreenContext, stake: int) -> str:
    return context.words("truco-shout", call=_call_name(context, stake))


def _score_line(context: ScreenContext, view: TrucoView, team: int) -> ScoreLine:
    marks: list[Literal["won", "lost", "tied", "open"]] = [
        "tied" if taker is None else "won" if taker == team else "lost"
        for taker in trick_teams(view.tricks)
    ]
    marks += ["open"] * (3 - len(marks))
    label = context.side(team, marked=False)
    return ScoreLine(label, str(view.score[team]), context.team(team), tricks=tuple(marks))


SCREENS = TrucoScreens()
