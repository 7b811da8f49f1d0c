"""``blackjack rules``, which describes a table, or lists the rules that can be written."""

import argparse

from blackjack import Rules
from blackjack.cli.terminal import say

TOKENS = {
    "6D": "decks, from 1D to 100D",
    "S17 H17 HARD17": "the dealer stands on soft 17, hits it, or counts aces as 1",
    "3:2 6:5 NOBJ": "what a blackjack pays, or no blackjacks",
    "PEEK ENHC OBO": "the dealer peeks, has no hole card, or takes original bets only",
    "DOA D9 D10 NOD": "double on any two cards, 9 to 11, 10 or 11, or never",
    "DAS NDAS": "double after a split, or not",
    "DAN": "double on any number of cards",
    "SP4": "the most hands after splitting, from SP1 to SP4",
    "NRSA RSA": "aces may not be split again, or may",
    "NHSA HSA": "split aces may not hit, or may",
    "NS LS ES ES10": "no surrender, late, early, or early but not against an ace",
    "INS NOINS": "insurance, or none",
    "CHARLIE5": "a hand of 5 cards wins; also CHARLIE6 and CHARLIE7",
    "75%": "the share of the shoe that is dealt; 0% or CSM shuffles each round",
    "BURN0": "cards burnt after a shuffle",
}
EXAMPLES = [
    "8 decks, dealer hits soft 17, late surrender, blackjack pays 6:5",
    "4.5/6 HS17 DA2 no DAS SPL3",
    "Vegas Strip",
    "Vegas Downtown",
    "Atlantic City",
    "classic",
]


def run(args: argparse.Namespace) -> None:
    if args.rules is not None:
        rules = Rules.parse(args.rules)
        say(rules.describe())
        print(f"\nIn short: {rules}")
        return
    print("Write any of these, in any case and order:\n")
    print(*(f"  {tokens:16}{meaning}" for tokens, meaning in TOKENS.items()), sep="\n")
    print(f"\nWhat you leave out is as in {Rules()}.")
    print("Words, short forms and some tables by name are read too:\n")
    print(*(f"  {example}" for example in EXAMPLES), sep="\n")
