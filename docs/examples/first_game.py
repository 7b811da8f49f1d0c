"""A whole game of blackjack, on a deck and three functions."""

from blackjack import best_total, dealer_should_hit, judge
from cards import Deck

BET = 10
WINNINGS = {"blackjack": BET * 3 / 2, "win": BET, "push": 0, "lose": -BET}


def play_round(deck: Deck) -> str:
    deck.reset()  # Gather every card, and shuffle.
    player, dealer = list(deck.draw(2)), list(deck.draw(2))
    print("The dealer shows", dealer[0])
    while best_total(player) < 21:
        print("You have", *player, f"({best_total(player)})")
        if not input("Hit or stand? ").strip().lower().startswith("h"):
            break
        player.append(deck.draw())  # draw() gives a card, where draw(1) gives a tuple of one card.
    while best_total(player) <= 21 and dealer_should_hit(dealer):
        dealer += deck.draw(1)
    print("You finish with", *player, f"({best_total(player)})")
    print("The dealer has", *dealer, f"({best_total(dealer)})")
    return judge(player, dealer, naturals=True)


if __name__ == "__main__":
    deck, purse = Deck(), 100.0
    while True:
        outcome = play_round(deck)
        purse += WINNINGS[outcome]
        print(f"Result: {outcome}. You have {purse:g}.")
        if purse < BET or not input("Play again? (y/n) ").strip().lower().startswith("y"):
            break
