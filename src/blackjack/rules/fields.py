"""Every rule, declared once: its field, its tokens, its line in a list, and its sentence.

The text of rules, `describe` and the command `blackjack rules` are all made from these records.
`rules.py` adds the checks that involve several fields.
"""

from decimal import Decimal
from fractions import Fraction
from typing import Literal

import attrs

from blackjack.errors import RulesError
from blackjack.rules import numbers
from blackjack.rules.declaration import Declaration, Numbered, Option, declared, one_of, switch
from blackjack.totals import DealerRule
from cards.checks import whole

MAX_DECKS = 100


def _as_decks(decks: int) -> int:
    return whole("decks", decks, 1, MAX_DECKS, RulesError)


def _as_max_hands(hands: int) -> int:
    return whole("max_hands", hands, 1, 4, RulesError)


def _as_burn(cards: int) -> int:
    return whole("burn", cards, 0, 52 * MAX_DECKS - 1, RulesError)


def _as_blackjack_pays(odds: Fraction | Decimal | float | None) -> Fraction | None:
    return None if odds is None else numbers.as_odds("blackjack_pays", odds)


def _as_charlie(cards: int | None) -> int | None:
    return None if cards is None else whole("charlie", cards, 5, 7, RulesError)


def _as_charlie_pays(odds: Fraction | Decimal | float) -> Fraction:
    return numbers.as_odds("charlie_pays", odds)


def _some(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"


@attrs.frozen(kw_only=True)
class Fields:
    """The fields of `Rules`. A new one goes last, and its default is the usual game."""

    decks: int = attrs.field(
        default=6,
        converter=_as_decks,
        metadata=declared(
            numbered=Numbered("{}D", numbers.COUNT),
            listed="6D",
            meaning="decks, from 1D to 100D",
            says=lambda decks: _some(decks, "deck"),
        ),
    )
    dealer: DealerRule = one_of(
        "dealer",
        "s17",
        [
            Option("S17", "s17", "The dealer stands on soft 17"),
            Option("H17", "h17", "The dealer hits soft 17"),
            Option("HARD17", "hard17", "The dealer draws to 17 with every ace counted as 1"),
            Option("S15", "s15", "The dealer stands on 15 or more"),
            Option("S16", "s16", "The dealer stands on 16 or more"),
            Option("S18", "s18", "The dealer stands only on 18 or more"),
            Option("S19", "s19", "The dealer stands only on 19 or more"),
        ],
        meaning="where the dealer stands; HARD17 counts every ace as 1",
    )
    blackjack_pays: Fraction | None = attrs.field(
        default=Fraction(3, 2),
        converter=_as_blackjack_pays,
        metadata=declared(
            words={"NOBJ": None},
            numbered=Numbered("{}", numbers.ODDS, numbers.read_odds, numbers.write_odds),
            listed="3:2 6:5 NOBJ",
            meaning="what a blackjack pays, or no blackjacks",
            says=lambda odds: (
                f"Blackjack pays {numbers.write_odds(odds, ' to ')}"
                if odds
                else "21 in two cards is no better than any other 21"
            ),
        ),
    )
    hole_card: bool = attrs.field(
        default=True,
        init=False,  # `Rules` takes the argument, since its default depends on another rule.
        metadata=declared(
            words={"PEEK": True, "ENHC": False},
            listed="PEEK ENHC",
            meaning="the dealer peeks for blackjack, or has no hole card",
            says=lambda peeks: ", and peeks for blackjack" if peeks else ", and has no hole card",
            continues="dealer",
            is_moot=lambda rules: rules.hole_card and rules.blackjack_pays is None,
        ),
    )
    double: Literal["any", "9-11", "10-11", "none"] = one_of(
        "double",
        "any",
        [
            Option("DOA", "any", "You may double on any two cards"),
            Option("D9", "9-11", "You may double on any two cards that make a hard 9, 10 or 11"),
            Option("D10", "10-11", "You may double on any two cards that make a hard 10 or 11"),
            Option("NOD", "none", "You may not double"),
        ],
        meaning="double on any two cards, 9 to 11, 10 or 11, or never",
    )
    double_after_split: bool = one_of(
        "double_after_split",
        True,
        [
            Option("DAS", True, ", after a split too"),
            Option("NDAS", False, ", but not after a split"),
        ],
        meaning="double after a split, or not",
        continues="double",
        is_moot=lambda rules: rules.double == "none" or rules.max_hands == 1,
    )
    max_hands: int = attrs.field(
        default=4,
        converter=_as_max_hands,
        metadata=declared(
            numbered=Numbered("SP{}", numbers.COUNT),
            listed="SP4",
            meaning="the most hands after splitting, from SP1 to SP4",
            says=lambda hands: {1: "You may not split", 2: "You may split once"}.get(
                hands, f"You may split into as many as {hands} hands"
            ),
        ),
    )
    resplit_aces: bool = one_of(
        "resplit_aces",
        False,
        [
            Option("NRSA", False, "Aces may be split only once"),
            Option("RSA", True, "Aces may be split again"),
        ],
        meaning="aces may not be split again, or may",
        is_moot=lambda rules: rules.max_hands <= 2,
    )
    hit_split_aces: bool = one_of(
        "hit_split_aces",
        False,
        [
            Option("NHSA", False, "Split aces take one card each"),
            Option("HSA", True, "Split aces may hit"),
        ],
        meaning="split aces may not hit, or may",
        is_moot=lambda rules: rules.max_hands == 1,
    )
    surrender: Literal["none", "late", "early", "early10"] = one_of(
        "surrender",
        "none",
        [
            Option("NS", "none", "There is no surrender"),
            Option(
                "LS", "late", "You may surrender late, which is no escape from a dealer's blackjack"
            ),
            Option("ES", "early", "You may surrender early, even against a blackjack"),
            Option("ES10", "early10", "You may surrender early, but never against an ace"),
        ],
        meaning="no surrender, late, early, or early but not against an ace",
    )
    insurance: bool = one_of(
        "insurance",
        True,
        [
            Option("INS", True, ", and insurance is offered"),
            Option("NOINS", False, ", and insurance is not offered"),
        ],
        meaning="insurance, or none",
        continues="blackjack_pays",
        is_moot=lambda rules: rules.blackjack_pays is None,
    )
    penetration: float = attrs.field(
        default=0.75,
        converter=numbers.as_share,
        metadata=declared(
            numbered=Numbered("{}%", numbers.DECIMAL, numbers.read_percent, numbers.write_percent),
            listed="75%",
            meaning="the share of the shoe that is dealt; 0% or CSM shuffles each round",
            says=lambda share: (
                f", shuffled once {numbers.write_percent(round(share, 4))}% is dealt"
                if share
                else ", shuffled before every round"
            ),
            continues="decks",
        ),
    )
    burn: int = attrs.field(
        default=0,
        converter=_as_burn,
        metadata=declared(
            numbered=Numbered("BURN{}", numbers.COUNT),
            listed="BURN0",
            meaning="cards burnt after a shuffle",
            says=lambda cards: f", with {_some(cards, 'card')} burnt" if cards else "",
            continues="decks",
        ),
    )
    charlie: int | None = attrs.field(
        default=None,
        converter=_as_charlie,
        metadata=declared(
            words={"NOCHARLIE": None},
            numbered=Numbered("CHARLIE{}", numbers.COUNT),
            listed="CHARLIE5",
            meaning="a hand of 5 cards wins; also CHARLIE6, CHARLIE7 and NOCHARLIE",
            says=lambda cards: (
                f"A hand of {cards} cards that is not bust wins, except against a blackjack"
                if cards
                else ""
            ),
        ),
    )
    original_bets_only: bool = one_of(
        "original_bets_only",
        False,
        [
            Option("OBO", True, ": a dealer's blackjack takes original bets only"),
            Option(None, False, ": a dealer's blackjack takes doubled and split bets too"),
        ],
        meaning="no hole card, and a dealer's blackjack takes original bets only",
        continues="dealer",
        is_moot=lambda rules: rules.hole_card or rules.blackjack_pays is None,
    )
    double_any_number: bool = switch(
        "double_any_number",
        "DAN",
        meaning="double on any number of cards",
        says=", and likewise on any number of cards",
        continues="double",
        is_moot=lambda rules: rules.double == "none",
    )
    ties: Literal["push", "lose", "lose17", "lose18", "lose19", "lose20", "lose21", "win"] = one_of(
        "ties",
        "push",
        [
            Option("TIEPUSH", "push", ""),
            Option("TIEWIN", "win", "You win every tie"),
            Option("TIELOSE", "lose", "The dealer wins every tie"),
            Option("TIELOSE17", "lose17", "The dealer wins a tie at 17 or below"),
            Option("TIELOSE18", "lose18", "The dealer wins a tie at 18 or below"),
            Option("TIELOSE19", "lose19", "The dealer wins a tie at 19 or below"),
            Option("TIELOSE20", "lose20", "The dealer wins a tie at 20 or below"),
            Option("TIELOSE21", "lose21", "The dealer wins every tie but one between blackjacks"),
        ],
        meaning="ties push, win or lose, or lose at that total and below",
    )
    push_22: bool = switch(
        "push_22",
        "PUSH22",
        meaning="a dealer's 22 is a push",
        says="A dealer's 22 pushes every hand that was waiting for the dealer",
    )
    twenty_one_wins: bool = switch(
        "twenty_one_wins",
        "WIN21",
        meaning="your 21 always wins",
        says="Your 21 wins at once, unless the dealer has a blackjack and you do not",
    )
    charlie_pays: Fraction = attrs.field(
        default=1,  # type: ignore[assignment]
        converter=_as_charlie_pays,
        metadata=declared(
            numbered=Numbered("={}", numbers.ODDS, numbers.read_odds, numbers.write_odds),
            listed="CHARLIE5=2:1",
            meaning="a Charlie wins these odds",
            says=lambda odds: "" if odds == 1 else f", and pays {numbers.write_odds(odds, ' to ')}",
            continues="charlie",
        ),
    )


#: The declaration of each field. A field that has none stops the package from being imported.
DECLARATIONS: dict[str, Declaration] = {
    field.name: field.metadata["rule"] for field in attrs.fields(Fields)
}
DEFAULTS = {field.name: field.default for field in attrs.fields(Fields)}
