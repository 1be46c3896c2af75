"""Ordinary files from teachers and lab loggers, and the guesses that they call for."""

from pathlib import Path
from statistics import correlation, linear_regression

import pytest

from app.data.table_words import account
from app.reader import read_table

CASES = Path(__file__).parent / "cases"


def case(name):
    return read_table((CASES / name).read_bytes())


def fitted(table):
    xs, ys, _ = table.pairs(table.x, table.y)
    return len(xs), linear_regression(xs, ys).slope


def offer(table):
    (note,) = (note for note in account(table, table.x, table.y).notes if note.key)
    assert note.is_pressing
    return note


def plotted_names(table):
    return table.columns[table.x].name, table.columns[table.y].name


@pytest.mark.parametrize(
    ("name", "n", "slope"),
    [
        ("time-x.csv", 4, 4.04),
        ("points-possible.csv", 4, 0.459893),
        ("false-total.csv", 5, 0.0098),
        ("feet-mark.csv", 3, 0.5),
        ("pairs-thousands.txt", 3, 800),
        ("two-rows-spaced-labels.txt", 5, 6.7),
        ("two-rows-titled.tsv", 5, 2.3),
        ("two-runs.txt", 4, 0.984),
        ("dates.csv", 3, -0.0642857),
        ("mmss.csv", 4, -0.133333),
        ("newtons.csv", 3, 1.25),
        ("k-suffix.csv", 5, 0.000493244),
    ],
)
def test_the_default_fit(name, n, slope):
    assert fitted(case(name)) == pytest.approx((n, slope), rel=1e-5)


@pytest.mark.parametrize(
    ("name", "label", "n"),
    [
        ("points-possible.csv", "Keep this row", 5),
        ("false-total.csv", "Leave it out", 4),
        ("two-runs.txt", "Use all runs", 8),
        ("k-suffix.csv", "Leave them out", 3),
        ("missing-code.csv", "Read as missing", 3),
    ],
)
def test_one_tap_reverses_the_guess(name, label, n):
    table = case(name)
    note = offer(table)
    other = table.reversed(note.key)
    assert (note.reversal, fitted(other)[0], other.reversed_keys) == (label, n, (note.key,))
    assert offer(other).text != note.text
    assert other.columns == table.columns and other.reversed(note.key) == table


def test_the_fit_without_a_missing_code():
    assert fitted(case("missing-code.csv").reversed("1"))[1] == pytest.approx(0.192857, rel=1e-5)


def test_a_calibration_keeps_its_digits():
    xs, ys, _ = case("calibration.csv").pairs(0, 1)
    assert round(correlation(xs, ys) ** 2, 5) == 0.99997


def test_a_ragged_comment_names_no_column():
    assert all(column.name.startswith("Column") for column in case("ragged-comment.txt").columns)


@pytest.mark.parametrize(
    "text",
    [
        "1,3\n2,1\n3,4\n4,2\n10,10",
        "name,a,b\nAnn,1,3\nBo,2,1\nCy,3,4\nDi,4,2\nMax,10,10",
        "name,a,b\nAnn,1,3\nBo,2,1\nCy,3,4\nDi,4,2\nMax,4,4",
        "name,a,b\nMax,9,9\nAnn,1,3\nBo,2,1\nCy,3,4\nDi,4,2",
    ],
)
def test_a_suspect_row_of_a_short_table_is_used_with_an_offer(text):
    table = read_table(text.encode())
    assert (fitted(table)[0], fitted(table.reversed(offer(table).key))[0]) == (5, 4)


@pytest.mark.parametrize("last", ["Max,20,40", "Everyone,210,420"])
def test_a_true_summary_of_a_long_table_is_left_out(last):
    rows = "".join(f"P{n},{n},{2 * n}\n" for n in range(1, 21))
    table = read_table(f"name,a,b\n{rows}{last}".encode())
    assert (fitted(table)[0], fitted(table.reversed(offer(table).key))[0]) == (20, 21)


def test_a_header_of_numbers_can_be_used_as_data():
    table = read_table(b"2019,2020\n5,6\n7,9")
    assert list(table.pairs(0, 1).xs) == [5, 7]
    assert list(table.reversed(offer(table).key).pairs(0, 1).xs) == [2019, 5, 7]


@pytest.mark.parametrize(("gap", "counts"), [("\n", (3, 6)), ("", (6, 3))])
def test_time_that_starts_again_may_be_another_run(gap, counts):
    table = read_table(f"t,x\n0,1\n1,2\n2,4\n{gap}0,5\n1,4\n2,3".encode())
    assert plotted_names(table) == ("t", "x")
    assert (fitted(table)[0], fitted(table.reversed(offer(table).key))[0]) == counts


def test_years_that_start_again_are_not_runs():
    assert not read_table(b"year,v\n2001,1\n2002,2\n2003,4\n\n2001,5\n2002,4\n2003,3").guesses


def test_lines_that_start_with_times_are_not_named_lists():
    table = read_table(b"Time,Temp,\n0:00,90,\n0:30,85,\n1:00,80,\n1:30,75,")
    assert fitted(table) == pytest.approx((4, -1 / 6))


def test_a_trial_with_no_values_does_not_start_a_run():
    assert fitted(read_table(b"id,a,b\nTrial 1,1,2\nTrial 2,2,5\nTrial 3,,\nTrial 4,4,7"))[0] == 3


@pytest.mark.parametrize(
    "text",
    [
        "1990, 12,500\n1991, 13,200\n1992, 14,100",
        "year,sales\n1990, $12,500\n1991, $13,200\n1992, $14,100",
        "(1990,12,500), (1991,13,200), (1992,14,100)",
        "1990, 12,500; 1991, 13,200; 1992, 14,100",
        "x = 1990, 1991, 1992\ny = 12,500, 13,200, 14,100",
    ],
)
def test_typed_thousands(text):
    assert fitted(read_table(text.encode())) == pytest.approx((3, 800))


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("Time (s),x (m)\n0,1\n0.5,3\n1,5", ("Time (s)", "x (m)")),
        ("t,x,v\n0,1,9\n1,3,7\n2,5,8\n3,8,4", ("t", "x")),
        ("T,X\n0,1\n0.5,3\n1,5", ("T", "X")),
        ("x,t\n1,0\n3,0.5\n5,1", ("t", "x")),
        ("x,time\n1,9\n3,4\n5,6", ("x", "time")),
        ("Mass,Date\n80,2024-01-01\n79,2024-01-08", ("Date", "Mass")),
        ("Date,Heat,Sales\n2024-01-01,5,80\n2024-01-08,9,70\n2024-01-09,7,75", ("Heat", "Sales")),
        ("Class,a,b\n3A,1,5\n4A,2,9\n7A,4,6", ("a", "b")),
        ("Run 1: Time,Run 1: s,Run 2: Time\n0,1,0\n1,4,1\n2,9,2", ("Run 1: Time", "Run 1: s")),
        ("Age,Finish\n20,22:10\n45,25:31\n33,21:08", ("Age", "Finish")),
    ],
)
def test_the_time_of_a_reading_goes_on_x(text, pair):
    assert plotted_names(read_table(text.encode())) == pair


def test_links_count_only_columns_of_plain_numbers():
    text = "b;force;b;c\n2024-01-01;1 N;5;1,234\n2024-01-02;2 N;6;2,500"
    table = read_table(text.encode())
    assert [column.name for column in table.columns] == ["b (2)", "force", "b", "c"]
    assert list(table.reversed("1").columns[3].values) == [1234, 2500]


def test_every_column_is_offered_or_named():
    text = "name,a,b,gap,mixed,\nAnn,1,5,,7,\nBo,2,6,NA,ill,\nCy,4,9,,away,\n"
    assert [note.text for note in account(read_table(text.encode()), 0, 1).notes] == [
        "“mixed” is not offered: it is mostly not numbers, such as “ill”.",
        "A column has no values, so it is not offered: “gap”.",
        "“name” names the points.",
    ]
