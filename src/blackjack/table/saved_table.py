"""A table's JSON form.

A round is saved as its bets and actions, and is played again on loading. So a saved table can
only ever hold a position that the rules allow.

One reader opens every format. Formats 1 to 4 differ only in that they leave out the keys "chip"
and "side_bets" where there are none, and that a round has "funds" only at a table with a bankroll.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import attrs

from blackjack.actions import as_action
from blackjack.errors import SavedTableError
from blackjack.money import WRITTEN_FORM, check_whole_chips, optional_amount, written
from blackjack.round.bets import Funds, as_bets, as_funds, as_sides
from blackjack.round.deal import Deal
from blackjack.round.flow import position_after
from blackjack.round.names import MAX_SEATS
from blackjack.round.position import Position
from blackjack.rules import Rules, SideBet
from blackjack.table.setup import Bankroll, Setup, as_bankroll, as_offered
from blackjack.table.shoe import Shoe
from blackjack.table.state import TableState
from blackjack.table.tally import Tally
from cards import Deck, Pack, parse_cards
from cards.checks import at_most, expect, quote, whole
from cards.saving import seal, unseal

FORMAT = 5
MAX_SAVED_TABLE = 1_000_000
_SHOE_FIELDS = (
    "seed",
    "seed_is_int",
    "shuffles",
    "ranks",
    "suits",
    "pack",
    "copies",
    "stock",
    "in_play",
    "discards",
    "piles",
    "shown",
    "objects",
)


def _write(amount: Bankroll) -> str | list[str] | None:
    if isinstance(amount, tuple):
        return list(map(written, amount))
    return None if amount is None else written(amount)


def dump_table(state: TableState) -> str:
    setup = state.setup
    # The deck is saved as it was before the round, which deals its cards again on loading.
    deck = state.shoe.deck_at(state.round.felt.deal.start if state.round else 0)
    fields: dict[str, Any] = {
        "rules": str(setup.rules),
        "bankroll": _write(setup.bankroll),
        "min_bet": _write(setup.min_bet),
        "max_bet": _write(setup.max_bet),
        "side_bets": [[bet.kind, _write(bet.pays)] for bet in setup.side_bets],
        "chip": _write(setup.chip),
        "cards": " ".join(card.code for card in setup.on_top),
        "balances": _write(state.balances),
        "tally": attrs.asdict(state.tally),
        "step": state.step,
        "shuffled": state.shuffled,
        "ran_out": state.shoe.ran_out,
        "round": _round_fields(state.round, state.void) if state.round else None,
        "deck": _shoe_fields(deck),
    }
    return seal("table", FORMAT, fields)


def _shoe_fields(deck: Deck) -> Any:
    """Write the shoe as a deck of format 5. Later formats add nothing that a shoe uses."""
    saved = json.loads(deck.to_json())
    return json.loads(seal("deck", 5, {name: saved[name] for name in _SHOE_FIELDS}))


def _round_fields(position: Position, void: bool) -> dict[str, Any]:
    deal = position.felt.deal
    sides = deal.sides or ((),) * len(deal.bets)
    return {
        "bets": [_write(bet) for bet in deal.bets],
        "side_bets": [
            [[stake.side_bet.kind, written(stake.bet)] for stake in stakes] for stakes in sides
        ],
        "funds": None if deal.funds is None else [_write(amount) for amount in deal.funds],
        "actions": position.played,
        "void": void,
    }


def load_table(text: str | bytes) -> TableState:
    return unseal(text, "table", FORMAT, _build, limit=MAX_SAVED_TABLE, error=SavedTableError)


def _balances(texts: Iterable[str], chip: Decimal | None) -> tuple[Decimal, ...]:
    """Read balances, which unlike bets may be negative or finer than 8 places."""
    texts = at_most(MAX_SEATS, "seats", texts)
    if not texts or not all(re.fullmatch(WRITTEN_FORM, t) for t in texts):
        raise ValueError(f"{quote(texts)} are not balances")
    balances = tuple(map(Decimal, texts))
    for balance in balances:
        check_whole_chips(balance, chip, "a balance")
    return balances


def _flag(fields: dict[str, Any], name: str) -> bool:
    return expect(name, fields[name], bool, "true or false")


def _tally(saved: dict[str, Any]) -> Tally:
    return Tally(**{name: whole(name, saved[name], 0, 2**63) for name in attrs.fields_dict(Tally)})


def _build(fields: dict[str, Any]) -> TableState:
    rules = Rules.parse(fields["rules"])
    deck = Deck.from_json(json.dumps(fields["deck"]))
    cards = Counter(deck.peek(len(deck)) + deck.in_play + deck.discards)
    if cards != dict.fromkeys(Pack.STANDARD, rules.decks):
        raise ValueError(f"its shoe is not {rules.decks} full decks")
    chip = optional_amount(fields.get("chip"), "chip")
    balances = _balances(fields["balances"], chip)
    bankroll = as_bankroll(fields["bankroll"], len(balances), chip)
    min_bet, max_bet = (optional_amount(fields[name], name) for name in ("min_bet", "max_bet"))
    offered = as_offered(SideBet(kind, pays) for kind, pays in fields.get("side_bets", ()))
    setup = Setup(
        rules=rules,
        seats=len(balances),
        bankroll=bankroll,
        min_bet=min_bet,
        max_bet=max_bet,
        on_top=parse_cards(fields["cards"]),
        side_bets=offered,
        chip=chip,
    )
    state = TableState(
        setup=setup,
        shoe=Shoe(rules, deck, ran_out=_flag(fields, "ran_out")),
        balances=balances,
        tally=_tally(fields["tally"]),
        step=whole("step", fields["step"], 0, 2**62),
        shuffled=_flag(fields, "shuffled"),
    )
    if deck.in_play and not state.shoe.ran_out:
        raise ValueError("its shoe has cards in play outside any round")
    if fields["round"] is None:
        return state
    position = _replay(state, fields["round"])
    return state._replace(round=position, void=_flag(fields["round"], "void"))


def _funds(saved: Any, setup: Setup) -> Funds | None:
    """Read a round's funds. At a table with a bankroll, they are the balances before the deal."""
    if setup.bankroll is not None:
        return _balances(saved, setup.chip)
    if saved is None:
        return None
    return as_funds(expect("funds", saved, list, "a list"), setup.seats)


def _replay(state: TableState, saved: dict[str, Any]) -> Position:
    setup, chip = state.setup, state.setup.chip
    bets = as_bets(expect("bets", saved["bets"], list, "a list"), setup.seats, chip)
    funds = _funds(saved["funds"], setup)
    if not len(bets) == len(funds or bets) == len(state.balances):
        raise ValueError("its bets do not match its seats")
    sides = as_sides(
        map(dict, saved.get("side_bets", [()] * len(bets))), bets, chip, setup.side_bets
    )
    deal = Deal(setup.rules, state.shoe.cards, bets, funds, sides=sides, chip=chip)
    return position_after(deal, map(as_action, saved["actions"]))
