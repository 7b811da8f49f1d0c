import io
from concurrent.futures import ThreadPoolExecutor

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib import image, style
from matplotlib.figure import Figure

from blackjack import Chart, CountingError, SimulationError, plots
from blackjack.simulation import Counting, Deviation, simulate, trips
from tests.blackjack.cli.runner import spawn
from tests.strategies import PUBLISHED_CHART


@pytest.fixture(scope="module")
def result():
    return simulate("2D", 1e6, seed=1, counting=Counting(ramp={-1000: 1, 2: 8}))


def pixels(figure):
    assert isinstance(figure, Figure)
    figure.savefig(content := io.BytesIO(), format="png")
    return image.imread(io.BytesIO(content.getvalue()))


@pytest.mark.slow
@pytest.mark.parametrize("name", plots.__all__)
def test_a_picture_is_the_same_under_any_settings_and_leaves_them_alone(name, result):
    about = {
        "bankroll": result,
        "by_count": result,
        "chart": PUBLISHED_CHART,
        "trips": trips("2D", 50, bankroll=20, rounds=30, seed=1),
    }[name]
    usual = pixels(getattr(plots, name)(about))
    with style.context(["dark_background", {"text.usetex": True, "font.size": 30}]):
        assert np.array_equal(pixels(getattr(plots, name)(about)), usual)
        assert mpl.rcParams["text.usetex"]
    assert usual[0, 0].tolist() == [1, 1, 1, 1]


@pytest.mark.slow
def test_threads_spoil_neither_the_settings_nor_each_others_pictures(result):
    def draw(_):
        return pixels(plots.bankroll(result))

    usual = draw(0)
    with style.context(["dark_background", {"font.size": 30}]):
        before = mpl.rcParams.copy()
        with ThreadPoolExecutor(3) as pool:
            assert all(np.array_equal(picture, usual) for picture in pool.map(draw, range(6)))
        assert dict.items(mpl.rcParams) == dict.items(before)


def test_a_setting_that_the_program_makes_during_a_drawing_is_kept(result):
    figure = plots.bankroll(result)
    figure.canvas.mpl_connect("draw_event", lambda event: mpl.rc("lines", linewidth=7))
    with mpl.rc_context():
        pixels(figure)
        assert mpl.rcParams["lines.linewidth"] == 7


def test_the_bands_are_those_of_a_normal_spread(result):
    axes = plots.bankroll(result, 400, rounds=2500).axes[0]
    ends = [y for x, y in axes.collections[0].get_paths()[0].vertices if x == 2500]
    middle, reach = 400 + 2500 * result.mean, 1.96 * 50 * result.std
    assert (min(ends), max(ends)) == pytest.approx((middle - reach, middle + reach), abs=0.1)


def test_a_run_that_cannot_be_drawn_is_an_error():
    for picture in (plots.by_count, plots.bankroll):
        with pytest.raises(SimulationError):
            picture(simulate("6D", 1))


@pytest.mark.parametrize("backend", ["nonsense", "module://missing"])
@pytest.mark.slow
def test_the_command_draws_whatever_matplotlib_is_set_to(tmp_path, backend):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True")
    env = {"MPLBACKEND": backend, "MATPLOTLIBRC": str(tmp_path)}
    assert spawn("chart", "--output", tmp_path / "a.svg", **env).returncode == 0
    assert ">Dh<" in (tmp_path / "a.svg").read_text("utf-8")


def test_a_chart_shows_itself_in_a_notebook():
    html = PUBLISHED_CHART._repr_html_()
    cells = [cell.rpartition(">")[2] for cell in html.split("</td>")[:360]]
    assert cells == [code for label in Chart.ROWS for code in PUBLISHED_CHART.rows[label]]


def test_the_users_settings_for_a_file_are_kept(result):
    figure = plots.by_count(result)
    with mpl.rc_context({"savefig.dpi": 50, "pdf.fonttype": 42}):
        assert pixels(figure).shape[:2] == (300, 400)
        figure.savefig(content := io.BytesIO(), format="pdf")
    assert b"/Type3" not in content.getvalue()


def test_each_index_is_written_in_its_cell():
    plays = [
        Deviation("stand", 16, "T", index=0),
        Deviation("surrender", 16, "T", index=-3),
        Deviation("split", "pair 8", "A", index=5, below=True),
        Deviation("double", "soft 19", 4, index=3),
        Deviation("double", 11, "A", index=-1000),
        Deviation("insure", index=2),
    ]
    [axes] = plots.chart(PUBLISHED_CHART, deviations=plays).axes
    cells = {}
    for text in axes.texts:
        cells.setdefault(tuple(int(each // 1) for each in text.get_position()), []).append(
            text.get_text()
        )
    # The hard totals start at (0, 1), the soft ones at (12, 1), and the pairs at (12, 12).
    assert cells[8, 1 + 16 - 4] == ["Rh", "R-3", "S+0"]
    assert cells[12 + 2, 1 + 19 - 12] == ["S", "D+3"]
    assert cells[12 + 9, 12 + 8 - 2] == ["Rp", "P<+5"]
    assert cells[9, 1 + 11 - 4][1:] == ["D"]
    assert "Insurance: take it from +2." in [text.get_text() for text in axes.texts]


def test_index_plays_that_cannot_be_drawn_are_refused():
    with pytest.raises(TypeError, match="Counting"):
        plots.chart(PUBLISHED_CHART, deviations="i18")
    with pytest.raises(CountingError, match="rules"):
        plots.chart(PUBLISHED_CHART, deviations=Counting(deviations="i18"))
