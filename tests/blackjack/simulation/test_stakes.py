"""The bets for a bankroll, in money, and what they earn in an hour."""

import itertools
import json
import math
import re
from decimal import Decimal

import pytest

from blackjack import SimulationError
from blackjack.simulation import Counting, simulate, trips

RULES, PLAN = "6D H17 LS 80%", Counting("hi-lo", deviations="i18")
TABLE = {"bankroll": 30_000, "min_bet": 25, "max_bet": 500}


@pytest.fixture(scope="module")
def run():
    return simulate(RULES, 4e7, seed=1, counting=PLAN)


def bet_at(bets, count):
    return bets[max(start for start in bets if start <= count)]


def moments(run, bet_of):
    """The mean and the variance of a round, from the public table of counts."""
    mean = square = 0
    for count, at in run.by_count.items():
        mean += at.frequency * bet_of(count) * -at.edge
        square += at.frequency * bet_of(count) ** 2 * (at.std**2 + at.edge**2)
    return mean, square - mean**2


def test_the_figures_follow_from_the_bets(run):
    stakes = run.stakes(**TABLE, rounds_per_hour=80)
    mean, variance = moments(run, lambda count: bet_at(stakes.bets, count))
    assert (stakes.per_round, stakes.per_hour) == pytest.approx((mean, 80 * mean))
    assert stakes.std_per_hour == pytest.approx(math.sqrt(80 * variance), rel=1e-3)
    assert stakes.n0_hours == pytest.approx(variance / mean**2 / 80, rel=1e-3)
    assert stakes.per_hour_stderr == pytest.approx(80 * math.sqrt(variance / 4e7), rel=0.15)
    assert stakes.risk == pytest.approx(math.exp(-2 * mean * 30_000 / variance), rel=1e-3)
    assert 0.045 < stakes.risk <= 0.05
    assert json.loads(json.dumps(stakes.to_dict(), allow_nan=False))["bets"]["-1000"] == 25
    assert re.search(r"\+0 or less +25\n.*an hour, at 80 rounds.*30,000", str(stakes), re.DOTALL)


@pytest.mark.parametrize(
    ("terms", "allowed"),
    [
        ({}, range(25, 501, 25)),
        ({"min_bet": 12, "max_bet": 203, "chip": 5}, range(15, 201, 5)),
        ({"min_bet": 100, "chip": 25, "sit_out": True}, [0, *range(100, 501, 25)]),
        ({"min_bet": Decimal("0.1"), "max_bet": 0.7, "sit_out": True}, [n / 10 for n in range(8)]),
        ({"min_bet": 10**12, "max_bet": 2 * 10**13, "bankroll": 10**15}, range(0, 10**14, 10**12)),
    ],
)
def test_the_bets_are_allowed_and_never_fall(run, terms, allowed):
    bets = run.stakes(**TABLE | terms).bets
    assert (min(bets), list(bets)) == (-1000, sorted(bets))
    assert list(bets.values()) == sorted(set(bets.values()))
    assert all(bet in allowed for bet in bets.values())
    assert all(run.by_count[count].frequency >= 0.002 for count in list(bets)[1:])


def test_the_ramp_of_the_run_makes_no_difference(run):
    assert run.with_ramp({-1000: 0, 3: 7}).stakes(**TABLE) == run.stakes(**TABLE)


def nearness(run, bankroll, top, sit_out):
    """Our win as a share of the best of every ramp. Counts under 0 would never bet more."""
    common = [count for count, at in run.by_count.items() if at.frequency >= 0.002 and count >= 0]
    best = 0
    allowed = range(0 if sit_out else 1, top + 1)
    for bets in itertools.combinations_with_replacement(allowed, len(common)):
        mean, variance = moments(run, lambda count, bets=bets: bets[min(max(count, 0), common[-1])])
        if mean > best and math.exp(-2 * mean * bankroll / variance) <= 0.05:
            best = mean
    return run.stakes(bankroll=bankroll, min_bet=1, max_bet=top, sit_out=sit_out).per_round / best


@pytest.mark.parametrize(
    ("bankroll", "top", "sit_out"),
    [(150, 3, True), (200, 4, True), (300, 4, True), (1200, 6, False)],
)
def test_the_ramp_is_nearly_the_best_of_all_ramps(run, bankroll, top, sit_out):
    assert 0.9 < nearness(run, bankroll, top, sit_out) < 1.0001


def test_a_bankroll_that_is_too_small_is_told_what_would_do(run):
    with pytest.raises(SimulationError, match="10,000 is too small") as error:
        run.stakes(**TABLE | {"bankroll": 10_000})
    needed = int(str(error.value).split()[-1].replace(",", ""))
    assert run.stakes(**TABLE | {"bankroll": needed}).risk == pytest.approx(0.05, rel=1e-3)
    with pytest.raises(SimulationError, match="too small"):
        run.stakes(**TABLE | {"bankroll": needed - 1})


@pytest.mark.parametrize(
    ("terms", "error", "words"),
    [
        ({"max_bet": 20}, SimulationError, "hold no bet"),
        ({"min_bet": 26, "max_bet": 49, "chip": 25}, SimulationError, "hold no bet"),
        ({"chip": 0.25}, SimulationError, "1,000 chips"),
        ({"max_bet": 25}, SimulationError, "no ramp"),
        ({"bankroll": -1}, SimulationError, "bankroll"),
        ({"max_bet": math.inf}, SimulationError, "max_bet"),
        ({"chip": 0}, SimulationError, "chip"),
        ({"risk": 5}, SimulationError, "risk"),
        ({"rounds_per_hour": math.nan}, SimulationError, "rounds_per_hour"),
        ({"max_bet": None}, TypeError, "max_bet"),
        ({"sit_out": 1}, TypeError, "sit_out"),
    ],
)
def test_bad_terms_are_refused(run, terms, error, words):
    with pytest.raises(error, match=words):
        run.stakes(**TABLE | terms)


@pytest.mark.parametrize(
    ("rules", "rounds", "counting", "words"),
    [
        (RULES, 1e5, None, "no count"),
        (RULES, 10, PLAN, "too few rounds"),
        (RULES, 3e5, PLAN, "too short"),
        ("8D H17 1:1 NDAS 30%", 3e6, Counting(), "no ramp"),
    ],
)
def test_a_run_that_shows_no_win_is_refused(rules, rounds, counting, words):
    with pytest.raises(SimulationError, match=words):
        simulate(rules, rounds, seed=1, counting=counting).stakes(**TABLE)


def test_the_win_and_the_risk_on_a_trip_agree_with_trips(run):
    stakes = run.stakes(**TABLE)
    visit = {"bets": stakes.bets, "counting": PLAN, "min_bet": 25, "rounds": 1000, "seed": 1}
    rich = trips(RULES, 10_000, bankroll=30_000, **visit)
    error = math.hypot(rich.stderr / 1000, stakes.per_hour_stderr / 100)
    assert abs(rich.mean / 1000 - stakes.per_round) < 3 * error
    bankroll = run.with_ramp(stakes.bets).bankroll_for(0.1, rounds=1000)
    ruined = trips(RULES, 10_000, bankroll=bankroll, **visit).endings["ruin"]
    assert ruined == pytest.approx(0.1, abs=0.015)


@pytest.mark.parametrize("risk", [1e-9, 0.05, 0.9])
@pytest.mark.parametrize("ramp", [None, {1: 2, 2: 8}])
def test_the_bankroll_for_a_trip_has_the_risk_that_was_asked_for(run, risk, ramp):
    result = run.with_ramp(ramp)
    bankroll = result.bankroll_for(risk, rounds=400)
    assert result.risk_of_ruin(bankroll, rounds=400) == pytest.approx(risk)
    assert bankroll < result.bankroll_for(risk)


def test_a_mapping_bets_as_the_same_ramp_in_units_does():
    visit = {"bankroll": 2000, "min_bet": 10, "rounds": 200, "seed": 1}
    in_units = trips(RULES, 200, counting=Counting(ramp={1: 2, 3: 8, 6: 0}), **visit)
    assert trips(RULES, 200, bets={3: 80, 6: 0, 1: 20}, counting=Counting(), **visit) == in_units


@pytest.mark.parametrize(
    ("bets", "counting", "words"),
    [
        ({1: 50}, None, "counting="),
        ({1: 50}, Counting(ramp={1: 2}), "leave one out"),
        ({1: 2}, Counting(), "under min_bet"),
        ({}, Counting(), "empty"),
        ({2000: 50}, Counting(), "count"),
        ({1: -50}, Counting(), "bet"),
        (None, Counting(ramp={-1000: 25, 1: 50}), "pass it as bets"),
    ],
)
def test_a_mapping_that_cannot_be_followed_is_refused(bets, counting, words):
    with pytest.raises(SimulationError, match=words):
        trips(RULES, 1, bets=bets, counting=counting, bankroll=1000, min_bet=25, rounds=10)
