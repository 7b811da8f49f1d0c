"""What the game calls the seats."""

from blackjack import View


def seat_names(view: View) -> list[str]:
    if len(view.seats) == 1:
        return ["You"]
    return [f"Seat {seat + 1}" for seat in range(len(view.seats))]
