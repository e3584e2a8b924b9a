"""Cards as text."""

from functools import cache

from bot.base.words import Words
from bot.chat.scene import Deck
from engine.cards import Card, rank_of, suit_of

PIPS = {"d": "♦️", "h": "♥️", "s": "♠️", "c": "♣️"}


def rank_name(words: Words, deck: Deck, rank: str) -> str:
    return words(f"rank-{rank}") if deck == "italian" and rank.isalpha() else rank


def rank_in_prose(words: Words, deck: Deck, rank: str) -> str:
    """In a sentence the 3 has a name too: "the Tre of trumps"."""
    return words("rank-3") if (deck, rank) == ("italian", "3") else rank_name(words, deck, rank)


def suit_name(words: Words, deck: Deck, suit: str) -> str:
    name = words(f"suit-{deck}-{suit}")
    return name if deck == "italian" else f"{name} {PIPS[suit]}"


@cache
def card_name(words: Words, deck: Deck, card: Card | None) -> str:
    if card is None:
        return words("card-face-down")
    rank, suit = rank_name(words, deck, rank_of(card)), suit_of(card)
    if deck == "french":
        return rank + PIPS[suit]
    return words("card-italian", rank=rank, suit=suit_name(words, deck, suit).lower())


@cache
def shorter_names(words: Words, card: Card) -> tuple[str, ...]:
    """Of an Italian card, for a narrow button: "Cavallo bastoni", "Cav. bastoni", "C. bastoni"."""
    rank, suit = rank_name(words, "italian", rank_of(card)), words(f"suit-italian-{suit_of(card)}")
    ranks = [rank, *(f"{rank[:letters]}." for letters in (3, 1) if len(rank) > letters + 1)]
    return tuple(f"{each} {suit.lower()}" for each in ranks)
