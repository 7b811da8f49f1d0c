"""Rules in plain words. A rule is left out if the other rules give it no effect."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blackjack.rules.tokens import write_token

if TYPE_CHECKING:
    from blackjack.rules.rules import Rules

_DEALER = {
    "s17": "stands on soft 17",
    "h17": "hits soft 17",
    "hard17": "draws to 17 with every ace counted as 1",
}
_TOTALS = {
    "any": "",
    "9-11": " that make a hard 9, 10 or 11",
    "10-11": " that make a hard 10 or 11",
}
_SURRENDER = {
    "none": "There is no surrender.",
    "late": "You may surrender late, which is no escape from a dealer's blackjack.",
    "early": "You may surrender early, even against a blackjack.",
    "early10": "You may surrender early, but never against an ace.",
}


def sentences(rules: "Rules") -> Iterator[str]:
    yield _shoe(rules)
    yield f"The dealer {_DEALER[rules.dealer]}, and {_hole_card(rules)}."
    if rules.blackjack_pays is None:
        yield "21 in two cards is no better than any other 21."
    else:
        pays = write_token("blackjack_pays", rules.blackjack_pays).replace(":", " to ")
        yield f"Blackjack pays {pays}, and insurance is {'' if rules.insurance else 'not '}offered."
    yield _doubling(rules)
    yield from _splitting(rules)
    yield _SURRENDER[rules.surrender]
    if rules.charlie:
        yield f"A hand of {rules.charlie} cards that is not bust wins, except against a blackjack."


def _shoe(rules: "Rules") -> str:
    share = write_token("penetration", round(rules.penetration, 4))
    when = f"once {share} is dealt" if rules.penetration else "before every round"
    burnt = f", with {_some(rules.burn, 'card')} burnt" if rules.burn else ""
    return f"{_some(rules.decks, 'deck')}, shuffled {when}{burnt}."


def _some(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"


def _hole_card(rules: "Rules") -> str:
    if rules.blackjack_pays is None:
        return "has a card face down" if rules.hole_card else "has no hole card"
    if rules.hole_card:
        return "peeks for blackjack"
    lost = "original bets only" if rules.original_bets_only else "doubled and split bets too"
    return f"has no hole card: a dealer's blackjack takes {lost}"


def _doubling(rules: "Rules") -> str:
    if rules.double == "none":
        return "You may not double."
    cards = "number of cards" if rules.double_any_number else "two cards"
    if rules.max_hands == 1:
        after = ""
    else:
        after = ", after a split too" if rules.double_after_split else ", but not after a split"
    return f"You may double on any {cards}{_TOTALS[rules.double]}{after}."


def _splitting(rules: "Rules") -> Iterator[str]:
    if rules.max_hands == 1:
        yield "You may not split."
        return
    most = "once" if rules.max_hands == 2 else f"into as many as {rules.max_hands} hands"
    yield f"You may split {most}."
    aces = "Split aces may hit" if rules.hit_split_aces else "Split aces take one card each"
    if rules.max_hands == 2:
        yield f"{aces}."
    else:
        yield f"{aces}, and {'may' if rules.resplit_aces else 'may not'} be split again."
