"""Cards as text."""

from bot.base.words import Words
from bot.chat.scene import Deck
from engine.cards import Card, rank_of, suit_of

SUIT_MARKS = {
    "french": {"d": "♦️", "h": "♥️", "s": "♠️", "c": "♣️"},
    "italian": {"d": "🪙", "h": "🏆", "s": "⚔️", "c": "🪵"},
}


def rank_name(words: Words, deck: Deck, rank: str) -> str:
    return words(f"rank-{rank}") if deck == "italian" and rank.isalpha() else rank


def rank_in_prose(words: Words, deck: Deck, rank: str) -> str:
    """In a sentence the 3 has a name too: "the Tre of trumps"."""
    return words("rank-3") if (deck, rank) == ("italian", "3") else rank_name(words, deck, rank)


def suit_name(words: Words, deck: Deck, suit: str) -> str:
    return f"{words(f'suit-{deck}-{suit}')} {SUIT_MARKS[deck][suit]}"


def card_name(words: Words, deck: Deck, card: Card | None) -> str:
    if card is None:
        return words("card-face-down")
    return rank_name(words, deck, rank_of(card)) + SUIT_MARKS[deck][suit_of(card)]
