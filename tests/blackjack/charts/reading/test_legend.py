"""A legend is honoured, noted or refused, whatever stands between the cells."""

import json

import pytest

from blackjack import Chart, ChartError
from tests.blackjack.charts.reading.written import SPELLED, grid, text, turned, unquoted
from tests.strategies import PUBLISHED_CHART

any_separator = pytest.mark.parametrize("separator", [",", " ", "\t"])


def lines(**codes):
    return grid("{n}", "A{x}", "{t}{t}", codes=codes)


def read(legend, separator=",", **codes):
    """Read the published chart in these codes. A "~" in its legend is the separator."""
    return Chart.from_csv(text(lines(**codes), separator) + legend.replace("~", separator))


@any_separator
@pytest.mark.parametrize(
    "legend",
    [
        "B = double or stand",
        "B~double or stand",
        "Key: B = double or stand",
        "H - hit  B - double or stand",
        "Key: " + ", ".join(f"{c} = {w}" for c, w in SPELLED.items()) + ". b: Double/Stand.",
        "Dh = double if allowed, otherwise hit; " * 6 + "B = double or stand",
    ],
    ids=range(6),
)
def test_a_legend_gives_a_private_code_its_meaning(legend, separator):
    assert read(legend, separator, Ds="B") == PUBLISHED_CHART


@any_separator
@pytest.mark.parametrize("entry", [["R = surrender or stand"], ["R", "surrender or stand"]])
@pytest.mark.parametrize("place", ["above", "below", "beside"])
def test_a_legend_overrules_the_usual_fallback(place, entry, separator):
    head, first, *rest = lines(Rh="R")
    rows = {
        "above": [entry, head, first, *rest],
        "below": [head, first, *rest, entry],
        "beside": [head, [*first, "", *entry], *rest],
    }[place]
    assert Chart.from_csv(unquoted(rows, separator)).rows["hard 16"][-3:] == ("Rs",) * 3


def test_digits_are_explained_in_a_chart_set_apart_by_spaces():
    numbers = {code: str(n) for n, code in enumerate(SPELLED)}
    legend = "".join(f"{numbers[code]} = {words}\n" for code, words in SPELLED.items())
    assert Chart.from_csv(legend + text(lines(**numbers), " ")) == PUBLISHED_CHART


@any_separator
@pytest.mark.parametrize("heading", ["Late surrender", "Surrender"])
def test_a_heading_that_starts_with_a_short_word_is_no_entry(heading, separator):
    answers = [[hand, *"N" * 7, *cells] for hand, cells in [("15", "NYY"), ("16", "YYY")]]
    content = unquoted([*lines(Rh="H"), [heading], *answers], separator)
    assert Chart.from_csv(content) == PUBLISHED_CHART


def test_a_dash_in_a_row_of_cells_starts_no_entry():
    rows = [row for row in lines(H="Hit") if row[0] != "88"]
    chart = Chart.from_csv(text([*rows, ["88", *"P" * 7, "Hit", "-", "Split"]], " "))
    assert chart.rows["hard 8"] == ("H",) * 10


@any_separator
@pytest.mark.parametrize(
    "legend",
    [
        "H = hit\nh = surrender or hit",
        "h = surrender or hit",
        "H = hit, h = give up",
        "H~hit\nh~give up",
        "A small h is for surrender",
    ],
)
def test_codes_that_differ_only_in_case_are_refused_by_name(legend, separator):
    with pytest.raises(ChartError, match="'H' and 'h'"):
        read(legend, separator, Rh="h")


def test_mixed_case_with_no_legend_is_one_code_and_gets_a_note():
    chart = read("", Rh="h")
    assert chart.rows["hard 16"][-1] == "H"
    assert "the cells 'H' and 'h' are read as the same code" in chart.notes


@any_separator
@pytest.mark.parametrize(
    "line", ["P = pass", "S = stand; P = pass", "P~pass", "Pass (P)", "P means pass", "P=S"]
)
def test_an_unread_line_about_a_code_in_use_is_quoted(line, separator):
    chart = read(line, separator)
    assert chart == PUBLISHED_CHART
    assert repr(line.replace("~", " ")) in " ".join(chart.notes)


def test_an_unread_line_is_quoted_in_any_layout():
    rows = {hand: cells for hand, *cells in lines()[1:]}
    head, first, *rest = turned(lines())
    for content in [
        json.dumps({"legend": "P = pass", "rows": rows}),
        "// P = pass\n" + json.dumps(rows),
        text([head, [*first, "", "P = pass"], *rest]),
    ]:
        assert "P = pass" in " ".join(Chart.from_csv(content).notes)


def test_the_error_for_an_unknown_code_quotes_its_line():
    with pytest.raises(ChartError, match=r"unknown code 'B'.*'B = doblar o plantarse'"):
        read("B = doblar o plantarse", Ds="B")


def test_a_line_about_a_code_that_is_unused_or_given_by_the_caller_needs_no_note():
    assert read("Q = quit\nThe dealer's rules vary").notes == read("").notes
    chart = Chart.from_csv(text(lines(Ds="B")) + "B = doblar", codes={"B": "Ds"})
    assert chart.notes == read("").notes


def test_the_legends_of_two_files_must_agree(tmp_path):
    (tmp_path / "chart.csv").write_text(text(lines(Ds="B")) + "B = double")
    (tmp_path / "key.txt").write_text("B = double or stand")
    assert Chart.read(tmp_path) == PUBLISHED_CHART
    (tmp_path / "notes.txt").write_text("B = double or hit")
    with pytest.raises(ChartError, match="'B' two meanings"):
        Chart.read(tmp_path)


def markdown(rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("first_column", [1, 8], ids=["every upcard", "9 to ace"])
@pytest.mark.parametrize(
    "glossary",
    [
        "- **Double down:** twice the stake, for one more card.",
        "- **Surrender:** give up half the stake.",
        "* __Split:__ make two hands",
    ],
)
def test_a_glossary_does_not_disturb_blank_cells(glossary, first_column, place):
    rows = lines()
    surrenders = [
        [label, *("R" if cell[0] == "R" else "" for cell in cells)]
        for label, *cells in rows
        if any(cell[0] == "R" for cell in cells)
    ]
    parts = [
        markdown(lines(Rh="H", Rs="S", Rp="P")),
        "## Surrender\n",
        markdown([row[0], *row[first_column:]] for row in [rows[0], *surrenders]),
    ]
    parts.insert(place, glossary + "\n")
    assert Chart.from_csv("\n".join(parts)) == PUBLISHED_CHART


def test_a_whole_glossary_may_stand_above_headed_sections():
    header, *rows = lines(Rh="H", Rs="S", Rp="P")
    surrenders = [
        [label, *("R" if cell[0] == "R" else "" for cell in cells)]
        for label, *cells in lines()
        if any(cell[0] == "R" for cell in cells)
    ]
    sections = {
        "Hard totals": rows[:17],
        "Soft totals": rows[17:25],
        "Pairs": rows[25:],
        "Surrender": surrenders,
    }
    content = "- **Hit:** take a card.\n- **Double down:** twice the stake.\n"
    content += "- **Surrender:** give up half the stake.\n"
    for title, section in sections.items():
        content += f"\n## {title}\n\n{markdown([header, *section])}"
    assert Chart.from_csv(content) == PUBLISHED_CHART


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_underscores_in_a_cell_are_spaces(case):
    words = {
        "Dh": "double_else_hit",
        "Ds": "double_if_allowed_or_stand",
        "Rp": "surrender_or_split",
    }
    assert read("", **{code: case(cell) for code, cell in words.items()}) == PUBLISHED_CHART
