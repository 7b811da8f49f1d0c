"""What `blackjack` raises on bad input. A call that raises has changed nothing."""

import cards


class BlackjackError(ValueError):
    """The base of every error about input to `blackjack`."""


class HandError(BlackjackError):
    """Cards that are not a blackjack hand, or not one that the call can use."""


class RulesError(BlackjackError):
    """An unknown, contradictory or out-of-range rule."""


class AmountError(BlackjackError):
    """A sum of money that is not valid, is outside the limits, or cannot be paid."""


class SideBetError(BlackjackError):
    """A side bet that is unknown, not offered, badly priced, or made with no main bet."""


class IllegalActionError(BlackjackError):
    """A move that is unknown, or not allowed now."""


class OutOfTurnError(IllegalActionError):
    """A call whose ``seat`` or ``step`` guard does not match the table."""


class TableError(BlackjackError):
    """A table that cannot be set up as asked, or a seat that it lacks."""


class SavedTableError(BlackjackError):
    """A saved table that is damaged, too large, or from a later release."""


class ReplayError(BlackjackError):
    """A record of a round that the rules could not have produced."""


class ChartError(BlackjackError):
    """A chart with a gap, an unknown code or a conflict, or a file that holds no chart."""


class ShoeError(BlackjackError):
    """Counts that are not a shoe, or a shoe that lacks the cards a question needs."""


class CountingError(BlackjackError):
    """A counting system, ramp or deviation that cannot be used, or a view out of order."""


class SimulationError(BlackjackError):
    """An argument that a simulation cannot use."""


class MissingExtraError(ImportError):
    """A feature needs an extra that is not installed. The message says which."""


# What `cards` would raise, made a BlackjackError too, so that either name catches it.


class CardParseError(BlackjackError, cards.CardParseError):
    pass


class NotEnoughCardsError(BlackjackError, cards.NotEnoughCardsError):
    pass


class OutOfRangeError(BlackjackError, cards.OutOfRangeError):
    pass


class SeedError(BlackjackError, cards.SeedError):
    pass
