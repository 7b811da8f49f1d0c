"""How pydantic reads and writes cards and views. Only pydantic itself causes this to load."""

from typing import Any

from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, core_schema

from cards.card import Card
from cards.checks import quote
from cards.deck import DeckView
from cards.errors import CardParseError, PackError
from cards.pack import Pack, as_card


def schema_with_pack(annotated: Any, pack: Pack) -> CoreSchema:
    """Return the schema of ``Annotated[Card, pack]`` or ``Annotated[DeckView, pack]``."""
    if annotated is DeckView:
        return view_schema(pack)
    if isinstance(annotated, type) and issubclass(annotated, Card):
        return card_schema(annotated, pack)
    raise TypeError(
        "put the pack directly beside Card or DeckView, as in list[Annotated[Card, pack]], "
        f"and not beside {quote(annotated)}"
    )


def card_schema(kind: type[Card], pack: Pack | None) -> CoreSchema:
    """Return the schema of a field that reads any text of a card, and writes the card's code."""

    def read(value: object, read_text: core_schema.ValidatorFunctionWrapHandler) -> Card:
        if isinstance(value, kind):
            _check_that_it_comes_back(value, pack)
            return value
        card = as_card(read_text(value), pack)
        return card if isinstance(card, kind) else kind(card.rank, card.suit)

    def write(card: object) -> str:
        if not isinstance(card, Card):
            # In a union, this tells pydantic to try the next type.
            raise PydanticSerializationUnexpectedValue(f"expected a card, not {quote(card)}")
        _check_that_it_comes_back(card, pack)
        return card.code

    text = core_schema.str_schema()
    writer = core_schema.plain_serializer_function_ser_schema(write, return_schema=text)
    return core_schema.no_info_wrap_validator_function(read, text, serialization=writer)


def view_schema(pack: Pack | None) -> CoreSchema:
    """Return the schema of a field that holds a view, and writes it as its dict."""

    def checked(view: DeckView) -> DeckView:
        for card in {card for name in view for card in view.cards(name)}:
            _check_that_it_comes_back(card, pack)
        return view

    def read(value: object, read_dict: core_schema.ValidatorFunctionWrapHandler) -> DeckView:
        if isinstance(value, DeckView):
            return checked(value)
        return DeckView.from_dict(read_dict(value), pack=pack)

    def write(view: object, write_dict: core_schema.SerializerFunctionWrapHandler) -> Any:
        if not isinstance(view, DeckView):
            raise PydanticSerializationUnexpectedValue(f"expected a view, not {quote(view)}")
        return write_dict(checked(view).to_dict())  # This applies any `include` or `exclude`.

    pile = core_schema.list_schema(core_schema.nullable_schema(core_schema.str_schema()))
    piles = core_schema.dict_schema(core_schema.str_schema(), pile)
    writer = core_schema.wrap_serializer_function_ser_schema(write, schema=piles)
    return core_schema.no_info_wrap_validator_function(read, piles, serialization=writer)


def _check_that_it_comes_back(card: Card, pack: Pack | None) -> None:
    """Refuse a card whose code would be read back as another card, or not at all."""
    try:
        back = as_card(card.code, pack)
        if (back.rank, back.suit) == (card.rank, card.suit):
            return
    except CardParseError:
        pass
    if pack is not None:
        raise PackError(f"{quote(card.name)} is not in the pack of this field")
    raise PackError(
        f"{quote(card.name)} is not in a built-in pack, so its code could not be read back: "
        "give the field your pack, as in Annotated[Card, pack] or Annotated[DeckView, pack]"
    )
