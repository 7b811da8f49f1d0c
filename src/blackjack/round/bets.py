"""Reading the seats' bets."""

from collections.abc import Iterable, Iterator, Mapping, Set
from decimal import Decimal
from typing import Any, TypeAlias, TypeGuard

from blackjack.errors import AmountError, SideBetError
from blackjack.money import Amount, as_amount
from blackjack.round.names import MAX_SEATS, seat_name
from blackjack.round.view import SideStake
from blackjack.rules import SideBet
from cards.checks import at_most, quote

#: The main bet of each seat, or None for a seat that sits out.
Bets: TypeAlias = tuple[Decimal | None, ...]
#: The most that each seat may stake in a round, or None for a seat that has no limit.
Funds: TypeAlias = tuple[Decimal | None, ...]
#: The side bets of each seat. The whole tuple is empty if no seat has made one.
Sides: TypeAlias = tuple[tuple[SideStake, ...], ...]
#: Side bets as a caller may write them. `as_sides` turns them into `Sides`.
SideBets: TypeAlias = (
    Mapping[Any, Amount | Iterable[Amount | None] | None] | Iterable[Mapping[Any, Amount] | None]
)

# A value of these types is one amount or a mistake, even though some of them can be iterated.
_SINGLE_VALUE_TYPES = (int, Decimal, str, bytes, bytearray, Mapping, Set)


DEFAULT_BET = 1


def as_bets(bets: Amount | Iterable[Amount | None], seats: int, chip: Decimal | None) -> Bets:
    """Read a list of bets, or one bet that each of the seats makes."""
    if not is_list(bets):
        if isinstance(bets, Mapping):
            raise TypeError(
                f"bets must be one amount, or a list in the order of the seats, not {quote(bets)}"
            )
        return (seat_amount(bets, "a bet", None, seats, chip),) * seats  # type: ignore[arg-type]
    listed = at_most(MAX_SEATS, "bets", bets, AmountError)
    amounts = tuple(
        None if bet is None else seat_amount(bet, "a bet", seat, len(listed), chip)
        for seat, bet in enumerate(listed)
    )
    if not any(amounts):
        raise AmountError("every seat sits out, and at least one must bet")
    return amounts


def as_funds(funds: Amount | Iterable[Amount | None], seats: int) -> Funds:
    """Read a list of funds, or one amount that each of the seats has.

    Funds are a limit and are never paid, so they need not be in whole chips.
    """

    def read(amount: Any, seat: int | None) -> Decimal:
        return seat_amount(amount, "funds", seat, seats, chip=None, or_zero=True)

    if isinstance(funds, Mapping | Set):
        raise TypeError(
            f"funds must be one amount, or a list in the order of the seats, not {quote(funds)}"
        )
    if not is_list(funds):
        return (read(funds, seat=None),) * seats
    listed = at_most(MAX_SEATS, "amounts in funds", funds, AmountError)
    if len(listed) != seats:
        raise AmountError(
            f"funds must have one amount for each seat, or None for no limit, but it has "
            f"{len(listed)} and the table has {seats}"
        )
    return tuple(
        None if amount is None else read(amount, seat) for seat, amount in enumerate(listed)
    )


def as_sides(
    given: SideBets, bets: Bets, chip: Decimal | None, offered: tuple[SideBet, ...] | None = None
) -> Sides:
    """Read the side bets that go with these main bets.

    They are given as a mapping from each kind to one stake for every seat, or to a list of stakes.
    They may also be given as a list with a mapping for each seat.
    """
    sides: list[dict[str, SideStake]] = [{} for _ in bets]
    for seat, key, amount, for_all in _side_entries(given, len(bets)):
        side_bet = _offered_side_bet(key, offered)
        if amount is None:
            continue
        if not bets[seat]:
            raise SideBetError(
                f"{seat_name(seat)} has a side bet and no main bet: give a list, with None for "
                "that seat"
            )
        if side_bet.kind in sides[seat]:
            raise SideBetError(f"{seat_name(seat)} bets on {side_bet.kind} twice: keep one")
        stake = seat_amount(amount, "a side bet", None if for_all else seat, len(bets), chip)
        sides[seat][side_bet.kind] = SideStake(side_bet, stake)
    return tuple(tuple(stakes.values()) for stakes in sides) if any(sides) else ()


def seat_amount(
    value: Amount,
    name: str,
    seat: int | None,
    seats: int,
    chip: Decimal | None,
    *,
    or_zero: bool = False,
) -> Decimal:
    """Read a seat's sum of money, and say in any error which of the `seats` it is about.

    `seat` is None for one amount that was given for every seat.
    """
    try:
        return as_amount(value, name, chip=chip, or_zero=or_zero)
    except AmountError as error:
        raise amount_error(str(error), seat, seats) from None


def amount_error(problem: str, seat: int | None, seats: int) -> AmountError:
    """Make the error for a seat's money. Its message names the seat if there are several."""
    if seats == 1:
        return AmountError(problem, seat=0)
    if seat is None:
        return AmountError(problem)
    return AmountError(f"for {seat_name(seat)}, {problem}", seat=seat)


def with_note_on_default(error: AmountError) -> AmountError:
    """Add to an error that the main bet was the default, since the caller never typed it."""
    note = f"deal was given no main bet, so it used its default of {DEFAULT_BET}"
    return AmountError(f"{error} ({note})", seat=error.seat)


def _side_entries(given: SideBets, seats: int) -> Iterator[tuple[int, Any, Any, bool]]:
    """Yield each side bet, as yet unchecked.

    An entry has the seat, the kind, the stake, and whether that stake was given for every seat.
    """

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
                yield seat, key, amount, False
    else:
        for key, amounts in by_kind(given):
            for seat, amount in for_each_seat(amounts):
                yield seat, key, amount, not is_list(amounts)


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
