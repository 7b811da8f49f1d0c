"""Reading the seats' bets."""

from collections.abc import Iterable, Iterator, Mapping, Set
from decimal import Decimal
from typing import Any, TypeAlias, TypeGuard

from blackjack.errors import AmountError, SideBetError
from blackjack.money import Amount, as_amount
from blackjack.round.names import MAX_SEATS
from blackjack.round.view import SideStake
from blackjack.rules import SideBet
from cards.checks import at_most, quote

#: The main bet of each seat, or None for a seat that sits out.
Bets: TypeAlias = tuple[Decimal | None, ...]
#: The side bets of each seat. The whole tuple is empty if no seat has made one.
Sides: TypeAlias = tuple[tuple[SideStake, ...], ...]
#: Side bets as a caller may write them. `as_sides` turns them into `Sides`.
SideBets: TypeAlias = (
    Mapping[Any, Amount | Iterable[Amount | None] | None] | Iterable[Mapping[Any, Amount] | None]
)

# A value of these types is one amount or a mistake, even though some of them can be iterated.
_SINGLE_VALUE_TYPES = (int, Decimal, str, bytes, bytearray, Mapping, Set)


def as_bets(bets: Amount | Iterable[Amount | None], seats: int = 1) -> Bets:
    """Read a list of bets, or one bet that each of the seats makes."""
    if not is_list(bets):
        return (as_amount(bets),) * seats  # type: ignore[arg-type]
    listed = at_most(MAX_SEATS, "bets", bets, AmountError)
    amounts = tuple([None if bet is None else as_amount(bet) for bet in listed])
    if not any(amounts):
        raise AmountError("every seat sits out, and at least one must bet")
    return amounts


def as_sides(given: SideBets, bets: Bets, offered: tuple[SideBet, ...] | None = None) -> Sides:
    """Read the side bets that go with these main bets.

    They are given as a mapping from each kind to one stake for every seat, or to a list of stakes.
    They may also be given as a list with a mapping for each seat.
    """
    sides: list[dict[str, SideStake]] = [{} for _ in bets]
    for seat, key, amount in _side_entries(given, len(bets)):
        side_bet = _offered_side_bet(key, offered)
        if amount is None:
            continue
        if not bets[seat]:
            raise SideBetError(
                f"seat {seat} has a side bet and no main bet: give a list, with None for that seat"
            )
        if side_bet.kind in sides[seat]:
            raise SideBetError(f"seat {seat} bets on {side_bet.kind} twice: keep one")
        sides[seat][side_bet.kind] = SideStake(side_bet, as_amount(amount, "a side bet"))
    return tuple(tuple(stakes.values()) for stakes in sides) if any(sides) else ()


def _side_entries(given: SideBets, seats: int) -> Iterator[tuple[int, Any, Any]]:
    """Yield the seat, the kind and the stake of each side bet, as yet unchecked."""

    def for_each_seat(entry: object) -> Iterable[tuple[int, Any]]:
        listed = at_most(100, "seats", entry, SideBetError) if is_list(entry) else [entry] * seats
        if len(listed) != seats:
            raise SideBetError(f"{len(listed)} side bets for {seats} seats: give one or None each")
        return enumerate(listed)

    def by_kind(entry: object) -> Iterable[tuple[Any, Any]]:
        if not isinstance(entry, Mapping):
            raise TypeError(f"side bets must be a mapping like {{'21+3': 5}}, not {quote(entry)}")
        return at_most(100, "side bets", entry.items(), SideBetError)

    if is_list(given):
        for seat, entry in for_each_seat(given):
            for key, amount in by_kind({} if entry is None else entry):
                yield seat, key, amount
    else:
        for key, amounts in by_kind(given):
            for seat, amount in for_each_seat(amounts):
                yield seat, key, amount


def _offered_side_bet(key: SideBet | str, offered: tuple[SideBet, ...] | None) -> SideBet:
    """Find the side bet that a key names. `offered` is None for a round that has no table."""
    asked = key if isinstance(key, SideBet) else SideBet(key)
    if offered is None:
        return asked
    for side_bet in offered:
        # A kind matches whatever the table pays for it, but a SideBet must match the pays too.
        if side_bet == asked or (isinstance(key, str) and side_bet.kind == asked.kind):
            return side_bet
    choices = ", ".join(map(repr, offered)) or "none: pass side_bets to Table"
    raise SideBetError(f"this table does not offer {quote(key)}; it offers {choices}")


def is_list(given: object) -> TypeGuard[Iterable[Any]]:
    """Whether a value is a list with an entry for each seat, rather than one value for all."""
    return not isinstance(given, _SINGLE_VALUE_TYPES) and isinstance(given, Iterable)
