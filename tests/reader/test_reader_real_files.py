"""Files as teachers publish them. They are kept outside the repository."""

import json
from pathlib import Path
from statistics import linear_regression

import pytest

from app.reader import read_table
from app.reader.text import text_grid

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def test_published_tables_give_their_fits():
    cases = json.loads((DATA / "tables" / "expected.json").read_text("utf-8"))
    assert cases
    for case in cases:
        table = read_table((DATA / "tables" / case["file"]).read_bytes())
        names = [column.name for column in table.columns]
        xs, ys, _ = table.pairs(names.index(case["x"]), names.index(case["y"]))
        expected = pytest.approx((case["n"], case["slope"], case["intercept"]), rel=1e-9)
        assert (len(xs), *linear_regression(xs, ys)) == expected, case["file"]


def test_csv_spectrum_cells():
    paths = sorted((DATA / "csv-spectrum" / "csvs").glob("*.csv"))
    assert paths
    for path in paths:
        header, *rows = (row for part in text_grid(path.read_bytes()).slices for row in part.rows)
        expected = (DATA / "csv-spectrum" / "json" / f"{path.stem}.json").read_text("utf-8")
        records = json.loads(expected.replace("\\r\\n", "\\n"))  # line ends are made uniform
        assert [dict(zip(header, row, strict=True)) for row in rows] == records, path.name


def test_mindspark_opens_on_the_two_scores():
    table = read_table((DATA / "mindspark" / "mindspark.csv").read_bytes())
    assert (table.columns[table.x].name, table.columns[table.y].name) == ("baseline", "endline")
    assert len(table.pairs(table.x, table.y).xs) == 539
