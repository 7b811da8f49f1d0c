"""The `Rules` value and its checks."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

import attrs

from blackjack.errors import RulesError
from blackjack.rules.description import sentences
from blackjack.rules.parsing import read_fields
from blackjack.rules.tokens import FIRST_TOKENS, WORDS, write_token
from blackjack.totals import DealerRule
from cards.checks import expect, quote, whole

MAX_DECKS = 100
MAX_RATIO_TERM = 1_000_000


class _Unsaid(int):
    """Marks `hole_card` as not given. It then becomes True, or False with `original_bets_only`."""

    def __repr__(self) -> str:
        return "True"


def _counted(name: str, default: int, low: int, high: int) -> Any:
    return attrs.field(default=default, converter=lambda n: whole(name, n, low, high, RulesError))


def _choice(name: str, default: str | int) -> Any:
    """A field whose choices are listed in `WORDS`. It takes a value or its token, in any case."""
    choices = {word: value for word, (field, value) in WORDS.items() if field == name}
    values = list(choices.values())
    if default is False and False not in values:  # Some rules have a token only for being on.
        values.append(False)
    wanted, kind = " or ".join(map(repr, values)), type(values[0])

    def convert(given: object) -> object:
        if given is default:
            return given
        text = str(expect(name, given, kind, wanted))[:100].upper()
        for word, value in choices.items():
            if text in (word, str(value).upper()):
                return value
        raise RulesError(f"{name} must be {wanted}, not {quote(given)}")

    return attrs.field(default=default, converter=convert)


def _as_fraction(name: str, value: object) -> Fraction:
    """Read a number exactly. A float is read as the decimal that it prints as, so 1.2 is 6/5."""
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


def _as_charlie(cards: int | None) -> int | None:
    return None if cards is None else whole("charlie", cards, 5, 7, RulesError)


def _as_share(value: Fraction | Decimal | float) -> float:
    share = _as_fraction("penetration", value)
    if not 0 <= share <= 1:
        raise RulesError(f"penetration must be from 0 to 1, such as 0.75, not {quote(value)}")
    return float(share)


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Rules:
    """The rules of a blackjack table. Play, analysis, charts and simulation all take this value.

    Any call that takes a ``Rules`` also takes the rules as text, such as ``"6D H17"``.
    :doc:`/rules` lists each field, with the token that stands for it in text.

    >>> rules = Rules.parse("2d, h17 LS")
    >>> rules == Rules(decks=2, dealer="h17", surrender="late")
    True
    >>> print(rules)
    2D H17 3:2 PEEK DOA DAS SP4 NRSA NHSA LS INS 75% BURN0
    """

    decks: int = _counted("decks", 6, 1, MAX_DECKS)
    dealer: DealerRule = _choice("dealer", "s17")
    blackjack_pays: Fraction | None = attrs.field(default=Fraction(3, 2), converter=_as_payout)
    hole_card: bool = _choice("hole_card", _Unsaid(True))
    double: Literal["any", "9-11", "10-11", "none"] = _choice("double", "any")
    double_after_split: bool = _choice("double_after_split", True)
    max_hands: int = _counted("max_hands", 4, 1, 4)
    resplit_aces: bool = _choice("resplit_aces", False)
    hit_split_aces: bool = _choice("hit_split_aces", False)
    surrender: Literal["none", "late", "early", "early10"] = _choice("surrender", "none")
    insurance: bool = _choice("insurance", True)
    penetration: float = attrs.field(default=0.75, converter=_as_share)
    burn: int = _counted("burn", 0, 0, 52 * MAX_DECKS - 1)
    charlie: int | None = attrs.field(default=None, converter=_as_charlie)
    original_bets_only: bool = _choice("original_bets_only", False)
    double_any_number: bool = _choice("double_any_number", False)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.hole_card, _Unsaid):
            object.__setattr__(self, "hole_card", not self.original_bets_only)
        if self.hole_card and self.original_bets_only:
            raise RulesError(
                "the rules 'OBO' and 'PEEK' contradict each other: original bets only is a game "
                "with hole_card=False"
            )
        if self.surrender == "late" and not (self.hole_card or self.original_bets_only):
            raise RulesError(
                "the rules 'LS' and 'ENHC' contradict each other: late surrender follows a peek "
                "at the hole card; use ES, ES10 or NS, or add OBO"
            )
        whole("burn", self.burn, 0, 52 * self.decks - 1, RulesError)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read rules from text, which may use tokens such as ``H17`` or ordinary phrases.

        A rule that the text does not mention keeps its default. Text that cannot be read, or that
        contradicts itself, raises :class:`RulesError`.

        >>> Rules.parse("8 decks, dealer hits soft 17, no DAS") == Rules.parse("8D H17 NDAS")
        True
        """
        return cls(**read_fields(text))

    def describe(self) -> str:
        """Describe the rules in plain words, as one paragraph."""
        return " ".join(sentences(self))

    def __str__(self) -> str:
        tokens = []
        for place, field in enumerate(attrs.fields_dict(Rules).values()):
            value = getattr(self, field.name)
            if place < FIRST_TOKENS or value != field.default:
                tokens.append(write_token(field.name, value))
        return " ".join(tokens)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


_parsed = lru_cache(maxsize=256)(Rules.parse)


def as_rules(rules: Rules | str) -> Rules:
    """Return a `Rules` as it is, or read one from text."""
    if isinstance(rules, Rules):
        return rules
    return _parsed(expect("rules", rules, str, "a Rules or text such as '6D H17'"))
