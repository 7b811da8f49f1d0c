"""Reading charts as people save them: files to grids, grids to records, records to a chart."""

from blackjack.charts.reading.files import read_files, read_text

__all__ = ["read_files", "read_text"]
