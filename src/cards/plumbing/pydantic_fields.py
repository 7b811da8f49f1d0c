"""How pydantic reads and writes cards, views and events. Only pydantic causes this to load."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, core_schema

from cards.card import Card
from cards.checks import quote
from cards.deck import DeckView
from cards.errors import CardParseError, PackError
from cards.pack import Pack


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
        card = _parsed(read_text(value), pack)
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

    def check(view: DeckView) -> None:
        for card in {card for name in view for card in view.cards(name)}:
            _check_that_it_comes_back(card, pack)

    pile = core_schema.list_schema(core_schema.nullable_schema(core_schema.str_schema()))
    piles = core_schema.dict_schema(core_schema.str_schema(), pile)
    return dict_schema(DeckView, partial(DeckView.from_dict, pack=pack), shape=piles, check=check)


def dict_schema(
    kind: type,
    from_dict: Callable[[Mapping[str, Any]], object],
    *,
    shape: CoreSchema | None = None,
    check: Callable[[Any], None] = lambda _: None,
) -> CoreSchema:
    """Return the schema of a field that holds an instance of `kind`, written as its dict.

    `shape` is the schema of that dict, and `check` may refuse an instance.
    """

    def read(value: object, read_dict: core_schema.ValidatorFunctionWrapHandler) -> object:
        if isinstance(value, kind):
            check(value)
            return value
        if not isinstance(value, Mapping):
            raise ValueError(f"expected a {kind.__name__} or its dict, not {quote(value)}")
        return from_dict(read_dict(value))

    def write(value: Any, write_dict: core_schema.SerializerFunctionWrapHandler) -> Any:
        if not issubclass(type(value), kind):
            # In a union, this tells pydantic to try the next type.
            raise PydanticSerializationUnexpectedValue(f"expected a {kind.__name__}")
        check(value)
        return write_dict(value.to_dict())  # This applies any `include` or `exclude`.

    written = shape or core_schema.any_schema()
    return core_schema.no_info_wrap_validator_function(
        read,
        shape or core_schema.dict_schema(),  # This is where pydantic applies `Field(strict=True)`.
        # With no shape to show, the type needs a name of its own in a JSON schema and in OpenAPI.
        ref=None if shape else f"{kind.__module__}.{kind.__name__}",
        serialization=core_schema.wrap_serializer_function_ser_schema(write, schema=written),
    )


def _parsed(text: str, pack: Pack | None) -> Card:
    return Card.parse(text) if pack is None else pack.parse(text)


def _check_that_it_comes_back(card: Card, pack: Pack | None) -> None:
    """Refuse a card whose code would be read back as another card, or not at all."""
    try:
        back = _parsed(card.code, pack)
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
