"""Deals that several tests start from, and a check that redeals are even."""

from cards import EVERYONE, Deck

SEATS = ["north", "east", "south", "west"]


def four_hands(seed):
    deck = Deck(seed=seed)
    deck.stock.deal([deck.add_pile(seat, seen_by=seat) for seat in SEATS], each=12)
    return deck


def deck_of(**piles):
    """A deck whose piles hold these cards, top card last. Each is seen by its namesake.

    The player "me" always has a pile. A name that starts with "column" is seen by nobody.
    """
    deck = Deck.stacked(" ".join(piles.values()), discards_seen_by=EVERYONE)
    deck.draw(len(deck))
    for name, cards in piles.items():
        seen_by = () if name.startswith("column") else name
        (deck.stock if name == "stock" else deck.add_pile(name, seen_by=seen_by)).add(cards)
    if "me" not in piles:
        deck.add_pile("me", seen_by="me")
    return deck


def assert_even(seen, shares):
    """Make a chi-square test at 99.9%, by Wilson and Hilferty's formula for that point."""
    assert set(seen) == set(shares)
    scale = seen.total() / sum(shares.values())
    chi_square = sum((seen[key] - n * scale) ** 2 / (n * scale) for key, n in shares.items())
    if freedom := len(shares) - 1:
        spread = 2 / (9 * freedom)
        assert chi_square < freedom * (1 - spread + 3.09 * spread**0.5) ** 3
