"""Truco on screen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from bot.base.words import Words
from bot.chat.scene import Banner, HeldCard, Scene, ScoreLine, Showcase
from bot.chat.screen import Rows, dotted
from bot.screens.context import TEAM_MARKS, ScreenContext
from bot.screens.games.base import STAR, GameScreens, panel_button
from bot.screens.tricks import order_lines
from bot.standings.games.truco import COUNTED_CALLS
from engine.cards import Card, without
from engine.game import Action, Outcome
from engine.truco.cards import trick_teams
from engine.truco.rules import DOWN, PICK
from engine.truco.view import CALLS, TrucoOutcome, TrucoView
from storage.careers import Tally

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

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        return option not in ("signs", "mineiro", "fixed_manilhas", "clean_deck")

    def statistics(self, words: Words, tally: Tally) -> list[str]:
        made, accepted, run = (tally[call] for call in COUNTED_CALLS)
        if not (tally["truco_hands"] or made or accepted):
            return []
        return [words("stats-raises", made=made, accepted=accepted, run=run)]

    def facts(self, context: ScreenContext, view: TrucoView) -> list[str]:
        assert view.vira
        words = context.words
        tricks = dotted(self._taker(context, team) for team in trick_teams(view.tricks))
        return [
            dotted(f"{context.side(team)}: {view.score[team]}" for team in (0, 1)),
            words(
                "truco-vira",
                vira=context.card(view.vira),
                manilhas=" ".join(map(context.card, view.manilhas)),
            ),
            dotted(
                [
                    _worth(context, view),
                    self._last_word(context, view),
                    words("truco-tricks", tricks=tricks) if tricks else "",
                ]
            ),
            *order_lines(context, view),
        ]

    def prompt(self, context: ScreenContext, view: TrucoView, asked: int) -> str:
        words, name = context.words, context.name(asked)
        if view.eleven_open:
            key = "truco-eleven-you" if context.my_turn else "truco-eleven-other"
            return words(key, name=name, leader=context.name(view.leader))
        if view.asked and view.raiser is not None:
            return words(
                "truco-answer-you" if context.my_turn else "truco-answer-other",
                raiser=context.name(view.raiser),
                call=_call_name(context, view.asked),
                asked=view.asked,
                stake=view.stake,
                name=name,
            )
        return super().prompt(context, view, asked)

    def result(self, context: ScreenContext, outcome: Outcome) -> str:
        assert isinstance(outcome, TrucoOutcome)
        if outcome.team is None:
            return context.words("truco-result-tied")
        return context.words(
            f"truco-result-{outcome.why}",
            side=context.side(outcome.team, marked=False),
            size=context.size_of(outcome.team),
            points=outcome.points[outcome.team],
            name=context.name(outcome.calls[-1].seat) if outcome.calls else "",
        )

    def hand_score(self, context: ScreenContext, outcome: Outcome) -> str:
        assert isinstance(outcome, TrucoOutcome)
        points = context.words("truco-banner-points", points=max(outcome.points))
        if outcome.why not in ("run", "fold"):
            return points
        name = context.name(outcome.calls[-1].seat)
        return dotted([context.words(f"truco-banner-{outcome.why}", name=name), points])

    def private_lines(self, context: ScreenContext, view: TrucoView) -> list[str]:
        words = context.words
        lines = [words("truco-blind")] if view.blind else super().private_lines(context, view)
        if any(self.is_trump(view, card) for card in view.hand):
            lines[0] += f" ({STAR} {words('truco-manilha')})"
        if shown := without(view.shown, view.played):
            cards = dotted(self.card_label(context, view, card) for card in shown)
            lines.append(words("truco-partner-cards", cards=cards))
        if context.ui.advice and context.my_turn:
            adviser, action = context.ui.advice
            # Whether it would accept, and no more: a wish to raise would tell of its cards.
            said = "accept" if action == "raise" else action
            lines.append(words(f"truco-advice-{said}", name=context.name(adviser)))
        return lines + self.lifted_lines(context, view)

    def buttons(self, context: ScreenContext, view: TrucoView) -> Rows:
        legal = view.legal if context.my_turn else ()
        calls = [self.move_button(context, view, a, STYLES[a]) for a in legal if a in CALLS]
        if legal and legal[0] in CALLS:
            return (tuple(calls),)
        covers = [action for action in legal if action.startswith(DOWN)]
        if covers and context.ui.panel == COVER_PANEL:
            back = panel_button(context, context.words("button-back"))
            return (*self.move_rows(context, view, covers), (back,))
        if covers:
            calls.append(panel_button(context, context.words("truco-button-cover"), COVER_PANEL))
        unseen = [f"{PICK}{place}" for place in range(view.held[view.seat or 0])]
        cards = self.move_rows(context, view, unseen if view.blind else view.hand)
        return (*cards, tuple(calls)) if calls else cards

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

    def place_in_hand(self, view: TrucoView, action: Action) -> int | None:
        if action.startswith(PICK):
            return int(action.removeprefix(PICK))
        return super().place_in_hand(view, action.removeprefix(DOWN))

    def is_trump(self, view: TrucoView, card: Card) -> bool:
        return card in view.manilhas

    def decorate(self, context: ScreenContext, view: TrucoView, scene: Scene) -> Scene:
        assert view.vira
        words, banner, status = context.words, scene.banner, scene.status
        if view.asked and view.raiser is not None:
            asks = words("truco-banner-asks", name=context.name(view.raiser), asked=view.asked)
            banner = Banner("call", _shout(context, view.asked).upper(), asks)
            status = words("truco-status-answer")
        elif view.eleven_open:
            leads = words("truco-banner-leads", name=context.name(view.leader))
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
            status=status if context.my_turn else scene.status,
            chip=dotted([_special_hand(context, view), _worth(context, view)]),
            scores=tuple(_score_line(context, view, team) for team in (0, 1)),
            showcase=Showcase(
                words("truco-showcase-vira"),
                view.vira,
                words("truco-showcase-manilhas"),
                ranked=view.manilhas,
            ),
            banner=banner,
        )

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


def _worth(context: ScreenContext, view: TrucoView) -> str:
    """A hand of eleven has no stake until it is played or folded."""
    return "" if view.eleven_open else context.words("truco-worth", stake=view.stake)


def _special_hand(context: ScreenContext, view: TrucoView) -> str:
    if view.blind:
        return context.words("truco-iron")
    return "" if view.on_eleven is None else context.words("truco-eleven")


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
