"""The `Rules` value and its checks."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

import attrs

from blackjack.errors import RulesError
from blackjack.rules.tokens import WORDS, read_tokens, write_token
from blackjack.totals import DealerRule
from cards.checks import expect, quote, whole

MAX_DECKS = 100
MAX_RATIO_TERM = 1_000_000


def _counted(name: str, default: int, low: int, high: int) -> Any:
    return attrs.field(default=default, converter=lambda n: whole(name, n, low, high, RulesError))


def _choice(name: str, default: str | bool) -> Any:
    """A field that takes one of the values of its tokens, or such a token, in any case."""
    choices = {word: value for word, (field, value) in WORDS.items() if field == name}
    wanted = " or ".join(map(repr, choices.values()))

    def convert(given: object) -> object:
        text = str(expect(name, given, type(default), wanted))[:100].upper()
        for word, value in choices.items():
            if text in (word, str(value).upper()):
                return value
        raise RulesError(f"{name} must be {wanted}, not {quote(given)}")

    return attrs.field(default=default, converter=convert)


def _as_fraction(name: str, value: object) -> Fraction:
    """Read a number exactly, and a float as it prints."""
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction | Decimal):
        raise TypeError(f"{name} must be a number, not {quote(value)}")
    if isinstance(value, int | Fraction):
        return Fraction(value)
    number = Decimal(float.__repr__(value)) if isinstance(value, float) else value
    if not number.is_finite() or abs(number.adjusted()) > 400 or len(str(number)) > 400:
        raise RulesError(f"{name} must be a finite number of ordinary size, not {quote(value)}")
    return Fraction(number)


def _as_payout(value: Fraction | Decimal | float | None) -> Fraction | None:
    if value is None:
        return None
    ratio = _as_fraction("blackjack_pays", value)
    if ratio <= 0 or max(ratio.numerator, ratio.denominator) > MAX_RATIO_TERM:
        raise RulesError(
            f"blackjack_pays must be a ratio of numbers from 1 to {MAX_RATIO_TERM:,}, such as 3:2, "
            f"not {quote(ratio.numerator)}:{quote(ratio.denominator)}"
        )
    if 10**20 % ratio.denominator:
        raise RulesError(
            f"a payout of {write_token('blackjack_pays', ratio)} cannot be paid exactly: "
            "use a ratio that is a finite decimal, such as 3:2 or 6:5"
        )
    return ratio


def _as_share(value: Fraction | Decimal | float) -> float:
    share = _as_fraction("penetration", value)
    if not 0 <= share <= 1:
        raise RulesError(f"penetration must be from 0 to 1, such as 0.75, not {quote(value)}")
    return float(share)


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Rules:
    """The rules of a table. One value drives play, analysis, charts and simulation.

    Every call that takes a ``Rules`` also takes its text. :doc:`/rules` lists each field and token.

    >>> rules = Rules.parse("2d, h17 LS")
    >>> rules == Rules(decks=2, dealer="h17", surrender="late")
    True
    >>> print(rules)
    2D H17 3:2 PEEK DOA DAS SP4 NRSA NHSA LS INS 75% BURN0
    """

    decks: int = _counted("decks", 6, 1, MAX_DECKS)
    dealer: DealerRule = _choice("dealer", "s17")
    blackjack_pays: Fraction | None = attrs.field(default=Fraction(3, 2), converter=_as_payout)
    hole_card: bool = _choice("hole_card", True)
    double: Literal["any", "9-11", "10-11", "none"] = _choice("double", "any")
    double_after_split: bool = _choice("double_after_split", True)
    max_hands: int = _counted("max_hands", 4, 1, 4)
    resplit_aces: bool = _choice("resplit_aces", False)
    hit_split_aces: bool = _choice("hit_split_aces", False)
    surrender: Literal["none", "late", "early", "early10"] = _choice("surrender", "none")
    insurance: bool = _choice("insurance", True)
    penetration: float = attrs.field(default=0.75, converter=_as_share)
    burn: int = _counted("burn", 0, 0, 52 * MAX_DECKS - 1)

    def __attrs_post_init__(self) -> None:
        if self.surrender == "late" and not self.hole_card:
            raise RulesError(
                "the rules 'LS' and 'ENHC' contradict each other: late surrender follows a peek "
                "at the hole card; use ES, ES10 or NS"
            )
        whole("burn", self.burn, 0, 52 * self.decks - 1, RulesError)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read tokens in any case and order. What they leave out keeps its default."""
        return cls(**read_tokens(text))

    def __str__(self) -> str:
        return " ".join(write_token(*setting) for setting in attrs.asdict(self).items())

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


_parsed = lru_cache(maxsize=256)(Rules.parse)


def as_rules(rules: Rules | str) -> Rules:
    """Read rules or their text."""
    if isinstance(rules, Rules):
        return rules
    return _parsed(expect("rules", rules, str, "a Rules or text such as '6D H17'"))
