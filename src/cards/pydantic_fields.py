"""How pydantic reads and writes cards. Only pydantic itself causes this module to load."""

from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, core_schema

from cards.card import Card
from cards.checks import quote


def card_schema(kind: type[Card]) -> CoreSchema:
    """Return the schema of a field that reads any text of a card, and writes the card's code."""

    def from_text(text: str) -> Card:
        card = Card.parse(text)
        return kind(card.rank, card.suit)

    def read(value: object, read_text: core_schema.ValidatorFunctionWrapHandler) -> object:
        return value if isinstance(value, kind) else read_text(value)

    def write(card: object) -> str:
        if not isinstance(card, Card):
            # In a union, this tells pydantic to try the next type.
            raise PydanticSerializationUnexpectedValue(f"expected a card, not {quote(card)}")
        return card.code

    return core_schema.no_info_wrap_validator_function(
        read,
        core_schema.no_info_after_validator_function(from_text, core_schema.str_schema()),
        serialization=core_schema.plain_serializer_function_ser_schema(
            write, return_schema=core_schema.str_schema()
        ),
    )
