"""Refusals, limits, progress, and a fuzz run."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from app.data.table import MAX_BYTES, MAX_ROWS, TableError
from app.data.table_json import table_from_json, table_to_json
from app.data.table_words import account
from app.reader import is_workbook, read_table, reading


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\n1 0\n2 0", "PDF"),
        (b"\x89PNG\r\n", "image"),
        (b"\xff\xd8\xff\xe0", "image"),
        (b"$FL2@(#) IBM SPSS", "SPSS"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage\0".encode("utf-16-le"), "password"),
        (bytes(range(256)), "not a workbook"),
        (b"<!DOCTYPE html><p>1,2\n3,4", "web page"),
        (b'[{"x": 1, "y": 2}]', "JSON"),
        (b"a,b\n", "none was found"),
        (b"name,score\nAnn,5\nBo,6", "only one was found \\(“score”"),
        (b"item\tprice\nItem 1\t5\nItem 2\t6", "only one"),
        (b"Year,Fees\n2018-19,5\n2019-20,6", "In “Year”, “2018-19” is not read as a number"),
        (b"mark,v\n8/10,5\n7/10,6", "In “mark”, “8/10” is not read"),
        (b"place,v\n1st,5\n2nd,6\n3rd,7", "only one"),
        (b'"","v"\n"1",5\n"2",6', "only one"),
        (b"x,y\n1,5,2,5\n3,5,4,5", "Row 2 .* commas"),
        (b"x,y\n1,5,2\n2,5,4\n3,5,7", "Row 2 .* commas"),
        (b"name,x,y\nAnn,1,5,2\nBo,2,5,4", "Row 2 .* commas"),
        (b"x,y\n1.5,2,000\n2.5,4,000\n3.5,7,250", "Row 2 .* commas"),
        (b"x,y\n" + b"1,2\n3,5,4\n5,6\n" * 4, "Row 3 .* commas"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    assert not is_workbook(data)
    with pytest.raises(TableError, match=cause):
        read_table(data)


def test_a_header_that_begins_like_a_bitmap_is_read():
    assert read_table(b"BMI,age\n20,30\n25,41").columns[0].name == "BMI"


@pytest.mark.parametrize(
    ("line", "count", "cause"),
    [
        (b"1,2\n", MAX_ROWS + 1, "50,000 rows"),
        (b"1,2\n", 4 * MAX_ROWS, "50,000 rows"),
        (b'"1",2\n', 4 * MAX_ROWS, "50,000 rows"),
        (b"1", MAX_BYTES + 1, "20 MB"),
        (b"1,", 6_000, "5,000 columns"),
    ],
)
def test_limits(line, count, cause):
    with pytest.raises(TableError, match=cause):
        read_table(line * count)


def test_the_largest_table_is_read_in_slices_with_rising_progress():
    rows = "".join(f"{n},{n % 7}.5\n" for n in range(MAX_ROWS))
    data = f"a,b\n{rows}Total,5\n".encode()
    progress = list(reading(data))
    assert len(progress) > 10
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert list(read_table(data).pairs(0, 1).xs) == list(range(MAX_ROWS))


def test_text_is_read_without_the_workbook_modules():
    script = (
        "import sys; sys.modules.update(python_calamine=None, zipfile=None);"
        "from app.reader import read_table; read_table(b'1,2\\n3,4')"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


PIECES = [*',,;;\t  \n\n\n\r""#.-+()%$€e|=\'*\0\xa0−٫٣', "NA", "Total", "Max", "kg", "1e99", "x"]
PIECES += ["1", "25", "0", "1,234", "1.234", "2020", "sep=;\n", "\n\n", "# ", "//", "$ -", "\u200e"]
PIECES += [":", "/", "k", " N", "'", "Jan", "pm", "Run 2\n", "Points possible", "-999", "1:30"]
SEEDS = [
    "day,at,f,gdp\n1/2/24,9:30,1 N,980\n2/2/24,9:45,2 N,1.5k\n3/2/24,10:00,3 N,2M\n",
    "when;h\n5 Jan 2024 23:10;5'10\"\n6 Jan 2024 00:10;6'\n7 Jan 2024;5'2\"\n",
    "Run 1\nt\tx\n0\t1\n1\t2\n2\t4\n\nRun 2\nt\tx\n0\t3\n1\t5\n",
    "Country,2019,2020\nMax,9,9\nPeru,5,6\nChad,7,9\nMin,1,1\n",
    "name,x,y\nAnn,1.5,2\nBo,3,4\nCy,5,6.25\nDi,7,8\nEd,9,1\nTotal,25.5,21.25\n",
    'Title\n\nx;y\n1,5;"1.200"\n2;2.400\n3;NA\n',
    '"x" "y"\n"1" 1 2\n"2" 3 4\n"3" 5 6\n',
    "(1, 2) (3, 4)",
    "x\t1\t2\t3\ny\t4\t5\t6",
]


def fuzzed(generator):
    text = list(generator.choice(SEEDS))
    for _ in range(generator.choice([1, 2, 4, 12, 40])):
        place = generator.randrange(len(text) + 1)
        text[place : place + generator.choice([0, 0, 1, 5])] = [generator.choice(PIECES)]
    return "".join(text).encode(generator.choice(["utf-8"] * 4 + ["utf-16", "cp1252"]), "replace")


def is_read_soundly(data):
    """False if refused. Anything but a sound Table or a TableError fails the test."""
    try:
        table = read_table(data)
    except TableError:
        return False
    names = [column.name for column in table.columns]
    assert len(set(names)) == len(names) >= 2 and all(names), data
    assert table.x != table.y, data
    for column in table.columns:
        assert len(column.values) == len(table.row_numbers or table.columns[0].values), data
        assert all(column.values[row] != column.values[row] for row in column.unread), data
    keys = [guess.key for guess in table.guesses]
    assert len(set(keys)) == len(keys) and all(map(str.isalnum, keys)), data
    for each in (table, *map(table.reversed, keys)):
        stored = table_from_json(json.loads(json.dumps(table_to_json(each, (0, 1)))))
        for index in range(len(table.columns)):
            xs, ys, _ = each.pairs(index, table.y)
            assert all(value == 0 or 1e-50 <= abs(value) <= 1e50 for value in xs + ys), data
            assert account(each, index, table.y) == account(stored, index, table.y), data
    return True


def test_fuzz():
    generator = random.Random(2027)
    outcomes = [is_read_soundly(fuzzed(generator)) for _ in range(3000)]
    assert 0.2 < sum(outcomes) / len(outcomes) < 0.95
