"""Cards as text."""

from bot.screens.scene import Deck
from bot.words import Words
from engine.cards import Card, rank_of, suit_of

SUIT_MARKS = {
    "french": {"d": "♦️", "h": "♥️", "s": "♠️", "c": "♣️"},
    "italian": {"d": "🪙", "h": "🏆", "s": "⚔️", "c": "🪵"},
}


def rank_name(words: Words, deck: Deck, rank: str) -> str:
    return words(f"rank-{rank}") if deck == "italian" and rank.isalpha() else rank


def suit_name(words: Words, deck: Deck, suit: str) -> str:
    return f"{words(f'suit-{deck}-{suit}')} {SUIT_MARKS[deck][suit]}"


def card_name(words: Words, deck: Deck, card: Card | None) -> str:
    if card is None:
        return words("card-face-down")
    return rank_name(words, deck, rank_of(card)) + SUIT_MARKS[deck][suit_of(card)]
