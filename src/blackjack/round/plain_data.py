"""A view or an event as plain data for JSON: writing it, reading it back, and its schema.

All three follow the fields of the attrs classes and their annotations, so they cannot disagree.
"""

import re
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from types import UnionType
from typing import Any, Literal, get_args, get_origin

import attrs

from blackjack.card_values import french_cards
from blackjack.errors import BlackjackError
from blackjack.money import WRITTEN_FORM, written
from blackjack.rules import Rules
from blackjack.totals import Score
from cards import Card, CardTuple
from cards.checks import quote

MAX_EVENTS = 5_000
MAX_ITEMS = 100  # This is the limit on any other list.
MAX_WORD = 110

_OMITTED_IF_EMPTY = ("side_bet", "side_bets", "chip")
_COUNT = {"type": "integer", "minimum": 0}
_SCHEMAS: dict[Any, dict[str, Any]] = {
    bool: {"type": "boolean"},
    int: _COUNT,
    str: {"type": "string"},
    Card: {"type": "string", "description": "The code of a card.", "examples": ["As"]},
    Decimal: {"type": "string", "pattern": f"^{WRITTEN_FORM}$", "examples": ["2.5"]},
    Rules: {"type": "string", "description": "The rules, as tokens.", "examples": ["6D H17"]},
    Score: {"type": "array", "items": _COUNT, "minItems": 2, "maxItems": 2},
}


def to_plain(value: Any) -> Any:
    """Return a value as dicts, lists, text, numbers and booleans."""
    match value:
        case Card():
            return value.code
        case Decimal():
            return written(value)
        case Rules() | Enum():
            return str(value)
        case tuple():
            return [to_plain(item) for item in value]
        case _ if attrs.has(type(value)):
            fields = attrs.asdict(value, recurse=False)
            return {
                name: to_plain(item)
                for name, item in fields.items()
                if item or name not in _OMITTED_IF_EMPTY
            }
    return value


def from_plain(kind: Any, data: Any, path: str) -> Any:
    """Read a value of this annotated type. `path` says where the data lies, for an error."""
    if kind in _SCHEMAS:
        return _read_simple(kind, data, path)
    if isinstance(kind, UnionType):  # Each of our unions is `something | None`.
        return None if data is None else from_plain(get_args(kind)[0], data, path)
    if kind is CardTuple:
        return CardTuple(_read_list(Card, data, path))
    if get_origin(kind) is tuple:
        return _read_list(get_args(kind)[0], data, path)
    if choices := _choices(kind):
        if not isinstance(data, str) or data not in choices:
            raise damaged(path, f"must be one of {', '.join(choices)}, not {quote(data)}")
        return choices[choices.index(data)]
    return _read_record(kind, data, path)


def json_schema(kind: Any) -> dict[str, Any]:
    """Return the JSON schema of the plain form of this annotated type."""
    if kind in _SCHEMAS:
        return dict(_SCHEMAS[kind])
    if isinstance(kind, UnionType):
        return {"anyOf": [json_schema(get_args(kind)[0]), {"type": "null"}]}
    if kind is CardTuple:
        return json_schema(tuple[Card, ...])
    if get_origin(kind) is tuple:
        return {"type": "array", "items": json_schema(get_args(kind)[0])}
    if choices := _choices(kind):
        return {"type": "string", "enum": [str(choice) for choice in choices]}
    fields = attrs.fields(kind)
    return {
        "title": kind.__name__,
        "description": (kind.__doc__ or "").partition("\n")[0],
        "type": "object",
        "properties": {field.name: json_schema(field.type) for field in fields},
        "required": [field.name for field in fields if _is_required(field)],
    }


def damaged(path: str, problem: str) -> BlackjackError:
    return BlackjackError(f"the data is damaged: {path} {problem}")


def _is_required(field: "attrs.Attribute[Any]") -> bool:
    return field.name not in _OMITTED_IF_EMPTY or field.default is attrs.NOTHING


def _choices(kind: Any) -> list[str]:
    """Return the values of a Literal or an enum, or nothing for any other type."""
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return list(kind) if issubclass(kind, Enum) else []


def _read_simple(kind: type, data: Any, path: str) -> Any:
    if kind is Score:
        totals = _read_list(int, data, path)
        if len(totals) != 2:
            raise damaged(path, f"must be a low and a high total, not {quote(data)}")
        return Score(*totals)
    if kind is bool:
        if not isinstance(data, bool):
            raise damaged(path, f"must be true or false, not {quote(data)}")
        return data
    if kind is int:
        if type(data) is not int or not 0 <= data < 2**63:
            raise damaged(path, f"must be a whole number that is not negative, not {quote(data)}")
        return data
    if not isinstance(data, str):
        raise damaged(path, f"must be text, not {quote(data)}")
    try:
        return _read_text(kind, data)
    except ValueError as cause:
        raise damaged(path, f"cannot be read: {cause}") from None


def _read_text(kind: type, text: str) -> Rules | Card | Decimal | str:
    if kind is Rules and text.strip():
        return Rules.parse(text)
    if not text.strip() or len(text) > MAX_WORD or not text.isprintable():
        raise ValueError(f"{quote(text)} is empty, too long or not printable")
    if kind is Card:
        return french_cards(Card.parse(text))[0]
    if kind is Decimal:
        if not re.fullmatch(WRITTEN_FORM, text):
            raise ValueError(f"{quote(text)} is not an amount such as '10' or '2.5'")
        return Decimal(text)
    return text


def _read_list(kind: Any, data: Any, path: str) -> tuple[Any, ...]:
    if not isinstance(data, list | tuple):
        raise damaged(path, f"must be a list, not {quote(data)}")
    limit = MAX_EVENTS if path.endswith(".events") else MAX_ITEMS
    if len(data) > limit:
        raise damaged(path, f"is too long: the limit is {limit:,} items")
    return tuple(from_plain(kind, item, f"{path}[{place}]") for place, item in enumerate(data))


def _read_record(kind: Any, data: Any, path: str) -> Any:
    if not isinstance(data, Mapping):
        raise damaged(path, f"must be a dict, not {quote(data)}")
    fields = attrs.fields_dict(kind)
    for name, field in fields.items():
        if name not in data and _is_required(field):
            raise damaged(path, f"lacks {name!r}")
    for name in data:
        if name not in fields:
            raise damaged(path, f"has {quote(name)}, which this release does not know")
    values = {name: from_plain(fields[name].type, data[name], f"{path}.{name}") for name in data}
    try:
        return kind(**values)
    except ValueError as cause:
        raise damaged(path, f"cannot be read: {cause}") from None
