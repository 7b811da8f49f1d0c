"""A table's JSON form.

A round is saved as its bets and actions, and is played again on loading. So a saved table can
only ever hold a position that the rules allow.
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
from blackjack.money import optional_amount, written
from blackjack.round.bets import MAX_SEATS, as_bets, as_sides
from blackjack.round.felt import Deal
from blackjack.round.position import Position, position_after
from blackjack.rules import Rules, SideBet
from blackjack.rules.rules import FIRST_TOKENS
from blackjack.table.setup import Bankroll, Setup, as_bankroll, as_offered
from blackjack.table.shoe import Shoe
from blackjack.table.state import TableState
from blackjack.table.tally import Tally
from cards import Deck, Pack, parse_cards
from cards.checks import at_most, expect, quote, whole
from cards.saving import seal, unseal

FORMAT = 2
MAX_SAVED_TABLE = 1_000_000
_AMOUNTS = ("bankroll", "min_bet", "max_bet")


def _write(amount: Bankroll) -> str | list[str] | None:
    if isinstance(amount, tuple):
        return list(map(written, amount))
    return None if amount is None else written(amount)


def dump_table(state: TableState) -> str:
    now = state.round
    fields: dict[str, Any] = {
        "rules": str(state.setup.rules),
        **{name: _write(getattr(state.setup, name)) for name in _AMOUNTS},
        "cards": " ".join(card.code for card in state.setup.on_top),
        "balances": [written(balance) for balance in state.balances],
        "tally": attrs.asdict(state.tally),
        "step": state.step,
        "shuffled": state.shuffled,
        "ran_out": state.shoe.ran_out,
        "round": now
        and {
            "bets": [_write(bet) for bet in now.deal.bets],
            "funds": now.deal.funds and [written(fund) for fund in now.deal.funds],
            "actions": now.played,
            "void": state.void,
        },
        "deck": json.loads(state.shoe.deck_at(now.deal.start if now else 0).to_json()),
    }
    if state.setup.side_bets:
        fields["side_bets"] = [[bet.kind, _write(bet.pays)] for bet in state.setup.side_bets]
    if now and now.deal.sides:
        fields["round"]["side_bets"] = [
            [[stake.side_bet.kind, written(stake.bet)] for stake in stakes]
            for stakes in now.deal.sides
        ]
    return seal("table", _format_for(state.setup), fields)


def _format_for(setup: Setup) -> int:
    """The earliest format that holds this table, so that as many releases as can will open it."""
    new_bankroll = isinstance(setup.bankroll, tuple) or setup.bankroll == 0
    new_rules = len(str(setup.rules).split()) > FIRST_TOKENS
    return 2 if new_bankroll or new_rules or setup.side_bets else 1


def load_table(text: str | bytes) -> TableState:
    return unseal(text, "table", FORMAT, _build, limit=MAX_SAVED_TABLE, error=SavedTableError)


def _balances(texts: Iterable[str]) -> tuple[Decimal, ...]:
    """Read balances, which unlike bets may be negative or finer than 8 places."""
    texts = at_most(MAX_SEATS, "seats", texts)
    if not texts or not all(re.fullmatch(r"-?[0-9]{1,60}(\.[0-9]{1,40})?", t) for t in texts):
        raise ValueError(f"{quote(texts)} are not balances")
    return tuple(map(Decimal, texts))


def _flag(fields: dict[str, Any], name: str) -> bool:
    return expect(name, fields[name], bool, "true or false")


def _build(fields: dict[str, Any]) -> TableState:
    rules = Rules.parse(fields["rules"])
    deck = Deck.from_json(json.dumps(fields["deck"]))
    cards = Counter(deck.peek(len(deck)) + deck.in_play + deck.discards)
    if cards != dict.fromkeys(Pack.STANDARD, rules.decks):
        raise ValueError(f"its shoe is not {rules.decks} full decks")
    balances, bankroll = _balances(fields["balances"]), as_bankroll(fields["bankroll"])
    min_bet, max_bet = (optional_amount(fields[name], name) for name in ("min_bet", "max_bet"))
    offered = as_offered(SideBet(kind, pays) for kind, pays in fields.get("side_bets", ()))
    state = TableState(
        Setup(
            rules, len(balances), bankroll, min_bet, max_bet, parse_cards(fields["cards"]), offered
        ),
        Shoe(rules, deck, _flag(fields, "ran_out")),
        balances,
        Tally(*(whole(n, fields["tally"][n], 0, 2**63) for n in attrs.fields_dict(Tally))),
        whole("step", fields["step"], 0, 2**62),
        _flag(fields, "shuffled"),
    )
    if deck.in_play and not state.shoe.ran_out:
        raise ValueError("its shoe has cards in play outside any round")
    if fields["round"] is None:
        return state
    return state._replace(
        round=_replay(state, fields["round"]), void=_flag(fields["round"], "void")
    )


def _replay(state: TableState, saved: dict[str, Any]) -> Position:
    bets = as_bets(expect("bets", saved["bets"], list, "a list"))
    funds = None if state.setup.bankroll is None else _balances(saved["funds"])
    if not len(bets) == len(funds or bets) == len(state.balances):
        raise ValueError("its bets do not match its seats")
    sides = as_sides(
        map(dict, saved.get("side_bets", [()] * len(bets))), bets, state.setup.side_bets
    )
    deal = Deal(state.setup.rules, state.shoe.cards, bets, funds, sides=sides)
    return position_after(deal, map(as_action, saved["actions"]))
