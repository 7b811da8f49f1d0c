"""Ways to damage saved JSON."""

import copy
import hashlib
import json

MALFORMED = [
    "",
    "null",
    "[]",
    "{}",
    "7",
    "[" * 200_000,
    '{"a":' * 100_000,
    "1" * 5000,
    b"\xff\xfe\0",
]
_DROP = object()


def _paths(value, path=()):
    if isinstance(value, dict):
        keys = list(value)
    else:
        keys = sorted({0, len(value) - 1}) if isinstance(value, list) and value else []
    for key in keys:
        yield (*path, key), value[key]
        yield from _paths(value[key], (*path, key))


def _others(value):
    yield from (_DROP, None, "x", -1, [], {}, [value], 1.5, True, 10**30)
    if isinstance(value, bool):
        yield from (not value, int(value))
    elif isinstance(value, int):
        yield from (value + 1, float(value), str(value))
    elif isinstance(value, str):
        yield value + "0"


def each_change(text):
    """The JSON with one value changed, dropped or retyped, in every way listed above."""
    saved = json.loads(text)
    for (*parents, key), value in _paths(saved):
        for other in _others(value):
            if other is not _DROP and json.dumps(other) == json.dumps(value):
                continue
            changed = holder = copy.deepcopy(saved)
            for parent in parents:
                holder = holder[parent]
            if other is _DROP:
                del holder[key]
            else:
                holder[key] = other
            yield json.dumps(changed)


def resealed(text, kind):
    """The JSON under a checksum that matches it, so that the checks behind that one are reached."""
    fields = json.loads(text)
    fields = {"format": 1} | fields | {"kind": kind}
    fields.pop("checksum", None)
    canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
    return json.dumps(fields | {"checksum": hashlib.sha256(canonical.encode()).hexdigest()})
