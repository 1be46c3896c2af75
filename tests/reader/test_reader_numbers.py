"""Number formats, missing marks, and what is said about rows and ambiguous columns."""

import pytest

from app.data.table_words import account
from app.reader import read_table


def table_of(cells, delimiter="\t", other="7"):
    lines = [f"v{delimiter}w", *(f'"{cell}"{delimiter}{other}' for cell in cells)]
    return read_table("\n".join(lines).encode())


def notes(table):
    return account(table, 0, 1).notes


def numbers(column):
    return [value if value == value else None for value in column.values]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "2,000", "1,000,000"], [1234.5, 2000, 1e6]),
        (["1.234,5", "2.000", "-3"], [1234.5, 2000, -3]),
        (["1\xa0234,5", "2\u202f000", "3\u2009000", "4 000"], [1234.5, 2000, 3000, 4000]),
        (["1'234.5", "2’000"], [1234.5, 2000]),
        (["1,23,456", "₹12,34,567.5"], [123456, 1234567.5]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1,5", "2,25", "1,250"], [1.5, 2.25, 1.25]),
        (["$1,200 ", "-$5", "$-6", "($7)", "$(8)", " $ -  "], [1200, -5, -6, -7, -8, 0]),
        (["12,5 €", "−3 €"], [12.5, -3]),
        (["Rs. 12.5", "Rs. 3"], [12.5, 3]),
        (["42.1%", "-3 %", "(5%)"], [42.1, -3, -5]),
        (["5-", "+6", "–7", ".5", "5.", "\u200e8"], [-5, 6, -7, 0.5, 5, 8]),
        (["1e3", "1.5E-2", "2e−1", "0e0"], [1000, 0.015, 0.2, 0]),
        (["1,5E+03", "2"], [1500, 2]),
        (["5 kg", "6kg", "7"], [5, 6, 7]),
    ],
)
def test_formats(cells, values):
    table = table_of(cells)
    assert (numbers(table.columns[0]), table.columns[0].unread, table.guesses) == (values, {}, ())


@pytest.mark.parametrize(
    "mark", ["", " ", "NA", "NaN", "#N/A", "#DIV/0!", "#NULL!", ".", ".b", "*", "-", "n/a"]
)
def test_missing_marks(mark):
    column = table_of([mark, "1", mark, mark, "2", mark]).columns[0]
    assert (numbers(column), column.unread) == ([None, 1, None, None, 2, None], {})


@pytest.mark.parametrize(
    "cell",
    [
        "6'",
        "6’",
        "70″",
        "inf",
        "1e51",
        "1e-51",
        "1e-400",
        "9" * 60,
        "1_000",
        "<5",
        "2,5",
        "5 g",
        "3/4",
        "1-2",
        "12:30",
    ]
    + [
        "2024-01-05",
        "5.1.2024",
        "5 Jan",
        "1st",
        "0x1F",
        "1 2",
        "(5",
        "--5",
        "1. 5",
        "5 m-s",
        "1,23.5",
    ],
)
def test_what_is_not_a_number_is_kept_to_be_named(cell):
    column = table_of(["1.5", cell, "2.5"]).columns[0]
    assert numbers(column) == [1.5, None, 2.5]
    assert column.unread[1][:40] == cell[:40]


@pytest.mark.parametrize(
    ("cell", "delimiter", "other", "value", "is_announced"),
    [
        ("1,234", "\t", "7", 1234, True),
        ("1,234", ",", "7", 1234, True),
        ("1,234", ";", "7", 1.234, True),
        ("1,234", "\t", "7,5", 1.234, False),
        ("1,234", ";", "7.5", 1234, True),
        ("1.234", ",", "7", 1.234, False),
        ("1.234", "\t", "7", 1.234, True),
        ("1.234", "\t", "7.5", 1.234, False),
        ("1.234", ";", "7,5", 1234, True),
        ("1.234", ";", "7,125", 1234, True),
    ],
)
def test_the_rest_of_the_file_is_evidence(cell, delimiter, other, value, is_announced):
    table = table_of([cell, cell], delimiter, other)
    assert (table.columns[0].values[0], table.reversed("0") != table) == (value, is_announced)


def test_one_slip_does_not_silently_make_decimals_thousands():
    table = table_of(["1.234", "2.345", "3,5"])
    assert list(table.reversed("0").columns[0].values) == [1.234, 2.345, 3.5]


def test_a_reading_switches_and_switches_back():
    table = table_of(["1,234", "12"])
    other = table.reversed("0")
    assert notes(table) == (("In “v”, 1,234 is read as 1234.", "0", "Read as 1.234", True),)
    assert notes(other) == (
        ("In “v”, 1,234 is read as the decimal 1.234.", "0", "Read as 1234", True),
    )
    assert (list(other.columns[0].values), other.reversed_keys) == ([1.234, 12], ("0",))
    assert other.reversed("0") == table
    assert table.reversed("1") is table


@pytest.mark.parametrize(
    ("cells", "rest"),
    [
        (["NA", "5", "-999", "6"], [5, 6]),
        (["-5", "-999", "3"], [-5, 3]),
        (["-99", "-999", "3"], [3]),
        (["21", "999", "34"], [21, 34]),
        (["-80", "-99", "3"], [-80, -99, 3]),
        (["850", "999", "1200"], [850, 999, 1200]),
    ],
)
def test_a_missing_value_code_can_be_dropped(cells, rest):
    assert list(table_of(cells).reversed("0").pairs(0, 1).xs) == rest


def test_a_missing_value_code_costs_no_row_of_other_columns():
    table = read_table(b"a,b,c\n1,5,-999\n2,7,4\n4,6,5").reversed("2")
    assert (list(table.pairs(0, 1).rows), list(table.pairs(0, 2).rows)) == ([0, 1, 2], [1, 2])


def test_a_column_can_have_a_code_and_a_doubtful_comma():
    table = table_of(["1,234", "-999", "2,500"])
    for note in notes(table):
        table = table.reversed(note.key)
    assert list(table.pairs(0, 1).xs) == [1.234, 2.5]


def test_mixed_signs_are_reported():
    assert "mixes percentages" in notes(table_of(["45%", "0.5"]))[0].text
    assert "mixes currencies ($, €)" in notes(table_of(["$4", "€5"]))[0].text
