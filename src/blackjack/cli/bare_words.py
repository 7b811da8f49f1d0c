"""The words of a command line that belong to no flag. They are rules, or the cards of ``odds``.

Some words have two meanings. ``6D`` is six decks or the six of diamonds, and ``3:2`` is a payout or
a step of a ramp. Where such a word could be either, the command line is refused.
"""

import re

from blackjack import HandError, Rules, RulesError, is_bust, score
from blackjack.cli.arguments import UsageError
from cards.checks import quote

_VERSUS = ("vs", "vs.", "v", "versus", "against")
_LONGEST_RULE = 8  # In words.


def is_rules(words: list[str]) -> bool:
    try:
        Rules.parse(" ".join(words))
    except RulesError:
        return False
    return any(word.strip() for word in words)


def starts_with_rules(words: list[str]) -> bool:
    return any(is_rules(words[:length]) for length in range(1, _LONGEST_RULE + 1))


def split_odds(words: list[str]) -> tuple[str, str, list[str]]:
    """Return the hand, the upcard and the words of the rules.

    The hand is all the words before "vs". If there is no "vs", it is the first word alone.
    """
    for place, word in enumerate(words):
        if word.lower() in _VERSUS:
            hand, rest = words[:place], words[place + 1 :]
            break
    else:
        hand, rest = words[:1], words[1:]
        if _may_be_a_longer_hand(words):
            raise UsageError(
                f"cannot tell which word of {quote(' '.join(words))} is the dealer's card: "
                "write vs before that card, and any rules after it"
            )
    if not hand or not rest:
        raise UsageError(
            "odds needs your HAND and the dealer's UPCARD, for example: blackjack odds 16 vs 10"
        )
    return " ".join(hand), rest[0], rest[1:]


def check_unquoted_lists(argv: list[str], rule_words: list[str]) -> None:
    """Refuse a rule that may be the rest of a flag's value, as ``9d`` is in ``--cards As 9d``."""
    lists = {
        "--cards": (_is_cards, "put all the cards in one pair of quotes"),
        "--seen": (_is_cards, "put all the cards in one pair of quotes"),
        "--ramp": (_is_ramp, "join the steps with commas and no spaces"),
    }
    for place, word in enumerate(argv):
        flag, equals, _ = word.partition("=")
        after_value = place + (1 if equals else 2)
        if flag in lists and after_value < len(argv):
            is_item, advice = lists[flag]
            following = argv[after_value]
            if following in rule_words and is_item(following):
                if is_rules(rule_words):
                    advice += f", or write the rules before {flag}"
                raise UsageError(f"{quote(following)} may be a part of {flag}: {advice}")


def _may_be_a_longer_hand(words: list[str]) -> bool:
    """Say whether the third word may be a card, and not the start of the rules."""
    if len(words) < 3 or not _is_cards(words[2]):
        return False
    first_two = " ".join(words[:2])
    return not starts_with_rules(words[2:]) or (_is_cards(first_two) and not is_bust(first_two))


def _is_cards(text: str) -> bool:
    try:
        score(text)
    except HandError:
        return False
    return True


def _is_ramp(text: str) -> bool:
    return re.match(r",?[-+]?\d+[:=]", text) is not None
