"""The `Rules` value and its checks."""

from functools import lru_cache
from types import EllipsisType

import attrs

from blackjack.errors import RulesError
from blackjack.rules.fields import DECLARATIONS, DEFAULTS, Fields
from blackjack.rules.text.reader import read_fields
from blackjack.rules.text.tokens import write_tokens
from blackjack.rules.text.vocabulary import listing
from cards.checks import expect, whole


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Rules(Fields):
    """The rules of a blackjack table. Play, analysis, charts and simulation all take this value.

    Any call that takes a ``Rules`` also takes the rules as text, such as ``"6D H17"``.
    :doc:`/rules` lists each field, with the token that stands for it in text.

    >>> rules = Rules.parse("2d, h17 LS")
    >>> rules == Rules(decks=2, dealer="h17", surrender="late")
    True
    >>> print(rules)
    2D H17 3:2 PEEK DOA DAS SP4 NRSA NHSA LS INS 75% BURN0
    """

    # This is the argument `hole_card`, or `...` if it was left out. It is kept so that
    # `attrs.evolve` does not pass the default on as if the caller had asked for it.
    _hole_card_given: bool | EllipsisType = attrs.field(default=..., alias="hole_card", eq=False)

    def __attrs_post_init__(self) -> None:
        self._settle_the_hole_card()
        if self.surrender == "late" and not (self.hole_card or self.original_bets_only):
            raise RulesError(
                "the rules 'LS' and 'ENHC' contradict each other: late surrender follows a peek "
                "at the hole card; use ES, ES10 or NS, or add OBO"
            )
        if self.charlie_pays != 1 and self.charlie is None:
            raise RulesError(
                "charlie_pays gives odds for a Charlie, but the table has no Charlie: say how many "
                "cards make one, as in CHARLIE5=2:1 or charlie=5"
            )
        whole("burn", self.burn, 0, 52 * self.decks - 1, RulesError)

    def _settle_the_hole_card(self) -> None:
        given = self._hole_card_given
        if given is not ...:
            expect("hole_card", given, bool, "True or False")
        if given is True and self.original_bets_only:
            raise RulesError(
                "the rules 'OBO' and 'PEEK' contradict each other: original bets only is a game "
                "with hole_card=False"
            )
        if given is False or self.original_bets_only:
            object.__setattr__(self, "hole_card", False)
            object.__setattr__(self, "_hole_card_given", False)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read rules from text, which may use tokens such as ``H17`` or the phrases in a list.

        A rule that the text does not mention keeps its default. Text that cannot be read, or that
        contradicts itself, raises :class:`RulesError`.

        >>> Rules.parse("8 decks, dealer hits soft 17, no DAS") == Rules.parse("8D H17 NDAS")
        True
        """
        return cls(**read_fields(text))

    @staticmethod
    def vocabulary() -> str:
        """List every token and phrase that :meth:`parse` reads, as ``blackjack rules`` does."""
        return listing()

    def describe(self) -> str:
        """Describe the rules in plain words, as one paragraph."""
        return _paragraph(self)

    def __str__(self) -> str:
        return write_tokens(self)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


_parsed = lru_cache(maxsize=256)(Rules.parse)


def as_rules(rules: Rules | str) -> Rules:
    """Return a `Rules` as it is, or read one from text."""
    if isinstance(rules, Rules):
        return rules
    return _parsed(expect("rules", rules, str, "a Rules or text such as '6D H17'"))


def _paragraph(rules: Fields) -> str:
    """Describe the rules. One that has no effect is left out, or is named last if it was set."""
    sentences: dict[str, str] = {}
    moot = []
    for name, rule in DECLARATIONS.items():
        value, subject = getattr(rules, name), rule.continues or name
        if not rule.is_moot(rules):
            sentences[subject] = sentences.get(subject, "") + rule.says(value)
        elif value != DEFAULTS[name]:
            moot.append(rule.token(value))
    last = f"The other rules leave no use for {' or '.join(moot)}" if moot else ""
    return " ".join(f"{sentence}." for sentence in [*sentences.values(), last] if sentence)
