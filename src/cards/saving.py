"""Saved state as JSON with a kind, a format number and a checksum.

The checksum catches damage, such as an edited value, that would otherwise load as another game.
It has no secret key, so it does not stop a deliberate forger.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cards.checks import quote, whole
from cards.errors import CardsError

__all__ = ["seal", "unseal"]

T = TypeVar("T")


def _canonical(fields: dict[str, Any]) -> str:
    return json.dumps(fields, sort_keys=True, separators=(",", ":"))


def _checksum(fields: dict[str, Any]) -> str:
    return hashlib.sha256(_canonical(fields).encode()).hexdigest()


def seal(kind: str, version: int, fields: dict[str, Any]) -> str:
    """Return the fields as JSON text with a checksum, which :func:`unseal` can read back.

    `kind` names what is being saved, and `version` is the number of its format. The fields must
    hold only values that JSON can represent. As always in JSON, a tuple comes back as a list, and
    every key comes back as text.

    >>> text = saving.seal("score", 1, {"north": 26})
    >>> saving.unseal(text, "score", 1, lambda saved: saved["north"], limit=999, error=ValueError)
    26
    """
    if not isinstance(fields, Mapping):
        raise TypeError(f"the fields to save must be a dict, not {type(fields).__name__}")
    if taken := sorted(fields.keys() & {"kind", "format", "checksum"}):
        raise CardsError(f"a saved {kind} has a field {taken[0]!r} of its own: rename yours")
    version = whole("version", version, 1, 10**6)
    # The checksum is of what a reader will get, in which every key is text.
    fields = json.loads(json.dumps(fields))
    fields = {"kind": kind, "format": version, **fields}
    return json.dumps({**fields, "checksum": _checksum(fields)}, separators=(",", ":"))


def unseal(
    text: str | bytes,
    kind: str,
    version: int,
    build: Callable[[dict[str, Any]], T],
    *,
    limit: int,
    error: type[ValueError],
) -> T:
    """Check text that :func:`seal` wrote, and return what `build` makes of its fields.

    Formats up to `version` are accepted, and `build` can read the actual one from the field
    ``"format"``. The call raises `error` if the text is damaged, is of another `kind` or a later
    format, or is longer than `limit` characters.
    """
    if not isinstance(text, str | bytes):
        # The value is not quoted. It may be a save that was already parsed, with the seed in it.
        raise TypeError(f"a saved {kind} must be text, not {type(text).__name__}")
    if len(text) > limit:
        raise error(f"this is too large for a saved {kind}: the limit is {limit:,} characters")
    if isinstance(text, str) and text.endswith(".json") and "{" not in text:
        raise error(
            f"this is not a saved {kind}, but the name of a file: pass the text of that file, as "
            "in from_json(Path(name).read_text())"
        )
    try:
        fields = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as cause:
        raise error(f"this is not a saved {kind}, or is cut off: bad JSON ({cause})") from None
    if not isinstance(fields, dict) or fields.get("kind") != kind:
        raise error(f'this is not a saved {kind}: it lacks "kind": "{kind}"')
    found = fields.get("format")
    if type(found) is int and found > version:
        raise error(
            f"the saved {kind} has format {quote(found)}, and this release reads up to "
            f"{version}: upgrade to open it"
        )
    try:
        if fields.pop("checksum", None) != _checksum(fields):
            raise ValueError("its checksum does not match")
        if type(found) is not int or found < 1:
            raise ValueError(f"its format is {quote(found)}")
        return build(fields)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as cause:
        reason = f"it lacks {cause}" if isinstance(cause, KeyError) else cause
        raise error(f"the saved {kind} is damaged: {reason}") from None
