"""Dates, times and units, as teachers and lab loggers write them."""

import pytest

from app.data.table_words import account, axis_name
from app.reader import read_table


def table_of(cells, name="v", delimiter=","):
    """`cells` are parted by bars."""
    quoted = ['"' + cell.replace('"', '""') + '"' for cell in cells.split("|")]
    rows = [f"{cell}{delimiter}{n * n}" for n, cell in enumerate(quoted, 3)]
    return read_table("\n".join([f"{name}{delimiter}w", *rows]).encode())


def values(table):
    assert len(table.columns) == 2
    return [value if value == value else None for value in table.columns[0].values]


@pytest.mark.parametrize("delimiter", [",", "\t", ";"])
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("2024-02-28|2024-03-01|2023-12-31", [59, 61, 0]),
        ("2024/1/5|2024/1/7|2024/2/30|NA", [0, 2, None, None]),
        ("1/30/24|2/1/24", [0, 2]),
        ("30/01/2024|01/02/2024", [0, 2]),
        ("01.02.2024|01.03.2024", [0, 29]),
        ("31-Dec-99|2-Jan-00", [0, 2]),
        ("12/31/68|1/2/69", [0, 2]),
        ("3/14/65|7/20/72|1/25/99|5/16/04|8/30/58", [2388, 5073, 14758, 16696, 0]),
        ("Jan 5, 2024|February 1st, 2024", [0, 27]),
        ("Mon, 1 Jan 2024|Tuesday 9 January 2024", [0, 8]),
        ("Jan-23|Mar-23|Jan-24", [0, 59, 365]),
        ("Jan 2023|Mar 2023", [0, 59]),
        ("2023-01|2023-03", [0, 59]),
        ("30 Dec|2 Jan|1 Mar", [0, 3, 61]),
        ("2024-01-01 06:00|2024-01-03 18:00", [0, 2.5]),
        ("2024-01-01T23:59:50Z|2024-01-02T00:00:10.5Z", [0, 20.5]),
        ("2024-03-31T01:59:00+01:00|2024-03-31T03:01:00+02:00", [0, 120]),
        ("1/2/2024 11:59:00 AM|1/2/2024 12:01:00 PM", [0, 120]),
        ("0:00|0:30|12:05", [0, 30, 725]),
        ("58.2|1:02.5|59.9|57", [58.2, 62.5, 59.9, 57]),
        ("0|0:30|1:00", [0, 30, 60]),
        ("9:30|10|10:30", [9.5, None, 10.5]),
        ("59:30|1:02:10", [3570, 3730]),
        ("23:59:50|00:00:10|00:00:30", [86390, 86410, 86430]),
        ("9:00|9:30|14:15", [9, 9.5, 14.25]),
        ("23:30|0:15|22:45", [23.5, 24.25, 22.75]),
        ("11:30 AM|12:15 PM|1 pm", [11.5, 12.25, 13]),
        ("1 min 30 s|2 min|1m 5s", [90, 120, 65]),
        ("1h 20m|45 min|2h05", [80, 45, 125]),
        ("5'10\"|6'|5 ft 2 in", [70, 72, 62]),
        ("5'|6'|5.5'", [5, 6, 5.5]),
        ('70"|64"', [70, 64]),
        ("9.8 m/s2|-1.5 m/s2", [9.8, -1.5]),
        ("1 drop|2 drops|3 drops", [1, 2, 3]),
        ("1.5V|2 V|3|500 mV", [1.5, 2, 3, None]),
        ("1 N|2 N|3 kg", [1, 2, None]),
        ("300 K|310 K", [300, 310]),
        ("0.1 M|0.25 M", [0.1, 0.25]),
        ("300K|310|320", [None, 310, 320]),
        ("1.7m|165|180", [None, 165, 180]),
        ("1.1k|20k", [1100, 20000]),
        ("950|1.5K|2.25M|1 bn", [950, 1500, 2.25e6, 1e9]),
        ("$1.5M|$12M", [1.5e6, 12e6]),
        ("1.2 million|850000", [1.2e6, 850000]),
    ],
)
def test_values(cells, expected, delimiter):
    assert values(table_of(cells, delimiter=delimiter)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "cells", "first", "second"),
    [
        ("v", "01/02/2024|02/02/2024|05/02/2024", [0, 1, 4], [0, 31, 121]),
        ("v", "1/1/2024|2/1/2024|3/1/2024", [0, 31, 60], [0, 1, 2]),
        ("v", "0:30|1:00", [30, 60], [0.5, 1]),
        ("Sleep (hours)", "5:30|7:15", [5.5, 7.25], [330, 435]),
        ("Pace", "7:30|8:15", [450, 495], [7.5, 8.25]),
        ("Date", "20240131|20240201", [0, 1], [20240131, 20240201]),
    ],
)
def test_two_readings(name, cells, first, second):
    table = table_of(cells, name)
    (note,) = account(table, 0, 1).notes
    assert note.is_pressing
    assert (values(table), values(table.reversed(note.key))) == (first, second)


@pytest.mark.parametrize(
    "text",
    [
        "2024-01-01,80\n2024-01-08,79",
        "2024-01-01 80\n2024-01-08 79",
        "day mass\n2024-01-01 80\n2024-01-08 79",
        "day,mass\n1 Jan 2024,80\n8 Jan 2024,79",
        "day\tmass\nJan 1, 2024\t80\nJan 8, 2024\t79",
        "Diary,2024-02-01\n\nday,mass\n2024-01-01,80\n\n2024-01-08,79\n2024-01-09,",
        "day\t2024-01-01\t2024-01-08\t2024-01-09\t2024-01-10\nmass\t80\t79\tNA\t78",
    ],
)
def test_layouts_with_dates(text):
    table = read_table(text.encode())
    xs, ys, _ = table.pairs(table.x, table.y)
    assert (list(xs[:2]), list(ys[:2])) == ([0, 7], [80, 79])


def test_a_log_with_dates_and_times_apart_runs_through_the_days():
    rows = "2024-01-15 09:00 5\n2024-01-15 21:00 7\n2024-01-16 09:00 8\n2024-01-18 12:00 9"
    table = read_table(f"Date Time Heat\n{rows}".encode())
    assert list(table.pairs(table.x, table.y).xs) == [9, 21, 33, 84]


def test_school_years_are_not_months():
    table = read_table(b"year,a,b\n2010-11,1,5\n2011-12,2,7")
    assert [column.name for column in table.columns] == ["a", "b"]


def test_an_axis_names_its_unit():
    assert axis_name(table_of("2024-01-08|2024-01-01"), 0) == "v (days since 2024-01-01)"
    assert axis_name(table_of("1 N|2 N"), 0) == "v (N)"
    assert axis_name(table_of("1 N|2 N", "F (N)"), 0) == "F (N)"
    assert axis_name(table_of("1 N|2 N"), 1) == "w"
