"""The tables in static/data hold what their catalog says."""

import csv
import json
from collections import Counter
from math import isfinite
from pathlib import Path
from statistics import fmean

import pytest

from regression_core import fit

FOLDER = Path(__file__).resolve().parents[2] / "static" / "data"
ENTRIES = json.loads((FOLDER / "catalog.json").read_text(encoding="utf-8"))
CATALOG = {entry["id"]: entry for entry in ENTRIES}


def path_of(entry):
    return FOLDER / f"{entry.get('file', entry['id'])}.csv"


def rows_of(entry):
    return list(csv.DictReader(path_of(entry).read_text(encoding="utf-8").splitlines()))


def points_of(name):
    entry = CATALOG[name]
    cells = [(row[entry["x"]], row[entry["y"]]) for row in rows_of(entry)]
    return [(float(x), float(y)) for x, y in cells if x and y]


def fit_of(name):
    return fit(*zip(*points_of(name), strict=True))


def test_the_catalog_lists_every_file_and_no_id_twice():
    assert {path_of(entry) for entry in ENTRIES} == set(FOLDER.glob("*.csv"))
    assert len(CATALOG) == len(ENTRIES)


@pytest.mark.parametrize("entry", ENTRIES, ids=list(CATALOG))
def test_each_table_is_credited_small_and_numeric(entry):
    assert set(entry) - {"file", "labels"} == {
        "id",
        "title",
        "x",
        "y",
        "notice",
        "source",
        "licence",
    }
    assert all(entry.values())
    assert path_of(entry).stat().st_size < 12_000
    plotted = (row[entry[axis]] for row in rows_of(entry) for axis in "xy")
    assert all(isfinite(float(cell)) for cell in plotted if cell)


@pytest.mark.parametrize(
    ("name", "n", "intercept", "slope", "r"),
    [
        *[(f"anscombe-{k}", 11, 3.00, 0.50, 0.82) for k in "1234"],
        ("datasaurus", 142, 53.45, -0.10, -0.06),
        ("galton", 928, 23.94, 0.65, 0.46),
        ("faithful", 272, 33.47, 10.73, 0.90),
        ("penguins", 342, -5780.83, 49.69, 0.87),
        ("first-year-gpa", 219, 1.18, 0.56, 0.45),
        ("sat", 219, 346.65, 0.48, 0.53),
        ("study-hours", 193, 3.53, 0.00, 0.13),
    ],
)
def test_the_default_columns_give_the_source_tables_line(name, n, intercept, slope, r):
    result = fit_of(name)
    assert (result.n, *result.line, result.r) == pytest.approx((n, intercept, slope, r), abs=0.005)


def test_scores_are_labelled_as_simulated():
    assert all("simulated" in CATALOG["scores"][key].lower() for key in ("title", "source"))


def test_scores_match_the_study_to_its_printed_digits():
    result = fit_of("scores")
    two_places = *result.line, result.mean_x, result.mean_y, result.sd_x, result.sd_y
    assert [round(figure, 2) for figure in two_places] == [8.87, 0.76, 11.06, 17.32, 3.92, 5.97]
    assert (result.n, round(result.r, 3), round(result.r2, 3)) == (539, 0.502, 0.252)
    assert (round(result.ss_y), round(result.ss_residual)) == (19143, 14314)
    assert (round(result.line.predict(10), 2), round(result.sp / result.ss_y, 2)) == (16.51, 0.33)


def test_scores_have_the_study_groups():
    points, result = points_of("scores"), fit_of("scores")
    assert all(x.is_integer() and y.is_integer() for x, y in points)
    assert {(13, 30), (15, 12)} <= set(points)
    assert (len(set(points)), max(Counter(points).values())) == (252, 9)
    at_ten = [y for x, y in points if x == 10]
    assert (len(at_ten), min(at_ten), max(at_ten)) == (59, 7, 32)
    top = [(x, y) for x, y in points if x >= 17]
    before = (fmean(x for x, _ in top) - result.mean_x) / result.sd_x
    after = (fmean(y for _, y in top) - result.mean_y) / result.sd_y
    assert (len(top), round(before, 2), round(after, 2)) == (42, 1.96, 0.98)
