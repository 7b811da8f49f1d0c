"""Reading the text of rules into the fields of `Rules`.

The text is cut into phrases (`phrases.py`) by the tables in `spellings.py`. It is refused if a
phrase is unknown, if it can be understood in two ways (`ambiguity.py`), or if two phrases
contradict each other.
"""

from collections.abc import Iterator

from blackjack.errors import RulesError
from blackjack.rules.ambiguity import refuse_if_ambiguous
from blackjack.rules.phrases import Phrase, Settings, find_phrases
from cards.checks import expect, quote

MAX_TEXT = 1_000
_LONGEST_QUOTED_WHOLE = 200  # In characters. A sentence on a placard may be long.


def read_fields(text: str) -> Settings:
    """Return the fields that the text sets."""
    if len(expect("rules", text, str, "a Rules or text such as '6D H17'")) > MAX_TEXT:
        raise RulesError(f"text of rules is limited to {MAX_TEXT:,} characters: {quote(text)}")
    if text.lstrip().startswith("{"):  # Its words must not be quoted, since one may be a seed.
        raise RulesError("rules must be text such as '6D H17', not JSON: from_json opens a save")
    phrases = find_phrases(text)
    if complaints := dict.fromkeys(_complaints(phrases)):
        raise RulesError("; ".join(complaints) + " (blackjack rules lists them all)")
    refuse_if_ambiguous(phrases)
    tables = [phrase for phrase in phrases if phrase.is_table]
    others = [phrase for phrase in phrases if not phrase.is_table]
    return _merged(tables) | _merged(others)


def _complaints(phrases: list[Phrase]) -> Iterator[str]:
    """Quote each passage that has unknown words. Advice is given only if it covers them all."""
    for passage in _passages(phrases):
        unread = [phrase for phrase in passage if phrase.settings is None]
        if not unread:
            continue
        typed = passage[0].typed + "".join(phrase.link + phrase.typed for phrase in passage[1:])
        quoted = repr(typed) if len(typed) <= _LONGEST_QUOTED_WHOLE else quote(typed)
        if len(unread) == 1 and unread[0].advice:
            yield f"unknown rule {quoted}: {unread[0].advice}"
        else:
            yield f"unknown rule {quoted}"


def _passages(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Group the phrases that seem to say one thing, such as "double after split" and "aces"."""
    passages: list[list[Phrase]] = []
    for phrase in phrases:
        if passages and _run_together(passages[-1][-1], phrase):
            passages[-1].append(phrase)
        else:
            passages.append([phrase])
    return passages


def _run_together(left: Phrase, right: Phrase) -> bool:
    if right.starts_clause or right.starts_line:
        return False
    if {left.words, right.words} & {":", "OR", "NOR"}:
        return True
    return not (_stands_alone(left) or _stands_alone(right))


def _stands_alone(phrase: Phrase) -> bool:
    return phrase.is_token or phrase.is_table or phrase.sets("decks")


def _merged(phrases: list[Phrase]) -> Settings:
    fields: Settings = {}
    set_by: dict[str, str] = {}
    for phrase in phrases:
        for field, value in (phrase.settings or {}).items():
            if fields.setdefault(field, value) != value:
                raise _contradiction(set_by[field], phrase.typed)
            set_by[field] = phrase.typed
    for phrase in phrases:
        # The one phrase that sets nothing says that the dealer draws to 16.
        if phrase.settings == {} and fields.get("dealer") in ("s15", "s16"):
            raise _contradiction(phrase.typed, set_by["dealer"])
    return fields


def _contradiction(first: str, second: str) -> RulesError:
    return RulesError(
        f"the rules {quote(first)} and {quote(second)} contradict each other: keep one"
    )
