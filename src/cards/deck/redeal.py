"""Dealing afresh the cards that a player cannot see."""

from itertools import islice

from cards.deck.blocks import stored
from cards.deck.shuffle import shuffled
from cards.deck.state import STOCK, DeckState


def redealt(state: DeckState, player: str | None, seed: int | str) -> DeckState:
    """Return the state with the cards that a player cannot see shuffled among their places.

    The result must keep no secret of the old state. So the hidden cards are put in a fixed order
    before they are shuffled, and the seed and the count of shuffles are replaced. The pack is put
    in the fixed order too, because the pack of a stacked deck is the deal itself.
    """
    pack = state.pack._sorted
    hidden = [name for name in state.piles if not state.sees(player, name)]
    unseen = [card for name in hidden for card in state.piles[name]]
    unseen.sort(key=pack._distinct.__getitem__)
    cards = iter(shuffled(unseen, seed, 0))
    piles = state.piles.copy()
    for name in hidden:
        dealt = list(islice(cards, len(piles[name])))
        # Seeded redeals fill the stock from its top, and every other pile from its bottom.
        piles[name] = stored(reversed(dealt) if name == STOCK else dealt)
    return state._replace(pack=pack, seed=seed, shuffles=1, piles=piles)
