"""The record in which a rule is declared: its tokens, its line in a list, and its sentence."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import attrs

from blackjack.errors import RulesError
from cards.checks import expect, quote


class Numbered(NamedTuple):
    """A form of token that holds a number, such as ``SP4``."""

    template: str  # It has "{}" in the place of the number.
    pattern: str  # The number, as a regular expression.
    read: Callable[[str], Any] = int
    write: Callable[[Any], str] = str

    def number_in(self, token: str) -> str | None:
        match = re.fullmatch(self.template.format(f"({self.pattern})"), token)
        return match[1] if match else None


@attrs.frozen(kw_only=True)
class Declaration:
    """All that is said of one field of `Rules`. It is kept in that field's metadata."""

    #: The tokens that `blackjack rules` lists, and what it says of them.
    listed: str
    meaning: str
    #: What `describe` says of a value, with no full stop. It may be "" for a rule that is off.
    says: Callable[[Any], str]
    #: The tokens that each stand for one value.
    words: Mapping[str, Any] = attrs.Factory(dict)
    numbered: Numbered | None = None
    #: The field whose sentence this rule's words go on from, if they are no sentence of their own.
    continues: str | None = None
    #: Whether the other rules leave this one with no effect.
    is_moot: Callable[[Any], bool] = lambda rules: False

    def token(self, value: Any) -> str:
        """Return the token that stands for a value."""
        for word, meant in self.words.items():
            if meant == value:
                return word
        assert self.numbered, f"no token of {self.listed} stands for {value!r}"
        return self.numbered.template.format(self.numbered.write(value))


def declared(**parts: Any) -> dict[str, Declaration]:
    """Return the metadata of a field. The keywords are those of `Declaration`."""
    return {"rule": Declaration(**parts)}


class Option(NamedTuple):
    """One of the values that a rule can have."""

    token: str | None  # A rule that is usually off needs no token for being off.
    value: Any
    says: str


def one_of(name: str, default: Any, options: list[Option], **parts: Any) -> Any:
    """Declare a field that has a few values. It takes a value or its token, in any case."""
    words = {option.token: option.value for option in options if option.token}
    sentences = {option.value: option.says for option in options}
    wanted, kind = " or ".join(map(repr, sentences)), type(options[0].value)

    def convert(given: object) -> object:
        if given is default:  # This is quicker, and most rules are left at their defaults.
            return given
        text = str(expect(name, given, kind, wanted))[:100].upper()
        for option in options:
            if text in (option.token, str(option.value).upper()):
                return option.value
        raise RulesError(f"{name} must be {wanted}, not {quote(given)}")

    metadata = declared(listed=" ".join(words), words=words, says=sentences.__getitem__, **parts)
    return attrs.field(default=default, converter=convert, metadata=metadata)


def switch(name: str, token: str, *, says: str, **parts: Any) -> Any:
    """Declare a rule that is usually off, and is not mentioned unless it is on."""
    return one_of(name, False, [Option(token, True, says), Option(None, False, "")], **parts)
