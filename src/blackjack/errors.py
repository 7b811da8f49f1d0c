"""The errors that `blackjack` raises on bad input. A call that raises has changed nothing."""


class BlackjackError(ValueError):
    """The base class of the errors that `blackjack` defines for a bad value.

    A call may also raise a :class:`cards.CardsError`. Both are kinds of :class:`ValueError`.
    """


class HandError(BlackjackError):
    """The cards are not a blackjack hand, or the call cannot use such a hand."""


class RulesError(BlackjackError):
    """A rule is unknown, is out of range, or contradicts another rule."""


class AmountError(BlackjackError):
    """A sum of money is not valid, is outside the limits, or is more than the seat has.

    If the error is about one seat, ``error.seat`` is that seat's index, counting from 0. Otherwise
    it is None. The message counts seats from 1, as the events do.
    """

    def __init__(self, *args: object, seat: int | None = None) -> None:
        super().__init__(*args)
        self.seat = seat


class SideBetError(BlackjackError):
    """A side bet is unknown, is not offered, has a bad pay table, or comes without a main bet."""


class IllegalActionError(BlackjackError):
    """A move is unknown, or is not allowed at this point in the round."""


class OutOfTurnError(IllegalActionError):
    """The call's ``seat`` is not the one in turn, or its ``step`` is not the table's latest.

    ``error.seat`` is the index of the seat that asked out of turn, counting from 0. It is None if
    the step was stale, or if the table has no such seat.
    """

    def __init__(self, *args: object, seat: int | None = None) -> None:
        super().__init__(*args)
        self.seat = seat


class TableError(BlackjackError):
    """A table cannot be set up or used as asked, or a call does not name one of its seats."""


class SavedTableError(BlackjackError):
    """A saved table is damaged, is too large, or needs a later release to open it."""


class ReplayError(BlackjackError):
    """The record of a round is unreadable, or the rules could not have produced it."""


class ChartError(BlackjackError):
    """A chart has a gap, an unknown code or conflicting entries, or a file holds no chart."""


class ShoeError(BlackjackError):
    """The counts do not describe a shoe, or the shoe lacks cards that the calculation needs."""


class CountingError(BlackjackError):
    """A counting system, ramp or deviation is not valid, or a counter got a view out of order."""


class SimulationError(BlackjackError):
    """A simulation was given an argument that it cannot use."""
