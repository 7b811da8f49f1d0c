import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from blackjack import Chart
from blackjack.analysis import expected_values
from tests.blackjack.cli.runner import assert_refused, run, spawn, tally
from tests.strategies import DATA, PUBLISHED_CHART


def test_odds_come_best_first():
    values = json.loads(run("odds", "5,5", "7", "--rules", "1D", "--json").stdout)
    assert list(values) == ["double", "hit", "split", "stand"]
    assert values["split"] == pytest.approx(-0.311782154847)
    assert "  double    +0.4663\n  hit" in run("odds", "5 5", "7", "--rules", "1D").stdout


def test_seen_cards_leave_the_shoe():
    def best(*seen):
        return next(iter(json.loads(run("odds", "T6", "T", "--json", *seen).stdout)))

    assert (best(), best("--seen", "4 5 5 5")) == ("hit", "stand")


def test_the_edge_is_for_six_decks_by_default():
    assert json.loads(run("edge", "--json").stdout)["edge"] == pytest.approx(0.004028702361)
    assert "0.4029%" in run("edge").stdout


def test_a_files_costliest_cell_comes_first(tmp_path):
    rows = PUBLISHED_CHART.rows | {"hard 20": "S S S S S S S S H S", "soft 13": "H " * 10}
    (tmp_path / "mine.csv").write_text(Chart(rows).to_csv().replace("Ds", "B"))
    args = ("edge", "--rules", "6D H17 LS", "--strategy", tmp_path / "mine.csv")
    assert_refused(run(*args), "'B'")
    cells = json.loads(run(*args, "--codes", "B=Ds", "--json").stdout)["costly_cells"]
    assert [(cell["row"], cell["upcard"]) for cell in cells][:2] == [
        ("hard 20", "10"),
        ("soft 13", "6"),
    ]
    assert "hard 20 v 10" in run(*args, "--codes", "B=Ds").stdout


@pytest.mark.parametrize("columns", ["80", "0", "1", "200"])
def test_the_chart_reads_without_colour_at_any_width(columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", columns)
    output = run("chart", "--rules", "6D H17 LS").stdout
    assert output.isascii()
    assert "\x1b" not in output
    assert "Rp  surrender, else split" in output
    assert Chart.from_csv(output) == PUBLISHED_CHART
    assert max(map(len, output.splitlines())) <= 80


@pytest.mark.parametrize(("columns", "side_by_side"), [("80", False), ("120", True)])
def test_a_wide_terminal_gets_the_tables_side_by_side(columns, side_by_side, monkeypatch):
    monkeypatch.setenv("COLUMNS", columns)
    monkeypatch.setattr("blackjack.cli.study.chart.is_terminal", lambda: True)
    heading = run("chart", "6D", "H17", "LS").stdout.splitlines()[2]
    assert "Hard" in heading
    assert ("Soft" in heading and "Pairs" in heading) == side_by_side


def test_the_chart_as_a_csv_file(tmp_path):
    assert "Wrote" in run("chart", "--rules", "6D H17 LS", "--output", tmp_path / "a.csv").stdout
    assert Chart.read(tmp_path / "a.csv") == PUBLISHED_CHART


@pytest.mark.slow
def test_the_chart_as_files(tmp_path):
    for name in ("a.csv", "a.svg", "a.PNG"):
        result = run("chart", "--rules", "6D H17 LS", "--json", "--output", tmp_path / name)
        assert Chart(json.loads(result.stdout)["rows"]) == PUBLISHED_CHART
    assert (tmp_path / "a.csv").read_text() == PUBLISHED_CHART.to_csv()
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    texts = [text.strip() for text in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()]
    assert texts.count("Rh") == 5 + 1  # Five cells, and the legend.


@pytest.mark.parametrize(
    ("args", "mention"),
    [
        (["odds", "T,6"], "UPCARD"),
        (["odds", "1x", "T"], "'1x'"),
        (["odds", "T,T,T", "T"], "over 21"),
        (["odds", "A,A", "A", "--rules", "1D", "--seen", "A A"], "too few"),
        (["edge", "--strategy", "no such file"], "'no such file'"),
        (["edge", "--strategy", DATA / "stored/deck-1.json"], "no chart"),
        (["edge", "--codes", "B=Ds"], "--strategy"),
        (["chart", "--output", "chart.gif"], ".svg"),
        (["chart", "--output", "no such folder/chart.csv"], "folder"),
    ],
)
def test_bad_input_is_one_line_and_status_2(args, mention):
    assert_refused(run(*args), mention)


def test_the_coach_advises_names_a_mistake_and_keeps_score():
    cards = "7s 5d 9h Tc 2c Js  Ts 6d Th 9c 5s"
    output = run("--coach", "--rules", "1D", "--cards", cards, typed="?\nh\ns\n\ns\n").stdout
    assert "  stand     -0.1636\n  hit       -0.4521" in output
    assert output.count("Coach:") == 1
    assert "stand was better. That cost 28.85% of your bet" in output
    assert tally(2, 1, 0, 1) + "best plays: 67% (2 of 3)\n" in output


def test_the_coach_counts_basic_strategy_right_and_names_the_exception():
    output = run("--coach", "--rules", "6D", "--cards", "Ts 4h 2d 9c 4s", typed="s\n").stdout
    assert "exception, where hit gains" in output
    assert output.endswith("best plays: 100% (1 of 1)\n")


def test_the_coach_does_not_excuse_the_chart_one_card_short_of_a_charlie():
    output = run(
        "CHARLIE5=2:1", "--coach", "--cards", "As 7d 2h Tc 2s 3s", typed="h\nh\ns\n"
    ).stdout
    assert "As 2h 2s 3s against 7d: hit, not stand" in output


TWO_ROUNDS = ("1D", "--coach", "--cards", "2s 3d 4h 5c 6s 4d Ts Td 6h 7c")


@pytest.mark.parametrize(("answer", "remark"), [("s", ""), ("h", "where stand gains 1.67%")])
def test_the_coach_takes_the_chart_or_the_best_play_for_the_cards_seen(answer, remark):
    output = run(*TWO_ROUNDS, typed=f"s\n\n{answer}\n").stdout
    second_round = output.partition("Round 2")[2]
    assert "was better" not in second_round
    assert ("Coach:" in second_round) == bool(remark)
    assert remark in second_round


def test_the_coach_forgets_the_cards_at_a_shuffle():
    output = run("1D", "CSM", "--seed", "1", "--coach", typed="?\ns\nn\n\n" * 30).stdout
    pattern = r"Dealer: (\w+) \?\?\n> You: +(\w+ \w+) \(.*\n.*stand.*\n.*\n((?:  .*\n)+)"
    advice = re.findall(pattern, output)
    assert len(advice) > 5
    for upcard, hand, values in advice:
        assert f"stand     {expected_values(hand, upcard, '1D')['stand']:+.4f}" in values


def test_the_coach_lists_mistakes_costliest_first_and_then_the_tally():
    cards = "Ts 4d 3h Tc Kc  Th 6d Kh 9c Qs"  # Hit 13 against a 4, and then 20 against a 6.
    output = run("6D", "--coach", "--cards", cards, typed="h\n\nh\n").stdout
    listed = output.partition("Mistakes, the costliest first:\n")[2]
    assert [line.partition(":")[0] for line in listed.splitlines()[:2]] == [
        "  10h Kh against 6d",
        "  10s 3h against 4d",
    ]
    assert listed.endswith(tally(2, 0, 2, 0) + "best plays: 0% (0 of 2)\n")


def test_the_coach_never_looks_at_the_hole_card():
    first, second = (run("--coach", "--cards", f"Ts 9d 6h {h}", typed="?\n") for h in ("2c", "Kc"))
    assert first.stdout == second.stdout


@pytest.mark.slow
def test_only_a_first_run_says_that_it_is_compiling(tmp_path):
    first, second = (spawn("odds", "T6", "T", NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    assert (first.stderr.count(b"compiling"), second.stderr) == (1, b"")
    assert first.stdout == second.stdout


@pytest.mark.slow
@pytest.mark.parametrize("args", ["odds T6 T", "edge", "chart", "simulate", "drill", "--coach"])
def test_without_the_extra_a_command_names_it(args):
    program = (
        "import sys; sys.modules['numba'] = None; from blackjack.cli import main; exit(main())"
    )
    command = [sys.executable, "-c", program, *args.split()]
    assert_refused(subprocess.run(command, capture_output=True, text=True), "[analysis]")


def test_an_index_to_stand_says_so_where_surrender_comes_first():
    lines = run("indices", "6D", "H17", "LS").stdout
    assert "stand hard 16 against 10 from +0 if you cannot surrender, otherwise hit" in lines
    assert re.search(r"stand hard 12 against 3 from \+\d, otherwise hit", lines)


def test_odds_lists_early_surrender_first_where_it_is_the_play():
    assert run("odds", "16", "vs", "A", "6D", "ES").stdout.splitlines()[2].split() == [
        "surrender",
        "-0.5000",
    ]


def test_indices_are_drawn_on_a_card(tmp_path):
    assert run("indices", "6D", "H17", "--output", tmp_path / "card.svg").returncode == 0
    words = " ".join(ElementTree.parse(tmp_path / "card.svg").getroot().itertext())
    assert all(each in words for each in ("true counts of hi-lo", "S+0", "take it from +3"))
    assert_refused(run("indices", "--output", tmp_path / "card.csv"), ".svg or .png")
