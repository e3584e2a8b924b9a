"""Briscola on screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from babel.numbers import format_decimal

from bot.base.words import Words
from bot.chat.scene import Deck, HeldCard, Scene, ScoreLine, Showcase, Sign
from bot.chat.screen import Button, dotted
from bot.screens import presses
from bot.screens.cards import rank_in_prose, suit_name
from bot.screens.context import ScreenContext
from bot.screens.games.base import GameScreens, Occasion, highest_first, since_trick
from bot.screens.tricks import beside, order_lines
from engine.briscola.cards import POINTS, RANK_POINTS, STRONGEST_FIRST, swapped_for
from engine.briscola.view import SWAP, BriscolaView
from engine.cards import Card, suit_of
from engine.events import Event, Swapped, TrickTaken
from engine.game import Action, Outcome, Score, Trick, View
from storage.careers import Tally

SIGNALLED_RANKS = {"asso": "A", "tre": "3", "re": "K"}
WORTH_A_REMARK = 20  # points in one trick


class BriscolaScreens(GameScreens[BriscolaView]):
    command = "briscola"
    rule_pages = ("cards", "play", "signs", "house", "pack", "tips")
    computer_names = (
        "Totò", "Peppino", "Nunzia", "Gennaro", "Rosetta", "Ciro",
        "Assunta", "Beppe", "Carmela", "Mimmo", "Gina", "Tonino", "Lella", "Nino",
    )  # fmt: skip

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        return option not in ("signals", "show_last") or options["players"] in (4, 6)

    def rule_values(self, words: Words, deck: Deck) -> dict[str, str]:
        return card_values(words, deck)

    def statistics(self, words: Words, tally: Tally) -> list[str]:
        locale, lines = words.language.replace("-", "_"), []
        for table, key in (("", "stats-mean-points"), ("three.", "stats-mean-points-three")):
            if hands := tally[f"{table}hands"]:
                mean = format_decimal(tally[f"{table}points"] / hands, "0.0", locale=locale)
                lines.append(words(key, points=mean))
        return lines

    def facts(self, context: ScreenContext, view: BriscolaView) -> list[str]:
        words, points = context.words, _points(view)
        first, *others = map(context.side, context.sides_in_order)
        score = first
        for other in others:
            score = words("briscola-versus", first=score, second=other)
        if points:
            score = words("briscola-points", points=_by_side(context, points))
        if view.stock:
            trump = words("briscola-turned", card=context.card(view.turned), left=view.stock)
        else:
            trump = words("briscola-stock-gone", suit=suit_name(words, context.deck, view.trump))
            if view.turned_drawn_by is not None and view.turned not in view.played:
                name, card = context.name(view.turned_drawn_by), context.card(view.turned)
                trump = dotted([trump, words("briscola-drawn-by", name=name, card=card)])
        best_of = view.options["best_of"]
        hands = words("briscola-hands-won", best_of=best_of, score=_by_side(context, view.score))
        scores = [score, hands] if best_of > 1 else [score]
        return [*scores, trump, *_recent_swaps(context, view), *order_lines(context, view)]

    def why(self, context: ScreenContext, outcome: Outcome) -> str:
        return highest_first(outcome.points)

    def trick_label(self, context: ScreenContext, view: BriscolaView) -> str:
        return points_taken(context, view)

    def occasion(self, view: BriscolaView, events: Sequence[Event]) -> Occasion | None:
        return big_trick(view, events)

    def final_score(self, context: ScreenContext, view: BriscolaView) -> str:
        if view.options["best_of"] == 1:
            view = replace(view, score=view.outcomes[-1].points)
        return super().final_score(context, view)

    def private_notes(self, context: ScreenContext, view: BriscolaView) -> list[str]:
        if SWAP not in view.legal:
            return []
        gave, took = context.card(swapped_for(view.turned)), context.card(view.turned)
        return [context.words("briscola-may-swap", gave=gave, took=took)]

    def private_lines(self, context: ScreenContext, view: BriscolaView) -> list[str]:
        words, lines = context.words, self.private_notes(context, view)
        for seat, held in view.partner_cards.items():
            if cards := dotted(self.card_label(context, view, card) for card in held):
                lines.append(words("briscola-partner-holds", name=context.name(seat), cards=cards))
        for seat, given in _signs_in_view(context, view).items():
            signs = dotted(words(f"briscola-sign-{s}", rank=_sign(context, s)) for s in given)
            key = "briscola-signs" if signs else "briscola-no-signs"
            lines.append(words(key, name=context.name(seat), signs=signs))
        return lines

    def calls(self, context: ScreenContext, view: BriscolaView) -> list[Button]:
        return [self.move_button(context, view, SWAP, "good")] if SWAP in view.legal else []

    def public_calls(self, view: BriscolaView) -> tuple[Action, ...]:
        """A swap is offered for as long as anybody might hold the card for it."""
        possible = view.options["swap"] and view.stock and view.tricks
        return (SWAP,) if possible and swapped_for(view.turned) not in (None, *view.played) else ()

    def label(self, context: ScreenContext, view: BriscolaView, action: Action) -> str:
        if action == SWAP:
            return context.words("briscola-button-swap")
        return super().label(context, view, action)

    def tools(self, context: ScreenContext, view: BriscolaView) -> list[Button]:
        if not view.partner_signs:
            return []
        shown = context.viewer.signs
        label = context.words(
            "briscola-button-hide-signs" if shown else "briscola-button-show-signs"
        )
        return [Button(label, presses.ShowSigns(context.table.code, not shown), key="s")]

    def is_trump(self, view: BriscolaView, card: Card) -> bool:
        return suit_of(card) == view.trump

    def decorate(self, context: ScreenContext, view: BriscolaView, scene: Scene) -> None:
        words, points, best_of = context.words, _points(view), view.options["best_of"]
        scene.scores = tuple(
            ScoreLine(
                context.side(side, marked=False),
                str(points[side]) if points else "–",
                context.team(side),
                words("briscola-tally-hands", hands=view.score[side]) if best_of > 1 else "",
            )
            for side in context.sides_in_order
        )
        scene.showcase = Showcase(
            trump_label(context, view.trump),
            view.turned,
            "" if view.stock else words("briscola-showcase-gone"),
            stock=view.stock,
            spent=not view.stock,
        )
        scene.chip = words("option-best_of", value=best_of) if best_of > 1 else ""
        for partner, given in _signs_in_view(context, view).items():
            scene.seats[partner].signs = tuple(Sign(sign, _sign(context, sign)) for sign in given)
        for partner, held in view.partner_cards.items():
            cards = tuple(HeldCard(card, self.is_trump(view, card)) for card in held)
            scene.seats[partner].shown = cards
        scene.recap = scene.recap or dotted(_recent_swaps(context, view))


def _signs_in_view(context: ScreenContext, view: BriscolaView) -> Mapping[int, tuple[str, ...]]:
    """Once the cards themselves are shown, the signs would only repeat them."""
    return view.partner_signs if context.viewer.signs and not view.partner_cards else {}


def _recent_swaps(context: ScreenContext, view: BriscolaView) -> list[str]:
    """Those of this trick and the last, so that every seat has a turn with them in view."""
    if not view.swaps:
        return []
    return [
        context.words(
            "briscola-swapped",
            name=context.name(swap.seat),
            gave=context.card(swap.gave),
            took=context.card(swap.took),
        )
        for swap in since_trick(context.public.events, len(view.tricks) - 1)
        if isinstance(swap, Swapped)
    ]


def trump_label(context: ScreenContext, suit: str) -> str:
    name = context.words(f"suit-{context.deck}-{suit}").lower()
    return context.words("briscola-showcase", suit=name)


def points_taken(context: ScreenContext, view: View) -> str:
    trick = view.tricks[-1]
    assert trick.taker is not None
    subject = context.subject([trick.taker])
    if not (view.options["running_points"] and _worth(trick)):
        return context.words("briscola-trick-taken", **subject)
    points = context.words("briscola-trick-points", points=_worth(trick))
    return context.words("briscola-trick-taken-for", **subject, points=points)


def big_trick(view: View, events: Sequence[Event]) -> Occasion | None:
    last = next((event for event in reversed(events) if isinstance(event, TrickTaken)), None)
    if last is None or last.seat is None or _worth(view.tricks[last.number - 1]) < WORTH_A_REMARK:
        return None
    return Occasion(last.seat, "haul", last.number)


def _worth(trick: Trick) -> int:
    return sum(POINTS[card] for _, card in trick.plays if card)


def card_values(words: Words, deck: Deck) -> dict[str, str]:
    """The cards' order, points and names, for the pages of the rules."""
    ranks = [(rank_in_prose(words, deck, rank), RANK_POINTS.get(rank)) for rank in STRONGEST_FIRST]
    return {
        "order": ", ".join(name for name, _ in ranks),
        "points": ", ".join(f"{name} = {points}" for name, points in ranks if points),
        **{sign: rank_in_prose(words, deck, rank) for sign, rank in SIGNALLED_RANKS.items()},
    }


def _sign(context: ScreenContext, sign: str) -> str:
    """A signal in one word."""
    if sign not in SIGNALLED_RANKS:
        return context.words(f"briscola-note-{sign}")
    return rank_in_prose(context.words, context.deck, SIGNALLED_RANKS[sign])


def _points(view: BriscolaView) -> Score | None:
    return view.running_points if view.deciders else view.outcomes[-1].points


def _by_side(context: ScreenContext, figures: Score) -> str:
    return dotted(beside(context.side(side), figures[side]) for side in context.sides_in_order)


SCREENS = BriscolaScreens()
