"""The files that ``--output`` and ``--plot`` write."""

import io
import os
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack import Chart, Rules
from blackjack.cli.arguments import UsageError
from blackjack.cli.claim import Claim, check_writable
from cards.checks import quote

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from blackjack.simulation import Result


def output_format(name: str, *formats: str) -> str:
    """Return the format that a file's name asks for, and check that the file can be written.

    Call this before the work, so that a mistake in the name wastes none of it.
    """
    file_format = Path(name).suffix[1:].lower()
    if file_format not in formats:
        endings = " or ".join(f".{known}" for known in formats)
        raise UsageError(f"cannot write {quote(name)}: the name must end in {endings}")
    check_writable(name)
    return file_format


def write_chart(name: str, file_format: str, chart: Chart, rules: Rules) -> None:
    if file_format == "csv":
        _write(name, chart.to_csv().encode())
        return
    _forget_back_end()
    # Matplotlib is slow to import, so it waits until a picture is wanted.
    from blackjack.plots import chart as draw_chart

    _write_figure(name, file_format, draw_chart(chart, rules))


def write_plot_by_count(name: str, file_format: str, result: "Result") -> None:
    _forget_back_end()
    from blackjack.plots import by_count

    _write_figure(name, file_format, by_count(result))


def _forget_back_end() -> None:
    """Drawing to a file needs no back end, and Matplotlib fails to import if a bad one is set."""
    os.environ.pop("MPLBACKEND", None)


def _write_figure(name: str, file_format: str, figure: "Figure") -> None:
    # With no date or version in it, the same picture always makes the same file.
    metadata = {"Date": None, "Creator": None} if file_format == "svg" else {"Software": None}
    content = io.BytesIO()
    figure.savefig(content, format=file_format, dpi=200, metadata=metadata)
    _write(name, content.getvalue())


def _write(name: str, content: bytes) -> None:
    with Claim(name) as claim:
        claim.write(content)
