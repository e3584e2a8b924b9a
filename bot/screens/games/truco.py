"""Truco on screen."""

from dataclasses import replace
from typing import Literal

from bot.screens.context import TEAM_MARKS, Stage
from bot.screens.games.base import STAR, GameScreens, panel_button
from bot.screens.scene import Banner, HeldCard, Scene, Showcase, Tally
from bot.screens.screen import Rows, dotted
from bot.screens.tricks import order_lines
from engine.cards import Card, without
from engine.game import Action, Outcome
from engine.truco.cards import manilhas, trick_teams
from engine.truco.rules import DOWN, PICK
from engine.truco.view import CALLS, TrucoOutcome, TrucoView, next_stake

COVER_PANEL = "down"
STYLES: dict[Action, Literal["primary", "good", "danger"]] = {
    "accept": "good",
    "play": "good",
    "run": "danger",
    "fold": "danger",
    "raise": "primary",
}


class TrucoScreens(GameScreens[TrucoView]):
    command = "truco"
    deck = "french"
    rule_pages = ("cards", "tricks", "stakes", "house", "tips")
    preset = ({"eleven": False, "face_down": False}, {"eleven": True, "face_down": True})

    def facts(self, stage: Stage, view: TrucoView) -> list[str]:
        words = stage.words
        tricks = dotted(self._taker(stage, team) for team in trick_teams(view.tricks))
        return [
            dotted(f"{stage.side(team)}: {view.score[team]}" for team in (0, 1)),
            words(
                "truco-vira",
                vira=stage.card(view.vira),
                manilhas=" ".join(map(stage.card, manilhas(view.vira))),
            ),
            dotted(
                [
                    _worth(stage, view),
                    self._last_word(stage, view),
                    words("truco-tricks", tricks=tricks) if tricks else "",
                ]
            ),
            *order_lines(stage, view),
        ]

    def prompt(self, stage: Stage, view: TrucoView, asked: int) -> str:
        words, name = stage.words, stage.name(asked)
        if view.eleven_open:
            key = "truco-eleven-you" if stage.my_turn else "truco-eleven-other"
            return words(key, name=name, leader=stage.name(view.leader))
        if view.asked and view.raiser is not None:
            return words(
                "truco-answer-you" if stage.my_turn else "truco-answer-other",
                raiser=stage.name(view.raiser),
                call=_call_name(stage, view.asked),
                asked=view.asked,
                stake=view.stake,
                name=name,
            )
        return super().prompt(stage, view, asked)

    def result(self, stage: Stage, outcome: Outcome) -> str:
        assert isinstance(outcome, TrucoOutcome)
        if outcome.team is None:
            return stage.words("truco-result-tied")
        return stage.words(
            f"truco-result-{outcome.why}",
            side=stage.side(outcome.team, marked=False),
            size=stage.size_of(outcome.team),
            points=outcome.points[outcome.team],
            name=stage.name(outcome.calls[-1].seat) if outcome.calls else "",
        )

    def hand_score(self, stage: Stage, outcome: Outcome) -> str:
        assert isinstance(outcome, TrucoOutcome)
        points = stage.words("truco-banner-points", points=max(outcome.points))
        if outcome.why not in ("run", "fold"):
            return points
        name = stage.name(outcome.calls[-1].seat)
        return dotted([stage.words(f"truco-banner-{outcome.why}", name=name), points])

    def private_lines(self, stage: Stage, view: TrucoView) -> list[str]:
        words = stage.words
        lines = [words("truco-blind")] if view.blind else super().private_lines(stage, view)
        if any(self.is_trump(view, card) for card in view.hand):
            lines[0] += f" ({STAR} {words('truco-manilha')})"
        if shown := without(view.shown, view.played):
            cards = dotted(self.card_label(stage, view, card) for card in shown)
            lines.append(words("truco-partner-cards", cards=cards))
        if stage.desk.advice and stage.my_turn:
            adviser, action = stage.desk.advice
            # Whether it would accept, and no more: a wish to raise would tell of its cards.
            said = "accept" if action == "raise" else action
            lines.append(words(f"truco-advice-{said}", name=stage.name(adviser)))
        return lines + self.lifted_lines(stage, view)

    def buttons(self, stage: Stage, view: TrucoView) -> Rows:
        legal = view.legal if stage.my_turn else ()
        calls = [self.move_button(stage, view, a, STYLES[a]) for a in legal if a in CALLS]
        if legal and legal[0] in CALLS:
            return (tuple(calls),)
        covers = [action for action in legal if action.startswith(DOWN)]
        if covers and stage.desk.panel == COVER_PANEL:
            back = panel_button(stage, stage.words("button-back"))
            return (*self.move_rows(stage, view, covers), (back,))
        if covers:
            calls.append(panel_button(stage, stage.words("truco-button-cover"), COVER_PANEL))
        unseen = [f"{PICK}{place}" for place in range(view.held[view.seat or 0])]
        cards = self.move_rows(stage, view, unseen if view.blind else view.hand)
        return (*cards, tuple(calls)) if calls else cards

    def label(self, stage: Stage, view: TrucoView, action: Action) -> str:
        if action == "raise":
            return _shout(stage, next_stake(view.asked or view.stake))
        if action in CALLS:
            return stage.words(f"truco-button-{action}")
        if action.startswith(PICK):
            return stage.words("truco-button-pick", place=int(action.removeprefix(PICK)) + 1)
        if action.startswith(DOWN):
            return stage.words("truco-button-down", card=stage.card(action.removeprefix(DOWN)))
        return super().label(stage, view, action)

    def place_in_hand(self, view: TrucoView, action: Action) -> int | None:
        if action.startswith(PICK):
            return int(action.removeprefix(PICK))
        return super().place_in_hand(view, action.removeprefix(DOWN))

    def is_trump(self, view: TrucoView, card: Card) -> bool:
        return card in manilhas(view.vira)

    def decorate(self, stage: Stage, view: TrucoView, scene: Scene) -> Scene:
        words, banner, status = stage.words, scene.banner, scene.status
        if view.asked and view.raiser is not None:
            asks = words("truco-banner-asks", name=stage.name(view.raiser), asked=view.asked)
            banner = Banner("call", _shout(stage, view.asked).upper(), asks)
            status = words("truco-status-answer")
        elif view.eleven_open:
            leads = words("truco-banner-leads", name=stage.name(view.leader))
            banner = Banner("info", words("truco-eleven"), leads)
            status = words("truco-status-eleven")
        seats = list(scene.seats)
        if view.seat is not None and (shown := without(view.shown, view.played)):
            partner = (view.seat + 2) % 4
            cards = tuple(HeldCard(card, self.is_trump(view, card)) for card in shown)
            seats[partner] = replace(seats[partner], shown=cards)
        return replace(
            scene,
            seats=tuple(seats),
            status=status if stage.my_turn else scene.status,
            chip=dotted([_special_hand(stage, view), _worth(stage, view)]),
            tallies=tuple(_tally(stage, view, team) for team in (0, 1)),
            showcase=Showcase(
                words("truco-showcase-vira"),
                view.vira,
                words("truco-showcase-manilhas"),
                ranked=manilhas(view.vira),
            ),
            banner=banner,
        )

    def _taker(self, stage: Stage, team: int | None) -> str:
        if team is None:
            return stage.words("truco-tie")
        return TEAM_MARKS[team] if stage.in_pairs else stage.name(team)

    def _last_word(self, stage: Stage, view: TrucoView) -> str:
        if special := _special_hand(stage, view):
            return special
        if view.calls and view.calls[-1].action == "accept":
            call = view.calls[-1]
            name, called = stage.name(call.seat), _call_name(stage, call.stake)
            return stage.words("truco-accepted", name=name, call=called)
        return ""


def _worth(stage: Stage, view: TrucoView) -> str:
    """A hand of eleven has no stake until it is played or folded."""
    return "" if view.eleven_open else stage.words("truco-worth", stake=view.stake)


def _special_hand(stage: Stage, view: TrucoView) -> str:
    if view.blind:
        return stage.words("truco-iron")
    return "" if view.on_eleven is None else stage.words("truco-eleven")


def _call_name(stage: Stage, stake: int) -> str:
    return stage.words(f"truco-call-{stake}")


def _shout(stage: Stage, stake: int) -> str:
    return stage.words("truco-shout", call=_call_name(stage, stake))


def _tally(stage: Stage, view: TrucoView, team: int) -> Tally:
    marks: list[Literal["won", "lost", "tied", "open"]] = [
        "tied" if taker is None else "won" if taker == team else "lost"
        for taker in trick_teams(view.tricks)
    ]
    marks += ["open"] * (3 - len(marks))
    label = stage.side(team, marked=False)
    return Tally(label, str(view.score[team]), stage.team(team), tricks=tuple(marks))
