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


class PileError(CardsError):
    """A pile of another deck, or a name that is unknown, taken or not fit to be one."""


class UnknownPileError(PileError, KeyError):
    """A KeyError too, as a mapping must raise. Its arguments are the name and those there are."""

    def __str__(self) -> str:
        from cards.checks import quote

        return f"there is no pile named {quote(self.args[0])}: the deck has {quote(self.args[1])}"
