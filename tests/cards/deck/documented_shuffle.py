"""The shuffle as the manual specifies it, written apart from the library's own."""

import hashlib


def documented_shuffle(cards, seed, counter):
    stream = hashlib.shake_256(f"{counter}:{seed}".encode()).digest(8 * len(cards))
    keyed = [(stream[8 * i : 8 * i + 8], i, card) for i, card in enumerate(cards)]
    return [card for _, _, card in sorted(keyed)]


def codes(cards):
    return [card.code for card in cards]
