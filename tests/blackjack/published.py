"""Reading the published figures that the tests compare with."""

import csv

from tests.strategies import DATA


def rows_of(name):
    return list(csv.DictReader((DATA / name).read_text().splitlines()))
