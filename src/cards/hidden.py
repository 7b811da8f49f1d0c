"""Hidden cards: what a player sees of a deck, and dealing the rest afresh."""

from itertools import islice

from cards.card import Card
from cards.deck_state import DISCARDS, STOCK, DeckState, OwnPile
from cards.deck_view import DeckView
from cards.shuffle import shuffled


def _sees(player: str | None, pile: OwnPile) -> bool:
    return pile.seen_by is None or player in pile.seen_by


def view_of(state: DeckState, player: str | None) -> DeckView:
    piles: dict[str, tuple[Card | None, ...]] = {
        STOCK: (None,) * len(state.stock),
        DISCARDS: state.discards,
    }
    for pile in state.piles:
        piles[pile.name] = pile.cards if _sees(player, pile) else (None,) * len(pile.cards)
    return DeckView(piles)


def redealt(state: DeckState, player: str | None, seed: int | str) -> DeckState:
    """The deck with the cards that a player cannot see shuffled among their places.

    Those cards are first put in a fixed order, and so is the pack, which for a stacked deck is the
    deal itself. With the seed and the count of shuffles replaced too, no secret is left.
    """
    pack, unseen = state.pack._sorted, list(state.stock)
    for pile in state.piles:
        unseen += () if _sees(player, pile) else pile.cards
    unseen.sort(key=pack._distinct.__getitem__)
    cards = iter(shuffled(unseen, seed, 0))
    stock = tuple(islice(cards, len(state.stock)))
    piles = [
        pile
        if _sees(player, pile)
        else OwnPile(pile.name, pile.seen_by, tuple(islice(cards, len(pile.cards))))
        for pile in state.piles
    ]
    return DeckState(pack, state.copies, seed, 1, stock, state.in_play, state.discards, (*piles,))
