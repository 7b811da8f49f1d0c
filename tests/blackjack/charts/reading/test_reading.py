"""The published chart, written out in many layouts, must always read back as itself."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Chart, ChartError
from tests.blackjack.charts.reading.written import (
    HARD,
    NO_SURRENDER,
    PAIRS,
    PLAIN,
    ROWS,
    SHORT,
    SOFT,
    SPELLED,
    SURRENDERS,
    UPCARDS,
    WORDS,
    grid,
    sections,
    text,
    turned,
    unquoted,
)
from tests.strategies import PUBLISHED_CHART


def yes_no():
    """Pairs and surrender as rows of Y and N over the totals."""
    lines = grid("hard{n}", "soft{n}", "split{n}", codes={"Rh": "H", "Rs": "S"})[:27]
    for kind, n, cells in ROWS:
        if kind == "pair":
            lines.append([f"split{n}", *("NY"["p" in cell.lower()] for cell in cells)])
        if any(cell[0] == "R" for cell in cells):
            label = f"surrender {n},{n}" if kind == "pair" else f"surrender{n}"
            lines.append([label, *("NY"[cell[0] == "R"] for cell in cells)])
    return lines


LAYOUTS = {
    **{f"separator {s!r}": text(PLAIN, s) for s in ";\t|:"},
    **{f"line end {end!r}": text(PLAIN, end=end) for end in ["\r", "\r\n", "\r\r\n"]},
    "aligned in spaces": "\n".join("".join(cell.ljust(9) for cell in line) for line in PLAIN),
    "spaces, long corner": "Player hand " + unquoted(SHORT, " ")[5:] + "\nH = hit, S = stand",
    "markdown": "# My chart\n" + "\n|---|\n".join(f"| {' | '.join(line)} |" for line in PLAIN),
    "upper case": text(PLAIN).upper(),
    "short labels": text(SHORT),
    "labels with commas": text(grid("{n}", "A, {x}", "{n}, {n}")),
    "commas unquoted": unquoted(grid("H{n}", "A,{x}", "P{n},{n}")),
    "bare pairs unquoted": unquoted(grid("{n}", "A,{x}", "{n},{n}")),
    "letter prefixes": text(grid("H{n}", "S{n}", "P{t}")),
    "s for split": text(grid("n{n}", "a{n}", "s{e}")[1:]).lower(),
    "dashes": text(grid("Hard_{n}", "A-{x}", "{n}-{n}")),
    "suffixes": text(grid("{n} hard", "{n} (soft)", "Pair of {n}'s")),
    "kind in its own column": unquoted(
        [["type,total", *UPCARDS], *grid("hard,{n}", "soft,{n}", "pair,{n}")[1:]]
    ),
    "numbered rows": text([[n or "", *line] for n, line in enumerate(SHORT)]),
    "labels last": text([[*line[1:], line[0]] for line in PLAIN]),
    "no corner": text([UPCARDS, *SHORT[1:]]),
    "margins": text([["", "", line[0], "", *line[1:], "", "a remark"] for line in PLAIN]),
    "word upcards": text(grid(upcards=WORDS)),
    "dealer upcards": text(grid(upcards=[f"Dealer {up}" for up in UPCARDS])),
    "numeric upcards": text(grid(upcards=[f"{n}.0" for n in range(2, 12)])),
    "joined tens": text(grid(upcards=[*UPCARDS[:8], "10/J/Q/K", "A (11)"])),
    "ace first": text([[line[0], line[10], *line[1:10]] for line in grid(upcards=[*"23456789T1"])]),
    "reversed": text([[line[0], *line[:0:-1]] for line in [PLAIN[0], *PLAIN[:0:-1]]]),
    "court columns": text(
        [[*PLAIN[0], "J", "Q", "K"], *([*line, *[line[9]] * 3] for line in PLAIN[1:])]
    ),
    "words for actions": text(grid(codes=SPELLED)),
    "other codes": text(grid(codes={"Dh": "DD", "Ds": "D/S", "P": "SP", "Rh": "Sr", "Rs": "Us"})),
    "bare codes": text(grid(codes={"Dh": "D", "Ds": "D", "Rh": "R", "Rs": "R"})),
    "titles": 'sep=,\n"My 6" chart\nH17\nDealer hits soft 17,,\n,Dealer shows\n'
    + text(SHORT)
    + "\n,,,\n4-8 decks, 3 to 2\nH,Hit,S,Stand,D,Double,P,Split,R,Surrender\nS17,,,\n",
    "legend": text(grid(codes={"Ds": "B", "Rh": "X"})) + "B = double or stand; X: surrender\n",
    "sections": text([*HARD, [], *SOFT, [], *PAIRS]),
    "section rows": text([PLAIN[0], ["HARD"], *HARD[1:], ["Soft hands"], *SOFT[1:], ["Pairs:"]])
    + text(PAIRS[1:]),
    "side by side": text(
        [*h, "", *s, "", *p]
        for h, s, p in zip(HARD, SOFT + [[""] * 11] * 8, PAIRS + [[""] * 11] * 7, strict=True)
    ),
    "upcards as rows": text([["A title"], *turned(PLAIN), ["A caption"]]),
    "short labels as columns": text(turned(SHORT), ";"),
    "sections as columns": text([*turned(HARD), [], *turned(SOFT), [], *turned(PAIRS)]),
    "yes and no": text(yes_no()),
    "yes and no as columns": text(turned(yes_no())),
    "ranges": text(
        [
            SHORT[0],
            ["8 or less", *("H" * 10)],
            *SHORT[6:10],
            ["13–14", *SHORT[10][1:]],
            *SHORT[12:15],
            ["18+", *("S" * 10)],
            ["A,2-A,3", *SHORT[18][1:]],
            *SHORT[20:],
        ]
    ),
    **{f"separator {s}": unquoted(PLAIN, s) for s in "~^&"},
    **{
        f"caption {caption}": f"{caption}\n{text(SHORT)}{caption}\n"
        for caption in [
            "Surrender: late",
            "Double: any two cards",
            "Split,3 times",
            "Soft 17,Hit",
            "H17,DAS",
            "Decks,4,6,8",
            "Hard",
            "Hit,Stand,Double,Split,Surrender",
        ]
    },
    **{
        f"heading {titles[1]}": text(line for part in sections(titles) for line in part)
        for titles in [
            ("HardTotals", "SoftTotals", "When to split"),
            ("Hard 4-20", "Soft 12-20", "Pairs 2-A"),
            ("Table A: Hard", "Table B: Soft", "Table C: Pairs (same value)"),
        ]
    },
    "aces as numbers": text(grid("{n}", "1,{x}", "{e},{e}")),
    "kind last": unquoted(
        [
            [*line, kind]
            for line, kind in zip(
                grid("{n}", "{n}", "{n}"), ["type", *(kind for kind, _, _ in ROWS)], strict=True
            )
        ]
    ),
    "x in the corner": text([["X", *UPCARDS], *SHORT[1:]]),
    "starred codes": text(grid(codes={"Rh": "H*", "Ds": "**Ds**"})) + "H* = surrender or hit",
    "upcards in a comment": "# A 2 3 4 5 6 7 8 9 10\n"
    + text([line[0], line[10], *line[1:10]] for line in PLAIN[1:]),
    "one header for two tables": text(
        [*left, "", *right]
        for left, right in zip(SHORT[:26], [[]] + SHORT[26:] + [[]] * 15, strict=True)
    ),
    "a short surrender section": text([*NO_SURRENDER, *SURRENDERS]),
    "a short surrender section as columns": text([*turned(NO_SURRENDER), *turned(SURRENDERS)]),
    "a row for each cell": text(
        [["hand", "upcard", "action"]]
        + [[line[0], *cell] for line in PLAIN[1:] for cell in zip(UPCARDS, line[1:], strict=True)]
    ),
    "rows with no decision": text([*SHORT, *([n, *"S" * 10] for n in ("21", "A10", "BJ"))]),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_reads_as_the_same_chart(name):
    assert Chart.from_csv(LAYOUTS[name]).rows == PUBLISHED_CHART.rows


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_any_encoding_is_read(tmp_path, encoding):
    path = tmp_path / "chart.txt"
    path.write_bytes(("Stratégie\n" + text(PLAIN, "\t")).encode(encoding))
    assert Chart.read(path) == PUBLISHED_CHART


@pytest.mark.parametrize("tick", "✓✔")
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tick_means_yes(tick, separator, encoding):
    ticked = text(yes_no()).replace(",Y", f",{tick}").replace(",", separator)
    assert Chart.from_csv(ticked) == Chart.from_csv(ticked.encode(encoding)) == PUBLISHED_CHART


def test_silence_gets_the_usual_reading_and_a_note():
    lines = grid(codes={"Dh": "D", "Ds": "D", "Rh": "R"})
    chart = Chart.from_csv(text(lines[6:14] + lines[19:25]))
    assert chart.rows["hard 8"] == chart.rows["soft 12"] == ("H",) * 10
    assert chart.rows["hard 17"] == chart.rows["soft 19"] == ("S",) * 10
    assert chart.rows["pair 8"] == chart.rows["hard 16"] == PUBLISHED_CHART.rows["hard 16"]
    for part in ["no header", "hard 8 has", "soft 19 has", "pair 8 has", "double on soft 18"]:
        assert any(part in note for note in chart.notes)


def without(*hands):
    return [line for line in SHORT if line[0] not in hands]


def with_cell(hand, upcard, cell):
    place = 1 + UPCARDS.index(upcard)
    row = next(line for line in SHORT if line[0] == hand)
    return text([*without(hand), [*row[:place], cell, *row[place + 1 :]]])


@pytest.mark.parametrize("line", ["", "Always split aces and eights"])
@pytest.mark.parametrize(("hand", "row"), [("AA", "pair A"), ("88", "pair 8")])
def test_a_chart_that_splits_must_have_rows_for_aces_and_eights(hand, row, line):
    with pytest.raises(ChartError, match=f"'{row}' is missing: add a row {hand}"):
        Chart.from_csv(text(without(hand)) + line)


def test_pairs_that_are_never_split_may_be_left_out():
    assert Chart.from_csv(text(without("55", "TT"))) == PUBLISHED_CHART


@pytest.mark.parametrize(
    ("content", "row"),
    [
        (text(without("8")), "hard 8"),
        (text(without("A9")), "soft 20"),
        (text(without("55")), "pair 5"),
        (with_cell("A7", "3", "D"), "soft 18"),
    ],
    ids=range(4),
)
def test_a_gap_is_not_filled_beside_a_line_of_strategy_that_is_not_read(content, row):
    assert Chart.from_csv(content) == PUBLISHED_CHART
    with pytest.raises(ChartError, match=f"'Double 8 against a 6' looks like strategy.*'{row}'"):
        Chart.from_csv(content + "Double 8 against a 6")


def test_a_bare_surrender_on_eights_falls_back_to_a_split():
    assert Chart.from_csv(with_cell("88", "A", "R")) == PUBLISHED_CHART


@pytest.mark.parametrize(
    ("hand", "upcard", "cell"),
    [("12", "6", "D"), ("66", "6", "D"), ("77", "10", "R"), ("16", "2", "R"), ("A7", "A", "R")],
)
def test_a_second_choice_on_which_charts_differ_must_be_written(hand, upcard, cell):
    with pytest.raises(ChartError, match=f"column '{upcard}' does not say.*write {cell}h"):
        Chart.from_csv(with_cell(hand, upcard, cell))


def test_an_order_of_upcards_that_the_plays_do_not_show_needs_a_header():
    ten_down_to_two_then_ace = [[line[0], *line[9:0:-1], line[10]] for line in SHORT[1:]]
    with pytest.raises(ChartError, match=r"row '4' has no header.*add a header"):
        Chart.from_csv(text(ten_down_to_two_then_ace))


def test_a_conditional_split_falls_back_on_its_total():
    lines = [line for line in SHORT if line[0] != "66"] + [["66", *["Y/N"] * 5, *"NNNNN"]]
    assert Chart.from_csv(text(lines)).rows["pair 6"][:6] == ("Ph", "Ph", "Ps", "Ps", "Ps", "H")


@pytest.mark.parametrize("separator", ", \t")
@pytest.mark.parametrize("word", ["thru", "through", "to", "THRU"])
def test_a_range_may_be_written_in_words(word, separator):
    ranges = [[f"5 {word} 8", *"H" * 10], [f"A2 {word} A3", *SHORT[18][1:]]]
    chart = Chart.from_csv(unquoted([*SHORT[:2], *ranges, *SHORT[6:18], *SHORT[20:]], separator))
    assert chart == PUBLISHED_CHART
    assert chart.notes == ("soft 12 has no row, so it hits",)


@pytest.mark.parametrize("separator", ", \t")
@pytest.mark.parametrize("space", ["", " "])
@pytest.mark.parametrize("mark", ["*", "**", "†", "¹", "ᵃ", "[1]"])
@pytest.mark.parametrize("column", [1, 10])
def test_the_error_for_a_footnote_names_its_mark(column, mark, space, separator):
    aces = ["AA", *"P" * 10]
    aces[column] += space + mark
    content = unquoted([*SHORT[:-1], aces, [f"{mark} Only at some tables"]], separator)
    message = f"(pair A), column '{UPCARDS[column - 1]}' has the footnote mark '{mark}'"
    with pytest.raises(ChartError, match=re.escape(message) + ".*such as Ph"):
        Chart.from_csv(content)


def test_private_codes_must_be_supplied():
    private = text(grid(codes={"Ds": "B"}))
    with pytest.raises(ChartError, match=r"'soft 18', column '2'.*'B'"):
        Chart.from_csv(private)
    assert Chart.from_csv(private, codes={"B": "Ds"}) == PUBLISHED_CHART
    with pytest.raises(ChartError, match="'maybe'"):
        Chart.from_csv(private, codes={"B": "maybe"})


def with_16(*cells):
    return text([["hard 16", *cells] if line[0] == "hard 16" else line for line in PLAIN])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (with_16(*"SSSSSHHH", "", "H"), "'hard 16', column '10' is empty"),
        (with_16(*"SSSSSHHHH"), "'hard 16', column 'A' is empty"),
        (with_16(*"SSSSSHHHHHH"), "'hard 16' has more cells"),
        (with_16(*"SSSSSHHH?H"), "'hard 16', column '10' has the unknown code"),
        (with_16(*"SSSSSHHHPH"), "'hard 16', column '10' cannot hold"),
        (with_16(*"SSSSSHHHYH"), "'hard 16', column '10' cannot hold"),
        (with_16(), "'hard 16', column '2'"),
        (text([*PLAIN, ["16", *"H" * 10]]), r"hard 16\), column '2' is given twice"),
        (text([line for line in PLAIN if line[0] != "soft 15"]), "'soft 15', column '2'"),
        (text([*PLAIN[:-1], ["pair A"]]), "'pair A', column '2'"),
        (text([*PLAIN, ["mystery", *"H" * 10]]), "'mystery'"),
        (text([line[:-1] for line in PLAIN]), "no column 'A'"),
        (text([[*line, line[1].replace("2", "K")] for line in PLAIN]), "column '10' is given"),
        (text([*PLAIN, ["surrender 16", *"N" * 10]]), "'hard 16', column '9'"),
        (text(grid(upcards="b c d e f g i l m o".split())), "cannot read the upcards"),  # noqa: SIM905
        (text(grid(codes={"S": "St", "P": "S", "Rp": "R"})), "could mean split"),
        (text(grid(codes={"S": "St", "Rh": "S"})), "could mean split or surrender"),
        # No known code splits in these, which is no reason to doubt what S means.
        (text(yes_no()).replace(",Y", ",oui"), "unknown code 'OUI'"),
        (text(yes_no()).replace(",Y", ",Y*"), r"footnote mark '\*'"),
        (text(grid(codes={"Rh": "H*"})), r"footnote mark '\*'"),
        (text(grid(codes={"H": "not hit"})), "unknown code"),
        (text(grid(codes={"Dh": "D", "Ds": "d"})) + "D = double or hit\nd = double/stand", "two"),
        (text([*NO_SURRENDER, *SURRENDERS]).replace("SUR", "X"), "unknown code 'X'"),
        (text([*NO_SURRENDER, *SURRENDERS, ["sixteen", "", "SUR"]]), "'sixteen'"),
        (unquoted([*NO_SURRENDER, *SURRENDERS], " "), "spaces do not show"),
        (text([*PLAIN[:-1], ["both aces", *["teilen"] * 10]]), "'both aces'"),
        (text([*PLAIN[:-1], ["Aces", "Split"]]), "is empty"),
        ("hand c1 c2 c3 c4 c5 c6 c7 c8 c9 c10\n" + unquoted(SHORT[1:], " "), "read the upcards"),
        (text(PLAIN * 30), "1,000"),
        (LAYOUTS["upcards as rows"].replace("\n5,", "\n5,H,"), "'5' has more cells"),
        (LAYOUTS["side by side"].replace("\n5,", "\n5,H,"), "'5' has more cells"),
        (LAYOUTS["upcards as rows"].replace(",soft 12", "\n1"), "one row for each upcard"),
        ("", "no chart"),
        (b"PK\x03\x04", "export"),
        (text(PLAIN) + "\n" * 1_000_000, "1 MB"),
    ],
    ids=lambda value: value[-12:] if isinstance(value, str) else "bytes",
)
def test_a_gap_an_unknown_code_or_a_conflict_is_named(content, message):
    with pytest.raises(ChartError, match=message):
        Chart.from_csv(content)


@pytest.mark.slow
@given(st.sampled_from(sorted(LAYOUTS)), st.data())
def test_a_mangled_file_gives_a_chart_or_a_printable_error(name, data):
    content = LAYOUTS[name]
    start = data.draw(st.integers(0, len(content)))
    junk = data.draw(st.text(',;"\n\0\x1b-+²٣ A19HPs=', max_size=6))
    try:
        shown = " ".join(Chart.from_csv(content[:start] + junk + content[start + 3 :]).notes)
    except ChartError as error:
        shown = str(error)
    assert shown.isprintable()
