"""Which cards have been shown since the shuffle, from views alone."""

from itertools import chain

from blackjack.card_values import POINTS, VALUES
from blackjack.errors import CountingError
from blackjack.round import View


class SeenCards:
    """Follows one table. It needs each view at which a round ends, and may be shown any twice."""

    def __init__(self) -> None:
        self.view: View | None = None
        #: The cards shown, as ten counts: aces, 2 to 9, tens.
        self.counts = [0] * len(VALUES)
        self._earlier = self.counts  # Those shown before the round in view.
        self._accounted = 0  # The cards shown, face down or in the shoe. Only a shuffle changes it.

    def see(self, view: View) -> None:
        last = self.view
        if last and view.step < last.step:
            raise CountingError(
                f"the view of step {view.step} comes after that of step {last.step}: "
                "show one table's views, in order"
            )
        if last is None or view.step > last.step:
            hands = (hand.cards for seat in view.seats for hand in seat.hands)
            cards, rules = list(chain(view.dealer, *hands)), view.rules
            hidden = rules.hole_card and len(view.dealer) == 1
            # Between rounds only money going in or out leaves the shoe as it was.
            dealt = last is not None and last.over and view.cards_left != last.cards_left
            is_fresh = (
                last is None
                or view.shuffled
                or (dealt and last.shuffle_due)
                or view.cards_left > last.cards_left
                or view.cards_left + len(cards) + hidden + rules.burn == 52 * rules.decks
            )
            earlier = [0] * len(VALUES) if is_fresh else self.counts if dealt else self._earlier
            counts = earlier.copy()
            for card in cards:
                counts[POINTS[card] - 1] += 1
            accounted = view.cards_left + sum(counts) + hidden
            if not is_fresh and accounted != self._accounted:
                raise CountingError(
                    f"cards were shown before step {view.step} that the counter missed: "
                    "pass it the view at which each round ends, by see() or bet()"
                )
            self._earlier, self.counts, self._accounted = earlier, counts, accounted
        self.view = view
