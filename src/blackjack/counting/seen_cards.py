"""A tally of the cards shown since the shuffle, kept from views alone."""

from itertools import chain

from blackjack.card_values import INDEX, POINTS, VALUES
from blackjack.errors import CountingError
from blackjack.round import View


class Remembers:
    """The base of a player whose choices depend on the cards of earlier rounds.

    The analysis and the simulator ask a strategy about one hand at a time, so they refuse these.
    """


class SeenCards:
    """Counts the cards shown at one table.

    It must see the view at which each round ends. Seeing a view twice does no harm.
    """

    def __init__(self) -> None:
        self.view: View | None = None
        #: How many cards of each value have been shown: aces, then 2 to 9, then tens.
        self.counts = [0] * len(VALUES)
        # The same counts as they stood before the round in `view`.
        self._earlier = self.counts
        # The cards shown, face down or still in the shoe. Only a shuffle changes their number, so
        # any other change means that a view was missed.
        self._accounted = 0

    def see(self, view: View) -> None:
        last = self.view
        if last and view.step < last.step:
            raise CountingError(
                f"the view of step {view.step} comes after that of step {last.step}: "
                "show one table's views, in order"
            )
        if last is None or view.step > last.step:
            self._count(view, last)
        self.view = view

    def _count(self, view: View, last: View | None) -> None:
        hands = (hand.cards for seat in view.seats for hand in seat.hands)
        face_up = list(chain(view.dealer, *hands))
        rules = view.rules
        face_down = 1 if rules.hole_card and len(view.dealer) == 1 else 0
        # A deposit or a withdrawal also makes a new step, but it takes no card from the shoe.
        is_new_round = last is not None and last.over and view.cards_left != last.cards_left
        is_fresh_shoe = (
            last is None
            or view.shuffled
            or (is_new_round and last.shuffle_due)
            or view.cards_left > last.cards_left
            or view.cards_left + len(face_up) + face_down + rules.burn == 52 * rules.decks
        )
        if is_fresh_shoe:
            earlier = [0] * len(VALUES)
        elif is_new_round:
            earlier = self.counts
        else:
            earlier = self._earlier
        counts = earlier.copy()
        for card in face_up:
            counts[INDEX[POINTS[card]]] += 1
        accounted = view.cards_left + sum(counts) + face_down
        if not is_fresh_shoe and accounted != self._accounted:
            raise CountingError(
                f"cards were shown before step {view.step} that the counter missed: "
                "pass it the view at which each round ends, by see() or bet()"
            )
        self._earlier, self.counts, self._accounted = earlier, counts, accounted
