"""What the release on the path reads each text in `readings.jsonl` as.

To record a release, run this file with that release's source on the path, and with its name as the
argument. To add a text, add a line with its kind and its text, and record every release again.
"""

import json
import sys
from pathlib import Path

from blackjack import Chart, Rules

FILE = Path(__file__).parents[1] / "data" / "readings.jsonl"


def entries():
    return [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


def reading(entry):
    """The rules in full, or the cells of the chart row by row, or None if the text is refused."""
    try:
        if entry["kind"] == "rules":
            return str(Rules.parse(entry["text"]))
        rows = Chart.from_csv(entry["text"]).to_csv().splitlines()[1:]
    except ValueError:
        return None
    return " ".join("".join(row.split(",")[1:]) for row in rows)


def record(release):
    recorded = entries()
    for entry in recorded:
        entry.setdefault("read_as", {})[release] = reading(entry)
    FILE.write_text("".join(json.dumps(entry) + "\n" for entry in recorded), encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
