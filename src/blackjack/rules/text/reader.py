"""Reading the text of rules into the fields of `Rules`. There are three rules.

1. A text is a sequence of entries. No word is dropped, and no entry changes another's meaning.
2. A denial in words never reaches a neighbour.
3. Each entry names its subject, so only the usual numbers may stand bare.
"""

import math
import re
from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from fractions import Fraction
from itertools import groupby, takewhile
from typing import Any, NamedTuple, TypeAlias

from blackjack.errors import RulesError
from blackjack.rules.numbers import DECIMAL
from blackjack.rules.text.entries import UNCLEAR
from blackjack.rules.text.tokens import WORDS, read_full_form, read_token
from blackjack.rules.text.vocabulary import WORD, Kind, key, meanings
from cards.checks import expect, quote

MAX_TEXT = 1_000

Settings: TypeAlias = dict[str, Any]

_LONGEST_ENTRY = 13  # In words and marks.
_ENDS_A_CLAUSE = {*",;.\n\r\v\f\x85\u2028\u2029"}
# A hint may add these words, or leave them out.
_SLIGHT = {"a", "an", "the", "is", "are", "on", "at", "to"}
_PARTS_ENTRIES = {"and", "with", *'/|:&+•*()[]"“”—'}
# This is a dash that starts an entry, as in "6D –DAS", "6D,–DAS", "6D (–DAS)" or "6D –(DAS)".
_MAY_BE_A_MINUS = re.compile(r'((?:^|[\s,;/|(\[])["“*]*)[-–‑—]+["“*(\[]*(?=\w)')


class _Entry(NamedTuple):
    typed: str
    span: slice  # Where it lies in the text.
    clause: int
    kind: Kind | None  # None stands for a word that is in no entry.
    settings: Settings
    spelling: str = ""


def read_fields(text: str) -> Settings:
    """Return the fields that the text sets."""
    if len(expect("rules", text, str, "a Rules or text such as '6D H17'")) > MAX_TEXT:
        raise RulesError(f"text of rules is limited to {MAX_TEXT:,} characters: {quote(text)}")
    if text.lstrip().startswith("{"):  # Its words must not be quoted, since one may be a seed.
        raise RulesError("rules must be text such as '6D H17', not JSON: from_json opens a save")
    if in_full := read_full_form(text):
        return in_full
    text = re.sub("[’‘`´]", "'", text)
    text = _MAY_BE_A_MINUS.sub(r"\1-", text)
    found = list(_entries(text))
    for _, clause in groupby(found, key=lambda entry: entry.clause):
        _check_clause(text, list(clause))
    tables = [entry for entry in found if entry.kind == "table"]
    return _merged(tables) | _merged([entry for entry in found if entry.kind != "table"])


def _entries(text: str) -> Iterator[_Entry]:
    """Take the longest entry at each word in turn."""
    words, clause, at = list(WORD.finditer(text)), 0, 0
    while at < len(words):
        word = words[at][0]
        for end in range(min(len(words), at + _LONGEST_ENTRY), at, -1):
            if entry := _entry(text, slice(words[at].start(), words[end - 1].end()), clause):
                yield entry
                break
        else:
            clause += word in _ENDS_A_CLAUSE
            if word not in _ENDS_A_CLAUSE and word.lower() not in _PARTS_ENTRIES:
                yield _Entry(word, slice(*words[at].span()), clause, None, {})
        at = end


def _entry(text: str, span: slice, clause: int) -> _Entry | None:
    typed = text[span]
    token = re.sub("(?<=[A-Z])-|(?<=[0-9])-(?=[A-Z])", "", typed.upper())
    if not token.startswith("=") and (settings := read_token(token)):
        is_bare = token[0].isdigit() and "decks" not in settings
        return _Entry(typed, span, clause, "number" if is_bare else "token", settings)
    words = key(WORD.findall(typed))
    meaning = meanings().get(words) or meanings().get(re.sub(DECIMAL, "#", words))
    if meaning is None or "#" in words or typed.endswith("-"):
        return None
    filled = _with_numbers(meaning.tokens, words)
    read = [_shoe(filled, words)] if "/" in filled else list(map(read_token, filled.split()))
    if not all(read):
        return None
    settings = {name: value for each in read for name, value in (each or {}).items()}
    return _Entry(typed, span, clause, meaning.kind, settings, meaning.spelling)


def _with_numbers(template: str, text: str) -> str:
    """Put the numbers of a text in the places of each "#", as far as they go."""
    numbers = iter(re.findall(DECIMAL, text))
    return re.sub("#", lambda _: next(numbers, "#"), template)


def _shoe(fraction: str, text: str) -> Settings | None:
    """Read "4.5/6" as a shoe and its penetration, but "3/4 pen" as the penetration alone."""
    dealt, decks = map(Fraction, fraction.split("/"))
    if decks.denominator != 1 or not 0 < dealt <= decks:
        return None
    if 2 * dealt < decks and "dealt" not in text:
        return None
    share = float(dealt / decks)
    if Fraction(repr(share)) > dealt / decks:  # The cut card would come one card late.
        share = math.nextafter(share, 0)
    gives_decks = "." in fraction or "decks" in text or decks in (6, 8)
    return {"penetration": share} | ({"decks": int(decks)} if gives_decks else {})


def _check_clause(text: str, clause: list[_Entry]) -> None:
    def typed(entries: list[_Entry]) -> str:
        return text[entries[0].span.start : entries[-1].span.stop]

    whole = quote(typed(clause))
    for place, entry in enumerate(clause):
        if entry.kind is None:
            end = place + len(list(takewhile(lambda each: each.kind is None, clause[place:])))
            # Words beside a phrase may be a part of it, and then no hint about them alone is true.
            beside = clause[:place][-1:] + clause[end : end + 1]
            is_a_part = any(each.kind == "number" or _is_open(each) for each in beside)
            raise _unknown(typed(clause[place:end]), typed(clause), stands_alone=not is_a_part)
    for place, entry in enumerate(clause):
        before = clause[place - 1] if place else None
        # A denial such as "not allowed" looks back, and one such as "no" looks ahead.
        looks_back = re.search(r"not (allowed|permitted|offered|available)|: no", entry.spelling)
        looks_ahead = re.search(r"\b(no|not|cannot)\b(?! \w+(ed|able)$)", entry.spelling)
        if (looks_back and before) or (looks_ahead and place < len(clause) - 1):
            raise RulesError(
                f"in {whole}, {quote(entry.typed)} may deny one rule or both: put commas round it"
            )
        if entry.kind == "phrase" and any(each.spelling == "classic" for each in clause[:place]):
            raise RulesError(
                f"in {whole}, 'classic' may be a casino's name for the ordinary game: leave it "
                "out, or put a comma after it for the game with no doubles or splits"
            )
        if entry.kind == "number" and not _is_usual(entry):
            raise RulesError(
                f"{quote(entry.typed)} does not say what it is: write a payout like 'blackjack "
                "pays 2:1', a share like '95% pen' or a shoe like '4/6 dealt', and leave out a "
                "bet spread, a limit or an edge"
            )
        if entry.kind == "number" and before and _is_open(before):
            raise RulesError(
                f"{quote(entry.typed)} may belong to {quote(before.typed)}: put a comma before "
                "it, or name its subject, as in 'blackjack pays 3:2', '75% pen' or CHARLIE5=2:1"
            )
        if entry.kind == "number" and before and _is_its_price(entry, before):
            raise RulesError(
                f"in {whole}, {quote(entry.typed)} may be what {quote(before.typed)} pays: leave "
                "it out, since surrender always returns half the bet and insurance pays 2:1, or "
                "name its subject, as in '50% pen' or 'blackjack pays 1:1'"
            )
        if entry.spelling == "cut card at #%" and entry.settings["penetration"] < 0.5:
            raise RulesError(
                f"{quote(entry.typed)} may give the share that is cut off or the share that is "
                "dealt: write the share that is dealt, as in '75% pen'"
            )


def _is_usual(number: _Entry) -> bool:
    if "blackjack_pays" in number.settings:
        terms = re.findall(DECIMAL, key(WORD.findall(number.typed)))
        return ":".join(terms) in ("3:2", "6:5", "7:5", "1:1")
    if "/" in number.typed:
        return "." in number.typed or key(WORD.findall(number.typed)) in ("5/6", "7/8")
    share = number.settings["penetration"]
    return share in (0, 1) or bool(0.2 <= share <= 0.9)


def _is_open(entry: _Entry) -> bool:
    """Say whether what comes next, such as a number, may be meant as a part of this entry."""
    lacks_odds = "charlie" in entry.settings and "charlie_pays" not in entry.settings
    return lacks_odds or (entry.kind == "phrase" and "decks" not in entry.settings)


def _is_its_price(number: _Entry, before: _Entry) -> bool:
    """Say whether a number may be what surrender or insurance pays, as in "LS 50%"."""
    if before.kind != "token":
        return False
    if before.settings.get("insurance"):
        return number.settings == {"blackjack_pays": 1}
    surrenders = before.settings.get("surrender", "none") != "none"
    return surrenders and number.settings == {"penetration": 0.5}


def _unknown(unread: str, clause: str, stands_alone: bool) -> RulesError:
    """Quote words that are in no entry, and offer the entry that is nearest to them."""
    message = f"unknown rule {quote(unread)}" + ("" if unread == clause else f" in {quote(clause)}")
    keys = {key(WORD.findall(typed)) for typed in (unread, clause)}
    for spellings, advice in UNCLEAR.items():
        if keys & {key(each.split()) for each in spellings.split("; ")}:
            return RulesError(f"{message}: {advice}")
    known = {
        *WORDS,
        *(["#%"] if unread.isdigit() else []),
        *(each.spelling for each in meanings().values() if each.kind != "number"),
    }
    hints = sorted(
        (-_likeness(typed, spelling), spelling)
        for typed in {(unread if stands_alone else clause)[:80], clause[:80]}
        for spelling in (_with_numbers(each, typed) for each in known)
    )
    for unlikeness, spelling in hints:
        if unlikeness < -0.6 and _entry(spelling, slice(None), clause=0):
            message += f": the nearest entry is {spelling!r}"
            break
    return RulesError(f"{message} (blackjack rules lists them all)")


def _likeness(typed: str, spelling: str) -> float:
    """Say how alike two texts are. They are unlike if one has a word that the other lacks."""
    mine, its = typed.lower().split(), spelling.lower().split()
    # A hint may also add the subject that rule 3 asks for.
    for words, others in [(set(mine), its), (set(its) - {"dealer", "dealt"}, mine)]:
        for word in words - _SLIGHT:
            # A number has to be the same, a token nearly so, and a word may be a little misspelt.
            cutoff = 0.75 if word.isalpha() else 0.65 if word[0].isalpha() else 0.8
            if not get_close_matches(word, [w for w in others if w[0] == word[0]], cutoff=cutoff):
                return 0
    return SequenceMatcher(None, typed.lower(), spelling.lower()).ratio()


def _merged(found: list[_Entry]) -> Settings:
    fields: Settings = {}
    set_by: dict[str, _Entry] = {}
    for entry in found:
        for field, value in entry.settings.items():
            if fields.setdefault(field, value) != value:
                raise _contradiction(set_by[field], entry)
            set_by[field] = entry
    for entry in found:  # The one phrase that sets nothing says that the dealer is an ordinary one.
        if not entry.settings and "17" not in fields.get("dealer", "s17"):
            raise _contradiction(entry, set_by["dealer"])
    return fields


def _contradiction(first: _Entry, second: _Entry) -> RulesError:
    return RulesError(
        f"the rules {quote(first.typed)} and {quote(second.typed)} contradict each other: keep one"
    )
