"""Which cards have been shown since the shuffle, from views alone."""

from blackjack.errors import CountingError
from blackjack.points import POINTS, VALUES
from blackjack.round import View


class SeenCards:
    """Follows one table. It needs each view at which a round ends, and may be shown any twice."""

    def __init__(self) -> None:
        self.view: View | None = None
        #: The cards shown, as ten counts: aces, 2 to 9, tens.
        self.counts = [0] * len(VALUES)
        self._earlier = self.counts  # Those shown before the round in view.

    def see(self, view: View) -> None:
        last = self.view
        if last and view.step < last.step:
            raise CountingError(
                f"the view of step {view.step} comes after that of step {last.step}: "
                "show one table's views, in order"
            )
        if last is None or view.step > last.step:
            # Between rounds only a deposit leaves the shoe as it was.
            dealt = last is not None and last.over and view.cards_left != last.cards_left
            if last is None or view.shuffled or (dealt and last.shuffle_due):
                self._earlier = [0] * len(VALUES)
            elif dealt:
                self._earlier = self.counts
            self.counts = self._earlier.copy()
            for card in view.dealer:
                self.counts[POINTS[card] - 1] += 1
            for seat in view.seats:
                for hand in seat.hands:
                    for card in hand.cards:
                        self.counts[POINTS[card] - 1] += 1
        self.view = view
