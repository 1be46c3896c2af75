"""What is said about a table, before and after it has been stored."""

import json
from array import array
from base64 import b64encode
from math import nan
from struct import pack
from typing import get_args

import pytest

from app.data.table import Column, Guess, Kind, Remark, Table
from app.data.table_json import table_from_json, table_from_version_1, table_to_json
from app.data.table_words import account
from app.reader import read_table


def texts(table, x=0, y=1):
    return [note.text for note in account(table, x, y).notes]


def reloaded(table, plotted=(0, 1)):
    return table_from_json(json.loads(json.dumps(table_to_json(table, plotted), allow_nan=False)))


def test_each_row_is_left_out_for_one_cause():
    a = Column("a", array("d", [1, nan, nan, nan, nan, 6, 7]))
    b = Column("b", array("d", [2, nan, 3, 4, 5, nan, 8]), {5: "lots"})
    table = Table((a, b), 0, 1, range(2, 9))
    assert list(map(list, table.pairs(0, 1))) == [[1, 7], [2, 8], [0, 6]]
    assert account(table, 0, 1)[:2] == ("2 of 7 rows used.", False)
    assert texts(table) == [
        "4 rows have no number for “a”. See rows 3–6.",
        "In 1 row, “b” cannot be read like the others: “lots”. See row 7.",
    ]


@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_kind_of_remark_has_words(kind):
    of_rows = ("summary", "full_marks", "number_names", "later_runs", "hidden", "merged_down")
    columns = (Column("a", array("d", [1, 2])), Column("b", array("d", [3, 5])))
    remark = Remark(kind, ("p", "a", "b"), column="a")
    if kind in (*of_rows, "missing_code", "multiplied"):
        table = Table(columns, 0, 1, guesses=(Guess("g", remark, [0]),))
        assert texts(table) != texts(table.reversed("g"))
    else:
        assert texts(Table(columns, 0, 1, remarks=(remark,)))


def test_notes_stay_short_for_a_huge_file():
    rows = "".join(f"P{n},{n},bad{n}\nQ,{n},\nR,1,2\nS,2,4\nTotal,{n},7\n" for n in range(9_000))
    notes = account(read_table(f"name,a,b\n{rows}".encode()), 0, 1).notes
    assert len(notes) < 8 and max(len(note.text) for note in notes) < 600
    assert max(len(note.text) for note in notes if note.is_pressing) < 100


def test_a_reload_keeps_notes_row_numbers_and_guesses():
    text = "Title\n\nname;a;b\nAnn;1,234;5\nBo;ill;6\n\nCy;2,500;9\nDi;3,100;8\nTotal;6,834;28"
    table = read_table(text.encode()).reversed("0")
    stored = reloaded(table)
    assert "See row 5." in " ".join(texts(stored))
    assert (account(stored, 0, 1), stored.reversed_keys) == (account(table, 0, 1), ("0",))
    assert list(stored.reversed("0").reversed("r9").pairs(0, 1).xs) == [1.234, 2.5, 3.1, 6.834]


@pytest.mark.parametrize(("plotted", "names"), [((4, 2), ["e", "c"]), ((0, 0), ["a", "b"])])
def test_of_a_large_table_only_the_plotted_columns_are_stored(plotted, names):
    rows = "".join(f"{n},1,{2 * n},-999,{3 * n}\n" for n in range(41_000))
    stored = reloaded(read_table(f"a,b,c,d,e\n{rows}Total,1,1,1,1".encode()), plotted)
    assert [column.name for column in stored.columns] == names
    assert account(stored, 0, 1).summary == "41,000 of 41,001 rows used."
    assert "Open the file again" in texts(stored)[-1] and "“d”" in texts(stored)[-1]


def test_version_1_is_shown_as_stored_and_can_be_reversed():
    def packed(*values):
        return b64encode(pack("<3d", *values)).decode()

    reading = "In “a”, 1,234 was read as 1234."
    report = "2 of 3 rows used. Left out: 1 with no “b” (row 7)."
    columns = [
        ["a", packed(1234, 5, 6), reading, "Read as 1.234", packed(1.234, 5, 6)],
        ["b", packed(1, nan, 3), "", "", ""],
    ]
    stored = {"v": 1, "columns": columns, "x": 0, "y": 1, "report": report}
    table = reloaded(table_from_version_1(stored))
    assert account(table, 0, 1).notes == (
        (reading, "0", "Read as 1.234", True),
        (report, "", "", False),
    )
    other = table.reversed("0")
    assert list(other.pairs(0, 1).xs) == [1.234, 6]
    assert texts(other) == ["“a” now has its other reading.", "1 row has no number for “b”."]
    assert account(other.reversed("0"), 0, 1) == account(table, 0, 1)
