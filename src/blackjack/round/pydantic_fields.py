"""How pydantic reads and writes a view or an event. Only pydantic itself causes this to load."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, core_schema

from cards.checks import quote


def dict_schema(kind: type, from_dict: Callable[[Mapping[str, Any]], object]) -> CoreSchema:
    """Return the schema of a field that holds an instance of `kind`, written as its dict."""

    def read(value: object, read_dict: core_schema.ValidatorFunctionWrapHandler) -> object:
        if isinstance(value, kind):
            return value
        if not isinstance(value, Mapping):
            raise ValueError(f"expected a {kind.__name__} or its dict, not {quote(value)}")
        return from_dict(read_dict(value))

    def write(value: Any, write_dict: core_schema.SerializerFunctionWrapHandler) -> Any:
        if not issubclass(type(value), kind):
            # In a union, this tells pydantic to try the next type.
            raise PydanticSerializationUnexpectedValue(f"expected a {kind.__name__}")
        return write_dict(value.to_dict())  # This applies any `include` or `exclude`.

    writer = core_schema.wrap_serializer_function_ser_schema(write, schema=core_schema.any_schema())
    # The reference gives the type a name of its own in a JSON schema and in OpenAPI. The dict's
    # schema is where pydantic applies `Field(strict=True)`.
    return core_schema.no_info_wrap_validator_function(
        read, core_schema.dict_schema(), ref=f"blackjack.{kind.__name__}", serialization=writer
    )
