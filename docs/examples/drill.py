"""Practice at keeping the Hi-Lo running count. To practise the plays, run blackjack drill.

Run python drill.py [SEED] [RULES].
"""

import sys

from blackjack import Table, best_total
from blackjack.strategy import Counting

TAGS = Counting("hi-lo").tags


def drill(table: Table, questions: int = 10) -> None:
    """Show three rounds at a time, and ask for the count after them."""
    running = right = 0
    for round_number in range(1, 3 * questions + 1):
        view = table.deal()
        if view.shuffled:
            print("The cards have been shuffled, so the count starts from 0.")
            running = 0
        while not view.over:
            if "decline" in view.legal_actions:
                view = table.play("decline")
            else:
                view = table.play("hit" if best_total(view.hand) < 17 else "stand")
        hand = view.seats[0].hands[0].cards
        print("Player:", *hand, " Dealer:", *view.dealer)
        running += sum(int(TAGS.get(card.code[0], TAGS["T"])) for card in hand + view.dealer)
        if round_number % 3 == 0:
            answer = input("The running count? ").strip()
            is_right = answer in (str(running), f"{running:+}")
            print("Yes." if is_right else f"No: it is {running:+}.")
            right += is_right
    print(f"Done: {right} right of {questions}.")


if __name__ == "__main__":
    try:
        drill(Table(" ".join(sys.argv[2:]), seed=sys.argv[1] if sys.argv[1:] else None))
    except (EOFError, KeyboardInterrupt):
        print()
