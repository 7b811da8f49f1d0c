"""Lists, JSON, several files and prose; and random charts in random mixes of every layout."""

import json
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Chart, ChartError
from tests import strategies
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
    text,
    turned,
    unquoted,
)
from tests.blackjack.cli.runner import run
from tests.strategies import PUBLISHED_CHART

CELLS = [(k, n, up, cell) for k, n, row in ROWS for up, cell in zip(UPCARDS, row, strict=True)]
LISTED = {"P": ["split", "hit"], "Dh": ["double", "hit"], "Ds": ["double", "stand"]}
NUMBERS = {code: str(n) for n, code in enumerate(SPELLED)}
KINDS = ("hard", "soft", "pair")


def nested(triples):
    tree = {}
    for *keys, last, leaf in triples:
        branch = tree
        for key in keys:
            branch = branch.setdefault(key, {})
        branch[last] = leaf
    return json.dumps(tree)


LAYOUTS = {
    "extra columns": text(
        [["Dealer", "Player", "Kind", "Action", "EV"]]
        + [[up, n, kind, cell, "-0.54"] for kind, n, up, cell in CELLS]
    ),
    "columns with no names": text([cell, kind[0], n, up] for kind, n, up, cell in CELLS),
    "flags for kinds": text(
        [["id", "total", "is_soft", "is_pair", "dealer_card", "best_move"]]
        + [[i, n, k == "soft", k == "pair", up, c] for i, (k, n, up, c) in enumerate(CELLS)]
    ),
    "a list, commas unquoted": unquoted(
        [line[0], up, cell]
        for line in grid("{n}", "A,{x}", "{n},{n}")[1:]
        for up, cell in zip(UPCARDS, line[1:], strict=True)
    ),
    "nested JSON": nested(CELLS),
    "JSON, upcards first": nested(("chart", up, f"{k} {n}", c) for k, n, up, c in CELLS),
    "JSON keys": nested(("plays", f"{k}_{n}_vs_{up}", LISTED.get(c, [c])) for k, n, up, c in CELLS),
    "JSON short keys": nested((f"{k}Totals", f"{n}-{up}", c) for k, n, up, c in CELLS),
    "JSON rows": nested(ROWS),
    "JSON rows as strings": nested((kind, n, " ".join(row)) for kind, n, row in ROWS),
    "JSON objects with rows": json.dumps([{"hand": h, "actions": row} for h, *row in PLAIN[1:]]),
    "pairs by total and flags": text(
        [["total", "is_soft", "is_pair", "dealer", "action"]]
        + [[n, k == "soft", False, up, c] for k, n, up, c in CELLS if k != "pair"]
        + [[12 if n == "A" else 2 * int(n), n == "A", True, up, c] for _, n, up, c in CELLS[260:]]
    ),
    "JSON of our own": json.dumps(
        {"rules": "6D H17", "upcards": UPCARDS, "rows": PUBLISHED_CHART.rows}
    ),
    "JSON grid": json.dumps(PLAIN),
    "JSON objects": json.dumps([dict(zip(PLAIN[0], line, strict=True)) for line in PLAIN[1:]]),
    "JSON records": json.dumps(
        [{"type": k, "hand": n, "dealer": up, "action": c} for k, n, up, c in CELLS]
    ),
    "JSON leaves": nested((k, n, up, {"action": c, "ev": -0.5}) for k, n, up, c in CELLS),
    **{f"the mark {m}": text(grid("{n}", f"A{m}{{x}}", f"{{n}}{m}{{n}}")) for m in ";:|*~_"},
    **{f"the corner {c}": text([[c, *UPCARDS], *SHORT[1:]]) for c in ("2", "A", "S", "16")},
    **{f"turned, the corner {c}": text(turned([[c, *UPCARDS], *SHORT[1:]])) for c in "x2S?"},
    "22 under a title": text([["Total", *UPCARDS], *NO_SURRENDER[1:], *SURRENDERS]),
    "numbers with a legend": text(grid(codes=NUMBERS))
    + "\n".join(f"{NUMBERS[code]} = {words}" for code, words in SPELLED.items()),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_reads_as_the_same_chart(name):
    assert Chart.from_csv(LAYOUTS[name]).rows == PUBLISHED_CHART.rows


SPARSE = [SHORT[0], *SHORT[5:]]  # It has no rows for the lowest totals.
EXCEPTIONS = [["Hand", "Upcard", "Index", "Play"], *([n, 10, 1, "Stand"] for n in range(5, 17))]


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        ([[line[0], line[10], *line[1:10]] for line in SHORT[1:]], "from ace to 10"),
        ([[line[0], *line[:0:-1]] for line in SHORT[1:]], "from ace down to 2"),
        (
            [*SHORT, ["Surrender: give up 16 against a ten"]],
            "'Surrender: give up 16 against a ten'",
        ),
        ([*SHORT, ["Surrender"], ["Sixteen, with a nine up"]], "'Sixteen, with a nine up'"),
        ([["Always split aces and eights"], *SHORT], "'Always split aces and eights'"),
        ([*SPARSE, ["Upcard", "Bust"], [2, "35%"], [4, "40%"]], "'Upcard Bust'"),
        ([["Upcard", "Bust"], [2, "35%"], [4, "40%"], *SPARSE], "'Upcard Bust'"),
        ([*SPARSE, ["EV", *UPCARDS], [4, *[-0.1] * 10], [5, *[-0.2] * 10]], "'EV 2 3"),
        ([*SHORT, *EXCEPTIONS], "'Hand Upcard Index Play'"),
        ([*SHORT, ["Insurance", *"N" * 10]], "'Insurance N"),
        ([*SHORT[:-1], [*SHORT[-1], "Never split tens"]], "'Never split tens'"),
        (
            [[*SHORT[0], "", "Upcard", "Bust"], [*SHORT[1], "", 2, "35%"], *SHORT[2:]],
            "'Upcard Bust'",
        ),
    ],
    ids=range(12),
)
def test_what_is_inferred_or_passed_over_gets_a_note(lines, note):
    chart = Chart.from_csv(text(lines))
    assert chart == PUBLISHED_CHART
    assert note in " ".join(chart.notes)


def test_a_table_of_exceptions_is_never_taken_to_fill_a_gap():
    with pytest.raises(ChartError, match=r"looks like strategy.*'hard 8' is missing"):
        Chart.from_csv(text([*(line for line in PLAIN if line[0] != "hard 8"), *EXCEPTIONS]))


def test_prose_round_a_chart_may_leave_out_the_rows_and_second_choices_that_are_obvious():
    left_out = [f"hard {total}" for total in (4, 5, 6, 7, 18, 19, 20)]
    lines = [line for line in grid(codes={"Dh": "D"}) if line[0] not in left_out]
    prose = "Always split aces and eights.\n"
    assert Chart.from_csv(prose + text(lines)) == PUBLISHED_CHART
    for label in ("hard 17", "soft 20", "pair 9"):
        with pytest.raises(ChartError, match=f"'{label}' is missing"):
            Chart.from_csv(prose + text([line for line in lines if line[0] != label]))


@pytest.mark.parametrize(
    ("line", "is_refused"),
    [
        ("Surrender 16 against 9, 10 or ace", True),
        ("Give up 15 vs 10", True),
        ("Surrender\nHard 16 against a nine or a ten", True),
        ("Surrender\n16 vs 9, 10, A", True),
        ("Surrender\n16: 9, 10, A", True),
        ("## Surrender\n- **Hard 16:** 9 to A\n- **Hard 15:** 10", True),
        ("Surrender\n15 when the dealer shows a ten", True),
        ("Surrender 16 vs 9, 10, A", True),
        ("Surrender\nThe house edge is 0.43% without it", False),
        ("Never surrender 16", False),
        ("Do not surrender 15 against 9", False),
        ("Don't surrender 15 against 9", False),
        ("No surrender against an ace", False),
        ("Late surrender, 6 decks", False),
    ],
)
def test_a_line_that_says_to_surrender_refuses_a_chart_that_never_does(line, is_refused):
    assert Chart.from_csv(f"{text(SHORT)}\n{line}") == PUBLISHED_CHART
    if is_refused:
        with pytest.raises(ChartError, match="says to surrender"):
            Chart.from_csv(f"{text(NO_SURRENDER)}\n{line}")
    else:
        assert Chart.from_csv(f"{text(NO_SURRENDER)}\n{line}").action(16, "T") == "hit"


@pytest.mark.parametrize(
    "name",
    ["pairs.xlsx", "BasicStrategy_Split.pdf", "pairs.txt", "pairs.json", "soft and pairs.xlsx"],
)
def test_a_file_of_pairs_that_cannot_be_read_refuses_a_chart_that_has_no_others(tmp_path, name):
    (tmp_path / "hard.csv").write_text(text(HARD))
    (tmp_path / "soft.csv").write_text(text(SOFT))
    content = {"txt": b"Split them.", "json": b'{"8": ["P",'}.get(name.split(".")[1], b"PK\x03\x04")
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ChartError, match=f"'{name}'.*no other file gives the pair rows"):
        Chart.read(tmp_path)
    (tmp_path / "more.csv").write_text(text(PAIRS))
    assert Chart.read(tmp_path) == PUBLISHED_CHART


@settings(max_examples=300)
@given(
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["™", "–", "é", "½", "“x”", "€", "…", "≤", "→", "✓", "表", "🂡"]),
    st.sampled_from([0, 1, 30, 127, 128, 500, 5_000, 70_000, 300_000]),
    st.sampled_from(",;\t|^~"),
    st.booleans(),
)
def test_a_charts_bytes_read_as_its_text_does(encoding, sign, offset, separator, is_above):
    """The legend's dash decides what a bare R means, so a wrong decoding changes the chart."""
    title = "\n" * offset + f"Blackjack{sign}\n"
    lines = text(grid(codes={"Rs": "R"}), separator) + "R – surrender or stand\n"
    whole = title + lines if is_above else lines.replace("–", "-") + title
    content = whole.encode(encoding, errors="replace")
    read, expected = Chart.from_csv(content), Chart.from_csv(content.decode(encoding))
    assert (read, read.notes) == (PUBLISHED_CHART, expected.notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_signs_in_the_first_cells_are_read(encoding):
    lines = [["Dealer→", *UPCARDS], ["≤8", *"H" * 10], *SHORT[6:]]
    assert Chart.from_csv(text(lines).encode(encoding)) == PUBLISHED_CHART


def test_a_row_that_leaves_out_an_upcard_is_refused():
    with pytest.raises(ChartError, match="'pair 9', column '5' is missing"):
        Chart.from_csv(nested(cell for cell in CELLS if cell[:3] != ("pair", "9", "5")))


def test_a_fallback_in_json_must_agree_with_each_row_that_is_left_out():
    def chart(fallback, total):
        kept = [cell for cell in CELLS if cell[:2] != ("hard", total)]
        return Chart.from_csv(nested([("fallback", fallback), *kept]))

    assert chart("stand", "19") == PUBLISHED_CHART
    for fallback, total in [("hit", "19"), ("stand", "8")]:
        with pytest.raises(ChartError, match=f"'fallback {fallback}'.*'hard {total}' is missing"):
            chart(fallback, total)


def test_a_caption_of_rules_needs_no_note():
    caption = "4-8 decks, dealer hits soft 17, double after split, 3 to 2\n"
    assert Chart.from_csv(caption + text(PLAIN) + "H = hit, S = stand").notes == ()


@pytest.fixture
def folder(tmp_path):
    for name, lines in [("hard", HARD), ("MySoft", SOFT), ("s17_pairs", PAIRS)]:
        (tmp_path / f"{name}.csv").write_text(text([["", *UPCARDS], *lines[1:]]))
    return tmp_path


def test_several_files_are_one_chart_and_one_alone_is_told_of_the_others(folder):
    files = sorted(folder.iterdir())
    assert Chart.read(files) == Chart.read(folder) == PUBLISHED_CHART
    for path in files:
        with pytest.raises(ChartError, match="other files"):
            Chart.read(path)


def test_a_short_surrender_file_is_read_and_a_part_in_private_codes_is_not_passed_over(tmp_path):
    (tmp_path / "main.csv").write_text(text(NO_SURRENDER))
    (tmp_path / "surrender.csv").write_text(text([["Hand", 9, 10, "A"], *SURRENDERS[1:]]))
    assert Chart.read(tmp_path) == PUBLISHED_CHART
    (tmp_path / "split.csv").write_text(text([PAIRS[0], [8, *[1] * 10], [5, *[0] * 10]]))
    with pytest.raises(ChartError, match="codes 0, 1"):
        Chart.read(tmp_path)


def test_a_legend_in_a_file_with_no_chart_is_honoured_with_a_note(tmp_path):
    (tmp_path / "README.md").write_text("B = double or stand")
    (tmp_path / "main.csv").write_text(text(grid(codes={"Ds": "B"})))
    chart = Chart.read(tmp_path)
    assert chart == PUBLISHED_CHART
    assert "'B' means Ds, as the legend says" in chart.notes


def test_a_folders_other_files_are_passed_over_and_the_commands_say_so(folder):
    (folder / "README.md").write_text("# My chart\nSee the 3 files.")
    (folder / "chart.png").write_bytes(b"\x89PNG" + bytes(2_000_000))
    (folder / "old").mkdir()
    assert Chart.read(folder) == PUBLISHED_CHART
    for command in (["edge"], ["simulate", "--rounds", 9], ["simulate", "--rounds", 9, "--json"]):
        output = run(*command, "--strategy", folder).stdout
        assert all(
            f"'{name}' is passed over" in output for name in ("README.md", "chart.png", "old")
        )
    assert run("edge", "--strategy", *folder.glob("*.csv")).returncode == 0
    with pytest.raises(ChartError, match=r"'README\.md': found no chart"):
        Chart.read([*folder.glob("*.csv"), folder / "README.md"])


STRAYS = {
    "rounds.jsonl": '{"round": 1, "actions": ["hit"]}\n{"round": 2, "actions": ["stand"]}\n',
    "settings.json": '{"decks": 6,',
    "deep.json": "[" * 30 + "]" * 30,
    "game.log": "round 1 won\n" * 100_000,
    "a.log": " " * 999_900,  # It is within the limit, but not together with the chart.
    "players.log": "Ann: hit\nAnn: stand\n" * 10,
    "moves.csv": "when,who,a,b,c,d,e,f,g,move\n" + "today,ann,,,,,,,,hit\n" * 10,
}


@pytest.mark.parametrize("name", STRAYS)
def test_a_stray_file_gets_a_note_in_a_folder_and_is_refused_by_name(folder, name):
    (folder / name).write_text(STRAYS[name])
    chart = Chart.read(folder)
    assert chart == PUBLISHED_CHART
    assert f"'{name}' is passed over" in " ".join(chart.notes)
    with pytest.raises(ChartError):
        Chart.read(sorted(folder.iterdir()))


def test_a_damaged_part_of_a_chart_is_named_in_the_error(folder):
    (folder / "MySoft.csv").write_text('{"13": ["H",')
    with pytest.raises(ChartError, match=r"'MySoft\.csv'.*damaged.*the soft rows"):
        Chart.read(folder)


@pytest.mark.parametrize(
    "line",
    ["1" * 5_000, "upcard" * 30, "d" * 24, "x," + "-" * 199 + ",y", "x," + "y" * 140_000],
    ids=["digits", "upcard", "letters", "dashes", "a huge cell"],
)
def test_a_long_run_under_a_chart_changes_nothing(line):
    assert Chart.from_csv(text(PLAIN) + line) == PUBLISHED_CHART


@pytest.mark.parametrize("name", ["soft.csv", "pairs.csv", "surrender.csv", "hard_mode.csv"])
def test_a_whole_chart_reads_whatever_its_file_is_called(tmp_path, name):
    (tmp_path / name).write_text(text(SHORT))
    assert Chart.read(tmp_path / name) == PUBLISHED_CHART


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (text(grid(codes=NUMBERS)), "codes 0, 1, 2, 3, 4, 5, 6, 7 are unknown"),
        (text(grid(codes=NUMBERS)[1:]), "codes 0, 1, 2"),
        (text(line[1:] for line in PLAIN[1:4]), "no labels"),
        (text(line[1:] for line in PLAIN), "no labels"),
        (text([*HARD, *SOFT, PAIRS[0], [8, *"S" * 10], [5, *"-" * 10]]), "could mean split"),
        (nested(CELLS)[:-9], "JSON is damaged"),
        (nested(CELLS).replace('"Ds"', '"B"'), "unknown code 'B'"),
        (nested(CELLS).replace('"3": "H"', '"2": "S"', 1), "given twice"),
        ("[" * 30 + "]" * 30, "20 deep"),
        ('{"a":' * 100_000, "20 deep"),
        pytest.param("4-21,2-A,H\n" * 30_000, "20,000", marks=pytest.mark.slow),
        ("1," * 250_000, "200,000"),
    ],
    ids=range(12),
)
def test_a_refusal_names_the_true_cause(content, cause):
    with pytest.raises(ChartError, match=cause):
        Chart.from_csv(content)


def test_too_many_files_or_bytes_are_refused(folder):
    for name in "ab":
        (folder / name).write_text(" " * 600_000)
    with pytest.raises(ChartError, match="1 MB in all"):
        Chart.read([*folder.glob("*.csv"), folder / "a", folder / "b"])
    for number in range(100):
        (folder / str(number)).touch()
    with pytest.raises(ChartError, match="limit is 100"):
        Chart.read(folder)


def written(chart, random, damage=None):
    """The chart as the contents of files, less one cell, row or column if `damage` says so."""
    pick = random.choice
    layout = pick(["grid", "turned", "sections", "files", "list", "nested", "keys"])
    forms = pick(
        [("hard {n}", "soft {n}", "pair {n}"), ("H{n}", "S{n}", "P{t}")]
        + [("{n}", f"A{mark}{{x}}", f"{{t}}{mark}{{t}}") for mark in ("", ",", ";", "-")]
        + [("{n}",) * 3] * 6 * (layout not in ("grid", "turned"))
    )
    names = pick([UPCARDS, WORDS, [*"23456789TA"], [*UPCARDS[:9], "11"]])
    spelt = pick([{}, SPELLED, {"Dh": "D/H", "P": "SP", "Rh": "Uh"}])
    columns = pick([list(range(10)), [9, *range(9)], random.sample(range(10), 10)])
    rows = []
    for label, cells in chart.rows.items():
        kind, n = label.split()
        form = "soft {n}" if label == "soft 12" else forms[KINDS.index(kind)]
        hand = form.format(n=n, x=int(n.replace("A", "0")) - 11, t=n.replace("10", "T"))
        rows.append((kind, hand, {names[c]: spelt.get(cells[c], cells[c]) for c in columns}))
    upcards = [names[column] for column in columns]
    if damage == "column":
        upcards.remove(pick(upcards))
    elif damage == "row":
        rows.remove(pick(rows))
    elif damage:
        del pick(rows)[2][pick(upcards)]

    cells = [(k, hand, up, row[up]) for k, hand, row in rows for up in upcards if up in row]
    if layout == "nested":
        return {"chart": nested(cells)}
    if layout == "keys":
        return {"chart": nested((k, f"{hand}_vs_{up}", cell) for k, hand, up, cell in cells)}

    def table(*kinds, corner):
        blank = [""] * (damage == "blank")
        return [[corner, *upcards]] + [
            [hand, *(cell for up in upcards for cell in ([row[up]] if up in row else blank))]
            for kind, hand, row in rows
            if kind in kinds
        ]

    whole, order = table(*KINDS, corner=pick(["", "x", "Hand"])), random.sample(range(4), 4)
    files = {
        "grid": {"chart": whole},
        "turned": {"chart": list(zip_longest(*whole, fillvalue=""))},
        "sections": {"chart": [line for kind in KINDS for line in table(kind, corner=kind)]},
        "files": {kind: table(kind, corner="") for kind in KINDS},
        "list": {"chart": [[row[n] for n in order] for row in [LIST_NAMES, *cells]]},
    }[layout]
    separator, end = pick(",;\t|"), pick(["\n", "\r\n", "\r"])
    return {name: text(lines, separator, end) for name, lines in files.items()}


LIST_NAMES = ("Kind", "Player", "Dealer", "Action")


few_or_many = pytest.mark.parametrize("examples", [10, pytest.param(200, marks=pytest.mark.slow)])
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


@few_or_many
def test_a_chart_reads_back_and_damage_is_never_silent(tmp_path_factory, examples):
    @settings(max_examples=examples)
    @given(
        strategies.charts,
        st.randoms(use_true_random=True),
        st.sampled_from([None, None, None, "blank", "cell", "row", "column"]),
    )
    def check(chart, random, damage):
        folder = tmp_path_factory.mktemp("chart")
        for name, content in written(chart, random, damage).items():
            encoding = random.choice(ENCODINGS)
            (folder / name).write_bytes(random.choice([str, str.upper])(content).encode(encoding))
        try:
            read = Chart.read(folder)
        except ChartError:
            if not damage:
                raise
        else:
            assert read == chart or (damage and read.notes)

    check()


@few_or_many
def test_any_bytes_give_a_chart_or_a_chart_error(examples):
    @settings(max_examples=examples)
    @given(st.sampled_from(sorted(LAYOUTS)), st.data())
    def check(name, data):
        content = LAYOUTS[name].encode()
        start, end = sorted(data.draw(st.integers(0, len(content))) for _ in range(2))
        junk = data.draw(st.binary(max_size=9) | st.text('{}[]":,\n 2AH').map(str.encode))
        for tried in (junk, content[:start] + junk + content[end:]):
            try:
                shown = " ".join(Chart.from_csv(tried).notes)
            except ChartError as error:
                shown = str(error)
            assert shown.isprintable()

    check()
