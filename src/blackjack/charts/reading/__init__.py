"""Reading charts in the many layouts that people save them in.

`files.py` runs three steps:

1. `grid.py` splits the text into rows of cells, with the help of `json_rows.py` for JSON.
2. `lists.py` and `tables.py` turn the rows into records. A record is one hand, one upcard and one
   action, still in the file's own words. `shapes.py` finds where the tables lie.
3. `interpreter.py` makes a whole chart from the records, and notes each thing that it assumes.

`labels.py` knows the spellings of hands and upcards, and `codes.py` those of actions. `legend.py`
reads what the files say about their own codes.

A *section* is the kind of row that a heading announces: hard, soft, pair, surrender or double. The
last two are *overlays*. Their rows only say whether to surrender or to double, and are laid over
what the other rows say.

The time taken must grow in step with the input. So no pattern may match the same text in many ways,
or scan a long run again from each place in it, and work that is done for each row must not depend
on the size of another row. `tests/benchmarks/reading_charts.py` measures this.
"""

from blackjack.charts.reading.files import read_files, read_text

__all__ = ["read_files", "read_text"]
