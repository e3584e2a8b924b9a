"""Briscola on screen."""

from collections.abc import Mapping
from dataclasses import replace

from bot.screens.cards import rank_in_prose, suit_name
from bot.screens.context import Stage
from bot.screens.games.base import GameScreens
from bot.screens.scene import Scene, Showcase, Tally
from bot.screens.screen import Button, dotted, press
from bot.screens.tricks import beside, order_lines
from engine.briscola.view import BriscolaView
from engine.cards import Card, suit_of
from engine.game import Outcome, Score

SIGNALLED_RANKS = {"asso": "A", "tre": "3", "re": "K"}


class BriscolaScreens(GameScreens[BriscolaView]):
    command = "briscola"
    rule_pages = ("cards", "play", "signs", "tips")

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        return option != "signals" or options["players"] == 4

    def facts(self, stage: Stage, view: BriscolaView) -> list[str]:
        words, points = stage.words, _points(view)
        sides = [stage.side(side) for side in (0, 1)]
        score = words("briscola-versus", first=sides[0], second=sides[1])
        if points:
            score = words("briscola-points", points=_by_side(sides, points))
        if view.stock:
            trump = words("briscola-turned", card=stage.card(view.turned), left=view.stock)
        else:
            trump = words("briscola-stock-gone", suit=suit_name(words, stage.deck, view.trump))
            if view.turned_drawn_by is not None and view.turned not in view.played:
                name, card = stage.name(view.turned_drawn_by), stage.card(view.turned)
                trump = dotted([trump, words("briscola-drawn-by", name=name, card=card)])
        best_of = view.options["best_of"]
        hands = words("briscola-hands-won", best_of=best_of, score=_by_side(sides, view.score))
        return [score, *([hands] if best_of > 1 else []), trump, *order_lines(stage, view)]

    def result(self, stage: Stage, outcome: Outcome) -> str:
        if not any(outcome.gains):
            return stage.words("briscola-result-draw")
        side = outcome.gains.index(1)
        return stage.words(
            "briscola-result",
            side=stage.side(side, marked=False),
            size=stage.size_of(side),
            won=outcome.points[side],
            lost=outcome.points[1 - side],
        )

    def final_score(self, stage: Stage, view: BriscolaView) -> str:
        if view.options["best_of"] == 1:
            view = replace(view, score=view.outcomes[-1].points)
        return super().final_score(stage, view)

    def private_lines(self, stage: Stage, view: BriscolaView) -> list[str]:
        lines = super().private_lines(stage, view)
        if view.signs is not None and view.seat is not None and stage.onlooker.signs:
            signs = dotted(
                stage.words(f"briscola-sign-{s}", rank=_sign(stage, s)) for s in view.signs
            )
            key = "briscola-signs" if signs else "briscola-no-signs"
            lines.append(stage.words(key, name=stage.name((view.seat + 2) % 4), signs=signs))
        return lines + self.lifted_lines(stage, view)

    def tools(self, stage: Stage, view: BriscolaView) -> list[Button]:
        if view.signs is None:
            return []
        shown = stage.onlooker.signs
        label = stage.words("briscola-button-hide-signs" if shown else "briscola-button-show-signs")
        return [Button(label, press("signs", stage.table.code, int(not shown)), key="s")]

    def is_trump(self, view: BriscolaView, card: Card) -> bool:
        return suit_of(card) == view.trump

    def decorate(self, stage: Stage, view: BriscolaView, scene: Scene) -> Scene:
        words, points, best_of = stage.words, _points(view), view.options["best_of"]
        tallies = tuple(
            Tally(
                stage.side(side, marked=False),
                str(points[side]) if points else "–",
                stage.team(side),
                words("briscola-tally-hands", hands=view.score[side]) if best_of > 1 else "",
            )
            for side in (0, 1)
        )
        showcase = Showcase(
            words("briscola-showcase"),
            view.turned,
            words(f"briscola-showcase-{'left' if view.stock else 'gone'}", left=view.stock),
            stock=view.stock,
            spent=not view.stock,
        )
        chip = words("option-best_of", value=best_of) if best_of > 1 else ""
        seats = list(scene.seats)
        if view.signs and view.seat is not None and stage.onlooker.signs:
            partner = (view.seat + 2) % 4
            signs = dotted(_sign(stage, sign) for sign in view.signs)
            seats[partner] = replace(seats[partner], note=signs)
        return replace(scene, seats=tuple(seats), tallies=tallies, showcase=showcase, chip=chip)


def _sign(stage: Stage, sign: str) -> str:
    """A signal in one word."""
    if sign not in SIGNALLED_RANKS:
        return stage.words(f"briscola-note-{sign}")
    return rank_in_prose(stage.words, stage.deck, SIGNALLED_RANKS[sign])


def _points(view: BriscolaView) -> Score | None:
    return view.running_points if view.deciders else view.outcomes[-1].points


def _by_side(sides: list[str], figures: Score) -> str:
    return dotted(beside(side, figure) for side, figure in zip(sides, figures, strict=True))
