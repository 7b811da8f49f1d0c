"""Classifying tidied text as an upcard, a hand or a heading, in their many spellings."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from blackjack.card_values import ACE, RANK_POINTS, TEN
from blackjack.charts.cells import Row

MANY = 5  # A row with this many codes, hands or upcards is no title or caption.
LONGEST = 200  # A hand, an upcard or an action is looked for in this many characters of a cell.
MAX_WORDS, MAX_LABEL = 12, 100  # The most words and characters expected in a label.

_PLAIN = str.maketrans("‐‑‒–—−’‘“”", "------''\"\"", "\ufeff\u200b\u200e\u200f\x1a")
_WRAPPED = re.compile(r"""=?(["'`]|\*{1,2}|_{1,2}) ?(.+?) ?\1""")
_NAMES = {rank.name: rank.symbol.lower() for rank in RANK_POINTS} | {"deuce": "2", "face": "k"}
_NAME = re.compile(rf"(?<![a-z])({'|'.join(_NAMES)})(e?s)?(?![a-z])")
_CARDS = {"a": ACE, **{str(n): n for n in range(2, 11)}, **dict.fromkeys("tjqk", TEN)}
_UPCARDS = _CARDS | {"1": ACE, "11": ACE, "x": TEN}
_CARD = "(10|[2-9atjqk])"

_KINDS = {
    **dict.fromkeys(["hard", "h", "n"], "hard"),
    **dict.fromkeys(["soft", "s"], "soft"),
    **dict.fromkeys(["pairs", "pair", "splitting", "splits", "split", "sp", "p"], "pair"),
    **dict.fromkeys(["surrenders", "surrender", "sur", "sr", "r"], "surrender"),
    **dict.fromkeys(["doubling", "doubles", "double", "d"], "double"),
}
OVERLAYS = ("surrender", "double")
_STEMS = {"pair": "pair", "split": "pair", "doubl": "double"} | {
    kind: kind for kind in ("hard", "soft", "surrender")
}
_A_RULE = re.compile(r"soft 17(?![-\d])|\b(hits?|stands?|always|never|no|not|after)\b")
_KIND_FIRST = re.compile(
    f"({'|'.join(word for word, kind in _KINDS.items() if kind in ('hard', 'soft', 'pair'))})"
    r"[ -]?([\datjqk](?![b-il-pru-z]).*)"
)
_FILLER = re.compile(
    r"\b(totals?|hands?|players?|your|you|have|of|table|strategy|chart|late|early|down|"
    r"dealers?|up|upcards?|cards?|shows|showing|against|versus|vs|v|values?|basic|decisions?|section)\b|'s\b"
)
_OR_MORE = r"\s*(\+|(or|and|&) (more|up|higher|above|over|greater))$|^(>=|≥)\s*"
_OR_LESS = r"\s*(-|(or|and|&) (less|under|lower|below|fewer))$|^(<=|≤|up to)\s*"
_LIMITS = {"hard": (4, 21), "soft": (13, 21), "pair": (2, 10)}


class Label(NamedTuple):
    """The rows that a label stands for. A hand with no decision, such as "BJ", has no rows."""

    rows: tuple[Row, ...]
    overlay: str = ""  # "surrender" or "double", if the row only says whether to do that.


class Record(NamedTuple):
    """One cell of a chart: a hand, an upcard and an action. Every layout is read into these."""

    label: str
    section: str
    upcard: int  # If there is no header, this is -1 for the first column, -2 for the next, etc.
    cell: str
    # A weak record's row may be only a caption, so it counts only if no other row gives the hand.
    weak: bool = False


class Unread(NamedTuple):
    """A line that looks like strategy, and is not read."""

    quoted: str
    says_to_surrender: bool


class Tidy(str):
    """A tidied cell that remembers how it was written."""

    typed = ""  # As it stands in the file, so that a message can quote it.
    cased = ""  # Tidied, but at its full length and in its own case.


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """A cell in lower case and single spaces, without quotes, emphasis or a closing full stop."""
    # Normalising is slow on a long run of accents, so it is given only the start of each word.
    words = [unicodedata.normalize("NFKC", word[:LONGEST]) for word in cell.split()]
    plain = " ".join(" ".join(words).translate(_PLAIN).split())
    plain = wrapped[2] if (wrapped := _WRAPPED.fullmatch(plain)) else plain
    plain = re.sub(r"^(\d+)[.]0+$", r"\1", plain.strip(' ".') or plain.strip(' "'))
    tidied = Tidy(plain[:LONGEST].lower().rstrip())
    tidied.typed, tidied.cased = cell.strip(), plain
    return tidied


def typed(cell: str) -> str:
    """Return a tidied cell as it stands in the file."""
    return cell.typed if isinstance(cell, Tidy) else cell


def cased(cell: str) -> str:
    """Return a tidied cell at its full length, and in the case in which it was typed."""
    return cell.cased if isinstance(cell, Tidy) else cell


@lru_cache(maxsize=4096)
def is_hand(text: str) -> bool:
    """Whether the text is a hand's label in some section."""
    return any(label_of(text, section) for section in ("", "pair", "hard"))


def _as_symbols(text: str) -> str:
    """Replace the names of ranks with their symbols, so that "eights" becomes "8s".

    Each word for a range becomes "to".
    """
    spaced = re.sub(r"\b(thru|through)\b", "to", text.replace("_", " "))
    return _NAME.sub(lambda name: _NAMES[name[1]] + ("s" if name[2] else ""), spaced)


@lru_cache(maxsize=4096)
def upcards_of(cell: str) -> tuple[int, ...]:
    """Return the upcards that a heading stands for. The tuple is empty if it names none."""
    if len(cell) > MAX_LABEL:
        return ()
    cell = re.sub(r"^(dealer|up|card|vs|v|d|x)+(?=\d|[atjqk]$|ace|ten)", "", cell)
    cell = _FILLER.sub(" ", _as_symbols(cell))
    cell = re.sub(r"[♠♥♦♣\ufe0e\ufe0f.:=]|(?<=10)\+|(?<=\w)s\b", "", cell).strip(" -")
    words = re.findall(r"\d+|[a-z]|\S", re.sub(r"\bor\b|[/,&()]", " ", cell.replace(" to ", "-")))
    values = [_UPCARDS.get(word, 0) for word in words if word != "-"]
    if not values or not all(values):
        return ()
    if len(set(values)) == 1:  # Such as "10/J/Q/K" or "A (11)".
        return (values[0],) if len(set(words) - {"-"}) == len(values) else ()
    if len(words) == 3 and words[1] == "-" and values[0] != ACE:
        last = 11 if values[1] == ACE else values[1]
        return tuple(_UPCARDS[str(n)] for n in range(values[0], last + 1))
    return ()


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> str:
    """Return the section that a cell such as "Soft totals" names, or "" if it says any more."""
    words = re.findall(r"[^\W_]+", _FILLER.sub(" ", re.sub(r"\(.*", "", cell.replace("_", " "))))
    kinds = {_KINDS.get(word) if len(word) > 3 else None for word in words}
    return (kinds.pop() or "") if len(kinds) == 1 else ""


@lru_cache(maxsize=4096)
def section_of(cell: str) -> str:
    """Return the section that a heading such as "When to split" announces, or "".

    A table rule, such as "Dealer hits soft 17", announces no section.
    """
    if cell in ("total", "totals"):
        return "hard"
    for part in (re.sub(r"\(.*", "", cell), re.split(r"[(:,/\\]| - ", cell)[0]):
        kinds = {kind for stem, kind in _STEMS.items() if stem in part}
        if len(kinds) == 1 and len(part.split()) <= 7 and not _A_RULE.search(part):
            return kinds.pop()
    return ""


@lru_cache(maxsize=4096)
def label_of(text: str, section: str = "", pairs_by_total: bool = False) -> Label | None:
    """Read a hand's label, or return None. `section` says what kind of hand a bare number is."""
    if len(text) > MAX_LABEL:
        return None
    text = " ".join(re.sub(r"[()\[\]:]", " ", _as_symbols(text)).split())
    if re.fullmatch(r"((hard|soft) )?(bj|black ?jack|natural|bust(ed)?)", text):
        return Label(())
    overlay = section if section in OVERLAYS else ""
    kind = "" if overlay else section
    if (prefix := re.match(r"([a-z]+)[ -]?", text)) and _KINDS.get(prefix[1]) in OVERLAYS:
        overlay, text = _KINDS[prefix[1]], text[prefix.end() :]
    rows = _span(text, kind, pairs_by_total)
    return None if rows is None else Label(rows, overlay)


def _span(text: str, kind: str, by_total: bool) -> tuple[Row, ...] | None:
    """Read one hand, an open range such as "17+", a range such as "5-8", or a list of hands."""
    if row := _hand(text, kind, by_total):
        return (row,)
    for pattern, upward, step in [
        (_OR_MORE, True, 0),
        (_OR_LESS, False, 0),
        (r"^(>|over )\s*", True, 1),
        (r"^(<|under |less than )\s*", False, 1),
    ]:
        rest, found = re.subn(pattern, "", re.sub(r"^(hard|soft) (?=[<>≤≥])", "", text), count=1)
        named = text[:4] if text[:4] in _LIMITS else kind
        if found and (row := _hand(rest, named, by_total)):
            low, high = _LIMITS[row.kind]
            numbers = range(row[1] + step, high + 1) if upward else range(low, row[1] + 1 - step)
            return tuple(Row(row.kind, number) for number in numbers)
    joints = re.finditer(r" ?(-|\.\.|\bto\b|/|&|\band\b|\bor\b|,| ) ?", text)
    for joint in islice(joints, MAX_WORDS):
        first = _hand(text[: joint.start()], kind, by_total)
        second = first and _hand(text[joint.end() :], first.kind, by_total)
        if first and second and first.kind == second.kind:
            low, high = sorted((first.number, second.number))
            if joint[1] in ("-", "..", "to") or high - low == 1 or first.kind != "hard":
                step = 1 if joint[1] in ("-", "..", "to") else max(1, high - low)
                return tuple(Row(first.kind, number) for number in range(low, high + 1, step))
    return None


def _hand(text: str, kind: str, by_total: bool) -> Row | None:
    text = re.sub(r"(?<=\w)'s\b", "s", text)
    text = " ".join(_FILLER.sub(" ", text).split())
    if named := _KIND_FIRST.fullmatch(text):
        kind, text = _KINDS[named[1]], named[2]
        if named[1] == "s" and (not text.isdecimal() or int(text) <= 11):
            kind = "pair"  # No soft total is this low, so here "s" is for "split".
    elif named := re.fullmatch(r"(.+?) ?(hard|soft|pair)|(1[2-9]|2[01])(s)|(\d+)(h)", text):
        text, suffix = (group for group in named.groups() if group)
        kind = _KINDS[suffix]

    text = "aa" if re.fullmatch(r"1111|(11?) ?\W ?\1", text) else re.sub("^1, ?", "a", text)
    if two := re.fullmatch(rf"{_CARD} ?(?:[^\w ]|and)? ?{_CARD}", text):
        low, high = sorted(_CARDS[card] for card in two.groups())
        if low == high and not (text == "22" and (kind == "hard" or by_total)):
            return Row("pair", low)
        if low == ACE:
            return Row("soft", 11 + high)
    if plural := re.fullmatch(rf"{_CARD}s", text):
        return Row("pair", _CARDS[plural[1]])
    if total := re.fullmatch(r"a(1[2-9]|2[01])", text):
        return Row("soft", int(total[1]))
    if kind == "pair" and by_total and re.fullmatch("[12]?[02468]", text):
        number = int(text) // 2
        return Row("pair", ACE if number == 11 else number) if 1 <= number <= 11 else None
    if kind == "pair":
        return Row("pair", _UPCARDS[text]) if text in _UPCARDS else None
    if kind == "soft" and text in _CARDS:
        return Row("soft", 11 + _CARDS[text])
    if re.fullmatch("[0-9]{1,2}", text) and 2 <= int(text) <= (31 if kind else 21):
        return Row("soft" if kind == "soft" else "hard", int(text))
    return None
