"""Comparing the simulator's kernel with a round that is fed the same cards."""

from collections import Counter
from unittest import mock

import numpy as np
import pytest

from blackjack import Chart, Table
from blackjack.analysis import shoe_counts
from blackjack.analysis.asking import tabled
from blackjack.simulation import records
from blackjack.simulation.kernel import play_shoes
from blackjack.simulation.lookups import build_tables
from blackjack.simulation.one_round import play_round
from blackjack.simulation.outcome_counts import code_at
from blackjack.simulation.records import CARD_MASK, COUNT_ZERO, LANES, PLAYING
from blackjack.simulation.shuffling import generator_for
from blackjack.strategy import CardCounter, Counting, Deviation
from cards import Pack
from tests.strategies import PUBLISHED_CHART

VALUES = {card: min(9, "A23456789TJQK".index(card.code[0])) for card in Pack.STANDARD}


def workspace(seed):
    work = records.blank(records.WORKSPACE)
    work["generator"] = generator_for(seed, 0)
    return work


UPCARD = -1
REAL_ORDER = [
    records.OWN_FIRST,
    records.OTHER_FIRST,
    UPCARD,
    records.OWN_SECOND,
    records.OTHER_SECOND,
]
REAL_ORDER += [records.HOLE, records.OWN_DRAW, records.OTHER_DRAW, records.DEALER_DRAW]


def kernel_rounds(tables, steps, work, lane):
    """A lane's cards in the order of a real deal, and each of its rounds as its end and its net."""
    cards = work["shoes"][lane::LANES][: 2 * tables["size"]].tolist()
    words, rounds, start = work["words"][lane::LANES], [], 0
    for end in range(1, int(work["starts"][lane]) // LANES + 1):
        if words[end] < PLAYING:
            roles = [UPCARD, *(words[start + 1 : end] >> records.ROLE_SHIFT & records.ROLE_MASK)]
            dealt = zip(map(REAL_ORDER.index, roles), cards[start:end], strict=True)
            cards[start:end] = [card for _, card in sorted(dealt, key=lambda pair: pair[0])]
            rounds.append((start := end, code_at(tables, work, np.uint64(end * LANES + lane))))
    while start < tables["cut"]:  # The rest were played in that order already.
        running = tables["initial_count"] + sum(card >> records.CARD_BITS for card in cards[:start])
        start, code = play_round(tables, steps, work, start * LANES + lane, running)
        rounds.append((start, code))
    return [card & CARD_MASK for card in cards], [(end, tables["nets"][n]) for end, n in rounds]


def table_rounds(rules, seats, chart, counting, values):
    """Play one shoe of these values at a Table. Yield each round's end, net, count and bet."""
    size, stock = 52 * rules.decks, 52 * rules.decks - rules.burn

    def arranged(cards, wanted):
        piles = {value: [] for value in range(10)}
        for card in cards:
            piles[VALUES[card]].append(card)
        return [piles[value].pop() for value in wanted]

    cards = arranged(list(Pack.STANDARD) * rules.decks, values[:stock])
    table, is_chart = Table(rules, seats=seats, cards=cards, seed=0), isinstance(chart, Chart)
    counter, start = CardCounter(counting or Counting(), chart if is_chart else PUBLISHED_CHART), 0
    # If the shoe runs out, the table's discards come back in the kernel's order.
    with mock.patch(
        "cards.deck.moves.shuffled", lambda pile, *_: arranged(pile, values[stock:][: len(pile)])
    ):
        while not (start and table.view().shuffle_due):
            bet, count = counter.bet(table.view()), counter.count
            view = table.deal(1)
            refilled = view.shuffled and start > 0
            while not view.over:
                counter.see(view)
                view = table.play(counter(view) if view.seat == 0 and is_chart else chart(view))
                refilled |= view.shuffled
            if view.void:
                yield size + start + 1, 0, count, bet
                return
            start = (size + start if refilled else stock) - view.cards_left
            yield start, float(view.results[0].net), count, bet


def random_counting(pick):
    rows = list(PUBLISHED_CHART.rows)
    own = set()
    for row in (pick(rows) for _ in range(150)):
        actions = ["stand", "double", "surrender"]
        if row.startswith("pair"):
            actions += ["split", "split"]
        own.add((pick(actions), row, pick(range(1, 11))))
    own = [
        Deviation(*play, index=pick(range(-4, 5)), below=pick([False, False, True]))
        for play in sorted(own)
    ]
    own.append(Deviation("insure", index=pick([-1, 2])))
    ramp = {-1000: 1, -2: 0, 0: 1, 1: 2.5, 3: 8}
    system = pick(["hi-lo", "ko", "zen", "halves", {"5": 1.37, "T": -0.25}])
    options = {
        "rounding": pick(["floor", "round", "truncate"]),
        "true_count": pick([True, True, False]),
        "start": pick([None, None, -3, 2.5]),
    }
    if Counting(system, **options).true_count:
        options["deck_step"] = pick([None, 0.25, 0.5, 1])
    return pick(
        [
            None,
            Counting("hi-lo", ramp=ramp, deviations="i18"),
            *[Counting(system, ramp=ramp, deviations=own, **options)] * 2,
        ]
    )


def compare(rules, seats, chart, counting, seed, at_least):
    played_by = tabled(chart, rules, shoe_counts(rules))
    (tables, steps), work = build_tables(rules, played_by, counting, seats), workspace(seed)
    expected, won_squared, voids = Counter(), 0, 0
    while expected.total() < at_least:
        play_shoes(tables, steps, work, 10**9)
        won = 0
        for lane in range(LANES):
            values, rounds = kernel_rounds(tables, steps, work, lane)
            played = list(table_rounds(rules, seats, chart, counting, values))
            assert rounds == [(end, net) for end, net, _, _ in played]
            expected.update((count if counting else 0, net) for _, net, count, _ in played)
            won += sum(net for _, net, _, _ in played)
            assert all(bet == (counting or Counting()).bet(count) for *_, count, bet in played)
            voids += played[-1][0] > 52 * rules.decks + (played[-2][0] if played[1:] else 0)
        won_squared += won**2

    found = Counter()
    for bucket, code in np.argwhere(work["outcomes"]).tolist():
        found[bucket - COUNT_ZERO, tables["nets"][code]] += int(work["outcomes"][bucket, code])
    assert found == expected
    assert work["products"][: records.CLASSES, : records.CLASSES].sum() == pytest.approx(
        won_squared
    )
    return voids
