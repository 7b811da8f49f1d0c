"""What `cards` raises on bad input. A call that raises has changed nothing."""


class CardsError(ValueError):
    """The base of every error in `cards`."""


class CardParseError(CardsError):
    """Text that does not spell cards of the pack."""


class PackError(CardsError):
    """A rank, suit or pack that cannot be made as asked."""


class OutOfRangeError(CardsError):
    """A number or a size outside its stated limits."""


class SeedError(CardsError):
    """A seed that is too long, or is not valid Unicode."""


class NotEnoughCardsError(CardsError):
    """A call needs more cards than there are."""


class MissingCardError(CardsError):
    """A card is not where the call needs it to be."""


class OrderError(CardsError):
    """An order or a set of trumps that is not consistent, or has no place for a card."""


class SavedDeckError(CardsError):
    """A saved deck that is damaged, too large, or from a later release."""
