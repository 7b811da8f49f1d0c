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
from blackjack.rules.spellings import BLACKJACK, CANNOT, OF_THE_PLAYER, PLAYER, USUAL_SHOES
from blackjack.rules.tokens import FIRST_TOKENS, NUMBER
from cards.checks import quote

_DOUBLES_OR_SPLITS = "DOUBL[A-Z]*|(?:RE)?SPLIT[A-Z]*"
_USUAL_PAYOUTS = (Fraction(3, 2), Fraction(6, 5), Fraction(7, 5))
_DOUBLING = ("double", "double_after_split", "double_any_number")
_SPLITTING = ("max_hands", "resplit_aces", "hit_split_aces")
_AFTER_A_SPLIT = ("double_after_split", *_SPLITTING)
_WAYS_TO_WIN = ("ties", "twenty_one_wins")
_BETS = ("insurance", "charlie", "surrender", *_DOUBLING, *_SPLITTING)


def refuse_if_ambiguous(phrases: list[Phrase]) -> None:
    """Raise `RulesError` if the phrases are in doubt. What `str(rules)` writes never is."""
    only_tokens = all(phrase.is_token or phrase.is_table for phrase in phrases)
    if only_tokens and len({phrase.words for phrase in phrases}) >= FIRST_TOKENS:
        return
    checks = [_stray_no, _no_for_aces, _no_subject, _odds_of_another_bet, _half_a_bet]
    is_slashed_list = sum(phrase.link == " / " for phrase in phrases) > 1
    for left, right in pairwise([] if only_tokens else phrases):
        for check in checks if is_slashed_list and right.link == " / " else [_shared_no, *checks]:
            if doubt := check(left, right):
                both = left.typed + right.link + right.typed
                if "(" in right.link:
                    both += ")"
                raise RulesError(f"in {quote(both)}, {doubt}")
    _refuse_classic_blackjack(phrases)
    stated_decks = {_value(phrase, "decks") for phrase in phrases if "/" not in phrase.words}
    has_house_rule = any(map(_is_house_rule, phrases))
    of_the_player = False
    for phrase in phrases:
        of_the_player = phrase.says(OF_THE_PLAYER) or (of_the_player and not phrase.says("DEALER"))
        if doubt := (
            _unlikely_share(phrase, has_house_rule)
            or (None if only_tokens else _unlikely_odds(phrase))
            or _unclear_shoe(phrase, stated_decks)
            or (_unnamed_dealer(phrase) if of_the_player else None)
        ):
            raise RulesError(f"{quote(phrase.typed)} {doubt}")


def _shared_no(left: Phrase, right: Phrase) -> str | None:
    """Find a denial of one of two rules that are joined, as in "no DAS and RSA"."""
    if left.says(CANNOT) and right.joint in (",", ", AND") and _is_bare_option(right):
        is_listed = not (right.is_token or right.says("ALLOWED|LATE|EARLY"))
        return (
            "the denial may cover both rules: say 'may' or 'may not' of each" if is_listed else None
        )
    if right.joint not in ("AND", "&", "/"):
        return None
    if not _starts_with_no(left):
        is_shared = _is_bare_option(left) and "ALLOWED" not in left.words and _ends_with_no(right)
    elif left.sets("hole_card", "dealer"):
        is_shared = False  # In "no hole card", the "no" is part of the rule's name.
    elif right.link == "/":
        is_shared = right.words[0].isalpha() and not _starts_with_no(right)
    elif right.joint == "/" and not (left.sets(*_AFTER_A_SPLIT) and right.sets(*_AFTER_A_SPLIT)):
        is_shared = False  # With spaces round it, a slash joins only rules that go together.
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
    if right.starts_line or right.is_token or not right.says(_DOUBLES_OR_SPLITS):
        return None
    no_double = _value(right, "double") == "none"
    if left.says("ACES?") and " : " not in left.words:
        if no_double:
            return (
                "'no' may be meant for aces or for every hand: leave it out for aces, which never "
                "double after a split, or write NOD for every hand"
            )
        if (hands := _value(right, "max_hands")) in (1, 2):
            return (
                "the limit may be meant for aces or for every hand: write NRSA for aces, or "
                f"SP{hands} for every hand"
            )
    allows_splits = left.sets("max_hands") and not (_starts_with_no(left) or _ends_with_no(left))
    if no_double and allows_splits and left.says(_DOUBLES_OR_SPLITS):
        return "'no' may be meant for split hands or for every hand: write NDAS or NOD"
    return None


def _no_subject(left: Phrase, right: Phrase) -> str | None:
    """Find a verb that may go on about the rule before, as in "dealer hits 16 and cannot split"."""
    if (
        not right.says(f"^{CANNOT}")
        or right.says(PLAYER)
        or right.starts_clause
        or right.starts_line
    ):
        return None
    if not (left.says("DEALER") or left.sets("charlie")):
        return None
    return "the second rule may not be the player's: if it is, write 'player' before it"


def _unnamed_dealer(phrase: Phrase) -> str | None:
    """Find a dealer's rule that has no subject, where the last subject was the player."""
    if not phrase.says("MUST|HITS?|DRAWS?|STANDS?|STAYS?") or phrase.sets(*_BETS):
        return None
    return "follows a rule for the player: if it is for the dealer, write 'dealer' before it"


def _refuse_classic_blackjack(phrases: list[Phrase]) -> None:
    """Refuse "Classic Blackjack" and "Classic 6-deck Blackjack", which name the ordinary game."""
    for left, right in pairwise(p for p in phrases if p.starts_clause or not p.says("DECKS?")):
        if (
            left.words == "CLASSIC"
            and right.says("^(?:BLACKJACK|BJ PAYS?)")
            and not right.starts_clause
        ):
            raise RulesError(
                f"{quote(left.typed)} may mean the ordinary game or the one with no doubles or "
                "splits: leave it out for the first, or put a comma after it for the second"
            )


def _odds_of_another_bet(left: Phrase, right: Phrase) -> str | None:
    """Find a ratio that does not say what it is for, beside a rule that it could be for."""
    if _is_bare_ratio(right) or (
        right.words.startswith(("PAY", "PAID")) and right.sets("blackjack_pays")
    ):
        is_taken = _takes_odds_after(left, right)
    elif _is_bare_ratio(left) and _has_own_odds(right) and not _is_usual_payout(left):
        is_taken = _is_attached(right) or "PAY" in left.words
    elif left.sets("charlie") and not left.sets("charlie_pays") and right.joint in ("AND", "&"):
        is_taken = right.says("(?:BJ|BLACKJACK|NATURAL) PAY")  # The verb has two subjects.
    else:
        is_taken = False
    if not is_taken:
        return None
    return (
        "the odds may belong to the rule beside them, but only a blackjack's or a Charlie's can be "
        "changed: say which, as in 'blackjack pays 3:2' or 'five card Charlie pays 2:1'"
    )


def _takes_odds_after(rule: Phrase, ratio: Phrase) -> bool:
    """Whether the ratio may be this rule's. A usual payout, such as 6:5, needs a stronger sign."""
    says_pays = ratio.words.startswith(("PAY", "PAID"))
    is_listed = ratio.starts_line or (ratio.joint in ("AND", "&") and not says_pays)
    is_attached = _is_attached(ratio) and not is_listed
    if _has_own_odds(rule):
        if not _is_usual_payout(ratio):
            return True
        if rule.says("2(?![0-9])|TWO"):
            return False  # "Insurance pays 2:1" has its odds already.
        if says_pays:
            return is_attached or rule.sets("charlie", *_WAYS_TO_WIN)  # These may well pay 3:2.
        return is_attached and not rule.is_token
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


def _unlikely_odds(phrase: Phrase) -> str | None:
    """Find odds with no subject that are more likely a table's limits or a bet spread."""
    if not _is_bare_ratio(phrase):
        return None
    odds = _value(phrase, "blackjack_pays")
    advice = "leave it out, or write 'blackjack pays' before it"
    if odds < 1:
        return f"is less than even money: {advice}"
    if odds > 3 and not phrase.says("PAY[A-Z]*|PAID"):
        return f"looks like a bet spread: {advice}"
    return None


def _unlikely_share(phrase: Phrase, has_house_rule: bool) -> str | None:
    """Find a percentage with no subject that is more likely the house edge or the return."""
    if not phrase.words.endswith("%") or "PEN" in phrase.words:
        return None
    share = _value(phrase, "penetration")
    # A house rule can be worth nine points, and an edge is seldom a whole number.
    low, high = (0.2, 0.9) if has_house_rule and "." in phrase.words else (0.05, 0.95)
    if not (0 < share < low or high < share < 1):
        return None
    figure = "a house edge" if share < low else "a return to the player"
    return f"looks like {figure}: leave it out, or write 'pen' after it for the penetration"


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
    return re.search(r"(?:NOT|N'T).?[A-Z]++$|: (?:N|NO|NONE|FALSE)$", phrase.words) is not None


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


def _is_house_rule(phrase: Phrase) -> bool:
    unusual_dealer = _value(phrase, "dealer") in ("s15", "s16", "s18", "s19")
    return unusual_dealer or phrase.sets("push_22", "charlie_pays", *_WAYS_TO_WIN)


def _is_bare_option(phrase: Phrase) -> bool:
    """Whether the phrase only names an option, and is not a whole statement about it."""
    return _is_option(phrase) and not (
        re.search("DEALER|PAY| : ", phrase.words) or phrase.says(f"IS|{OF_THE_PLAYER}")
    )


def _is_bare_ratio(phrase: Phrase) -> bool:
    """Whether the phrase gives odds without naming the blackjack."""
    has_odds = _value(phrase, "blackjack_pays") is not None
    return has_odds and not re.search(BLACKJACK, phrase.words)


def _is_usual_payout(phrase: Phrase) -> bool:
    return _value(phrase, "blackjack_pays") in _USUAL_PAYOUTS


def _has_own_odds(phrase: Phrase) -> bool:
    """Whether the phrase offers insurance or a way to win, whose odds a house often prints."""
    wins_ties = _value(phrase, "ties") == "win"
    return wins_ties or (
        _is_option(phrase) and phrase.sets("insurance", "charlie", "twenty_one_wins")
    )
