"""Finding the cards that lie on a table."""


def on_table(view):
    return [*view.dealer, *(c for seat in view.seats for hand in seat.hands for c in hand.cards)]
