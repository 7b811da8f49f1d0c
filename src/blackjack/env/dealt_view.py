"""The view that an agent gets of a round that was over as soon as it was dealt.

An episode must have at least one step, so the environment holds back the end of such a round.
"""

import attrs

from blackjack.actions import STAND
from blackjack.round import View
from blackjack.table.shoe import cut_card

# The bet, the seat's first card, the upcard and the seat's second card.
_EVENTS_BEFORE_THE_HOLE_CARD = 4


def as_dealt(finished: View) -> View:
    """Wind the view of such a round back to the deal, and give the seat a turn in which to stand.

    Nothing in the result may depend on the dealer's other cards. So the peek is left out of the
    events, and the cards that the dealer drew are counted as still in the shoe.
    """
    rules = finished.rules
    face_down = 1 if rules.hole_card else 0
    drawn = len(finished.dealer) - 1 - face_down
    cards_left = finished.cards_left + drawn
    behind_the_cut = 52 * rules.decks - cut_card(rules)
    dealer_reached_the_cut = finished.cards_left <= behind_the_cut < cards_left
    return attrs.evolve(
        finished,
        dealer=finished.dealer[:1],
        seat=0,
        hand_index=0,
        hand=finished.seats[0].hands[0].cards,
        legal_actions=(STAND,),
        over=False,
        results=(),
        cards_left=cards_left,
        shuffle_due=finished.shuffle_due and not dealer_reached_the_cut,
        events=finished.events[: _EVENTS_BEFORE_THE_HOLE_CARD + face_down],
    )
