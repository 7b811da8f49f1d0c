"""Text whose phrases are all known, but which could still mean two different games.

A "no" may be meant for its neighbour too, and a number may belong to the rule beside it. Each
check returns what to tell the writer, or None if there is no doubt.
"""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Any

from blackjack.errors import RulesError
from blackjack.rules.phrases import LINE_BREAK, Phrase
from blackjack.rules.spellings import BLACKJACK, USUAL_SHOES
from blackjack.rules.tokens import NUMBER
from cards.checks import quote

_USUAL_PAYOUTS = (Fraction(3, 2), Fraction(6, 5), Fraction(7, 5))
_DOUBLING = ("double", "double_after_split", "double_any_number")
_SPLITTING = ("max_hands", "resplit_aces", "hit_split_aces")
_BETS = ("insurance", "charlie", "surrender", *_DOUBLING, *_SPLITTING)


def refuse_if_in_doubt(phrases: list[Phrase]) -> None:
    """Raise `RulesError` if the phrases are in doubt. Text that is only tokens never is."""
    if all(phrase.is_token or phrase.is_table for phrase in phrases):
        return
    for left, right in pairwise(phrases):
        for check in (_shared_no, _stray_no, _no_for_aces, _odds_of_another_bet, _half_a_bet):
            if doubt := check(left, right):
                both = left.typed + right.link + right.typed
                if "(" in right.link:
                    both += ")"
                raise RulesError(f"in {quote(both)}, {doubt}")
    stated_decks = {_value(phrase, "decks") for phrase in phrases if "/" not in phrase.words}
    for phrase in phrases:
        if doubt := _unlikely_number(phrase) or _unclear_shoe(phrase, stated_decks):
            raise RulesError(f"{quote(phrase.typed)} {doubt}")


def _shared_no(left: Phrase, right: Phrase) -> str | None:
    """Find a denial of one of two rules that are joined, as in "no DAS and RSA"."""
    if right.link.upper().strip() not in ("AND", "&", "/"):
        return None
    if not _starts_with_no(left):
        is_shared = _is_bare_option(left) and "ALLOWED" not in left.words and _ends_with_no(right)
    elif left.sets("hole_card", "dealer"):
        is_shared = False  # In "no hole card", the "no" is part of the rule's name.
    elif right.link == "/":
        is_shared = right.words[0].isalpha() and not _starts_with_no(right)
    else:
        # Someone who denies surrender has no need to say which kind.
        is_shared = _is_bare_option(right) and not right.words.startswith(("LATE", "EARLY"))
    if not is_shared:
        return None
    return "'no' may be meant for one rule or both: part them with a comma, and say it of each"


def _stray_no(left: Phrase, right: Phrase) -> str | None:
    """Find a "no" that could as well answer the rule before it as deny the rule after it."""
    if right.starts_clause:
        return None
    if re.search(": NO?$", left.words):
        is_stray = right.link.isspace() and not right.starts_line and " : " not in right.words
    else:
        no_ends_line = re.match(f"(?i)NO? *+{LINE_BREAK}", right.typed) is not None
        is_stray = no_ends_line and not left.sets("decks", "blackjack_pays")
    if not is_stray:
        return None
    return "'no' may belong to the rule before it or the rule after it: part them with a comma"


def _no_for_aces(left: Phrase, right: Phrase) -> str | None:
    """Find a denial that may be about aces alone, as in "one card on split aces (no resplit)"."""
    is_attached = right.link.upper().strip() in ("(", "AND", "WITH")
    is_denial = _starts_with_no(right) and right.sets("max_hands", "double")
    if not (left.words.endswith("ACES") and is_attached and is_denial):
        return None
    return "'no' may be meant for aces or for every hand: write NRSA, or part them with a comma"


def _odds_of_another_bet(left: Phrase, right: Phrase) -> str | None:
    """Find a ratio that does not say what it is for, beside a rule that it could be for."""
    if _is_bare_ratio(right) or (right.words.startswith("PAY") and right.sets("blackjack_pays")):
        is_taken = _takes_odds_after(left, right)
    elif _is_bare_ratio(left) and _has_own_odds(right) and not _is_usual_payout(left):
        is_taken = _is_attached(right) or "PAY" in left.words
    else:
        is_taken = False
    if not is_taken:
        return None
    return (
        "the odds may belong to the rule beside them, but only a blackjack's can be changed: if "
        "that is meant, name it, as in 'blackjack pays 3:2'"
    )


def _takes_odds_after(rule: Phrase, ratio: Phrase) -> bool:
    """Whether the ratio may be this rule's. A usual payout, such as 6:5, needs a stronger sign."""
    says_pays = ratio.words.startswith("PAY")
    is_attached = _is_attached(ratio) and not ratio.starts_line
    if _has_own_odds(rule):
        if not _is_usual_payout(ratio):
            return True
        if "2" in rule.words:
            return False  # "Insurance pays 2:1" has its odds already.
        return says_pays or (is_attached and not rule.is_token)
    if not is_attached or rule.is_table or not rule.sets(*_BETS):
        return False
    return says_pays or not (_is_usual_payout(ratio) or rule.is_token or _starts_with_no(rule))


def _half_a_bet(left: Phrase, right: Phrase) -> str | None:
    """Find a half after surrender or insurance, each of which costs half the bet."""
    costs_half = _is_option(left) and left.sets("surrender", "insurance")
    is_half = right.words == "1/2" or (right.words == "50%" and not left.is_token)
    if not (costs_half and _is_attached(right) and is_half):
        return None
    return (
        "the half may be of the bet or of the shoe: leave it out for the bet, or write '50% pen' "
        "for the shoe"
    )


def _unlikely_number(phrase: Phrase) -> str | None:
    """Find a number with no subject that is more likely a table's limits or its house edge."""
    if _is_bare_ratio(phrase) and _value(phrase, "blackjack_pays") < 1:
        return "is less than even money: leave it out, or write 'blackjack pays' before it"
    if phrase.is_token and 0 < (_value(phrase, "penetration") or 0) < 0.05:
        return "looks like a house edge: leave it out, or write 'pen' after it for the penetration"
    return None


def _unclear_shoe(phrase: Phrase, stated_decks: set[int | None]) -> str | None:
    """Find a fraction that need not be the decks dealt out of the decks in the shoe."""
    numbers = re.match(f"[^0-9]*+{NUMBER}/{NUMBER}", phrase.words)
    if not numbers or not phrase.sets("penetration") or "DEALT" in phrase.words:
        return None
    dealt, decks = Fraction(numbers[1]), Fraction(numbers[2])
    if dealt < decks / 2:
        is_clear = False  # It may be the decks that are cut off, or the limits on a bet.
    elif "PEN" in phrase.words or decks in stated_decks or dealt.denominator != 1:
        is_clear = True
    elif "DECK" in phrase.words or phrase.words == "4/8":
        is_clear = dealt not in (1, 2, 4, 6)  # "6/8 decks" is a choice of two shoes.
    else:
        is_clear = decks in USUAL_SHOES
    if is_clear:
        return None
    return (
        "may not mean the decks dealt out of the decks in the shoe: write the shoe and the share "
        "that is dealt, as in '6D 75%' or '4.5/6 decks dealt', and leave out any limits on bets"
    )


def _value(phrase: Phrase, field: str) -> Any:
    return (phrase.settings or {}).get(field)


def _is_attached(phrase: Phrase) -> bool:
    """Whether the phrase is in the same clause as the one before, or in brackets after it."""
    return not phrase.starts_clause or "(" in phrase.link


def _starts_with_no(phrase: Phrase) -> bool:
    return phrase.words.startswith(("NO ", "WITHOUT "))


def _ends_with_no(phrase: Phrase) -> bool:
    return re.search(r"NOT.?[A-Z]++$|: (?:N|NO|NONE|FALSE)$", phrase.words) is not None


def _is_option(phrase: Phrase) -> bool:
    """Whether the phrase turns on something that a table can be without."""
    if phrase.is_table:
        return False
    return (
        any(value is True for value in (phrase.settings or {}).values())
        or phrase.sets("charlie")
        or _value(phrase, "surrender") not in (None, "none")
        or _value(phrase, "penetration") == 0
    )


def _is_bare_option(phrase: Phrase) -> bool:
    """Whether the phrase only names an option, and is not a whole statement about it."""
    return _is_option(phrase) and not re.search("DEALER|PAY| IS | : ", phrase.words)


def _is_bare_ratio(phrase: Phrase) -> bool:
    """Whether the phrase gives odds without naming the blackjack."""
    has_odds = _value(phrase, "blackjack_pays") is not None
    return has_odds and not re.search(BLACKJACK, phrase.words)


def _is_usual_payout(phrase: Phrase) -> bool:
    return _value(phrase, "blackjack_pays") in _USUAL_PAYOUTS


def _has_own_odds(phrase: Phrase) -> bool:
    """Whether the phrase offers insurance or a Charlie, whose odds a casino often prints."""
    return _is_option(phrase) and phrase.sets("insurance", "charlie")
