import decimal
from decimal import Decimal

import pytest

from blackjack import AmountError, Round, Table, best_total


@pytest.mark.parametrize(
    ("bet", "won"),
    [
        (10, "12"),
        (0.1, "0.12"),
        ("2.50", "3"),
        (Decimal("1E+2"), "120"),
        (1e-8, "0.000000012"),
        ("999999999999999.99999999", "1199999999999999.999999988"),
    ],
)
def test_six_to_five_is_exact_in_any_decimal_context(bet, won):
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_UP) as context:
        for signal in list(context.traps):
            context.traps[signal] = True
        table = Table("6:5", cards="As 7d Kh 7c")
        view = table.deal(bet)
        assert view.to_dict()["results"][0]["net"] == won
        assert Table.from_json(table.to_json()).balances == (Decimal(won),)


@pytest.mark.parametrize("rounds", [1000, pytest.param(20_000, marks=pytest.mark.slow)])
def test_many_small_bets_add_up_exactly(rounds):
    table, cents = Table("6:5 NOINS", seed=1), 0
    for _ in range(rounds):
        view = table.deal(0.1)
        while not view.over:
            view = table.play("hit" if best_total(view.hand) < 17 else "stand")
        cents += {"win": 10, "blackjack": 12, "push": 0, "lose": -10}[
            view.results[0].hands[0].outcome
        ]
    assert table.balances == (Decimal(cents) / 100,)


BAD = [0, -1, -0.0, True, "", "ten", "NaN", "sNaN", float("inf"), 10**15 + 1, 10**5000, 1e-9]
BAD += [0.1 + 0.2, "1e999999999", "1e-999999999", "1" * 10**6, Decimal("0." + "1" * 500)]


@pytest.mark.parametrize("amount", BAD, ids=range(len(BAD)))
def test_a_bad_amount_is_refused_everywhere(amount):
    for use in (
        lambda: Round.deal("6D", "2s 3s 4s 5s", [amount]),
        lambda: Table(bankroll=amount if amount != 0 else -1),
        lambda: Table(seats=2, bankroll=[0, amount if amount != 0 else -1]),
        lambda: Table(bankroll=9).withdraw(amount),
        lambda: Table(max_bet=amount),
        lambda: Table().deal(amount),
        lambda: Table().deposit(amount),
    ):
        with pytest.raises(AmountError):
            use()


@pytest.mark.parametrize(
    "amount", [None, bytearray(b"1"), 1j, [[1]], {5: 5}, frozenset([5]), [[10**5000]]], ids=range(7)
)
def test_an_amount_of_another_type_is_a_type_error(amount):
    with pytest.raises(TypeError):
        Table().deal(amount)
