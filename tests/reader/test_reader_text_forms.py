"""However a table is saved or typed, it gives the same points."""

from itertools import permutations

import pytest

from app.data.table_words import account
from app.reader import read_table
from app.reader.text import text_grid

POINTS = ([1.5, 2.0, 3.25, 4.0], [10.0, -20.5, 30.0, 45.0])
ROWS = "1.5,10\n2,-20.5\n3.25,30\n4,45\n"
CLEAN = "dose,gain\n" + ROWS
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
NAMED = "name,dose,gain\nAnn,1.5,10\nBo,2,-20.5\nCy,3.25,30\nDi,4,45\n"
R_TABLE = '"dose" "gain"\n"1" 1.5 10\n"2" 2 -20.5\n"3" 3.25 30\n"4" 4 45\n'


def each_line(text, pattern):
    return "".join(pattern.format(line) + "\n" for line in text.splitlines())


WITH_HEADER = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr cr lf": CLEAN.replace("\n", "\r\r\n"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "doubled tabs": "dose\tgain\n" + ROWS.replace(",", "\t\t"),
    "spaces": CLEAN.replace(",", "   "),
    "spaces around cells": each_line(CLEAN.replace(",", " , "), "  {} "),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "quoted decimal commas": each_line(EUROPEAN.replace(";", '","'), '"{}"'),
    "sep line": "sep=^\n" + CLEAN.replace(",", "^"),
    "markdown": each_line(("dose,gain\n---,---\n" + ROWS).replace(",", " | "), "| {} |"),
    "trailing delimiters": "dose,gain\n" + each_line(ROWS, "{},,"),
    "blank first column": each_line(CLEAN, ",{}"),
    "blank rows of commas": CLEAN.replace("30\n", "30\n,\n") + ",\n" * 5,
    "apple numbers title": "Table 1\n" + CLEAN,
    "padded titles": 'Trial 7,\n"By Lee, 2021",\n,\n' + CLEAN,
    "settings above": "Site,Leeds\nYear,2021\nPlace,53.8,-1.5\n\n" + CLEAN,
    "long preamble": "Some words about the study\n" * 150 + CLEAN,
    "comments": "# made 2020, run 3, 4\n" + CLEAN.replace("30\n", "30\n# 7,8\n#9,9\n"),
    "numpy header": "# " + CLEAN.replace(",", " "),
    "numpy csv header": "# " + CLEAN,
    "units": "dose,gain\nmg,kg\n" + ROWS,
    "bracketed units": "dose,gain\n(drops),[stone]\n" + ROWS,
    "repeated header": CLEAN.replace("30\n", "30\n\ndose,gain\n"),
    "r write.csv": '"",' + R_TABLE.replace(" ", ","),
    "r write.table": R_TABLE,
    "r write.table with commas": R_TABLE.replace(" ", ","),
    "r console": "  " + R_TABLE.replace('"', ""),
    "names": NAMED,
    "names with spaces": NAMED.replace(",", " ").replace("Bo", "Bo van Dam"),
    "names with hashes": NAMED.replace("Bo", "#2"),
    "name on two lines": NAMED.replace("Bo", '"Bo,\nthe second"'),
    "unclosed quote": NAMED.replace("Bo", '"Bo'),
    "unclosed among closed quotes": NAMED.replace("Bo", '"Bo').replace("Di", '"Di"'),
    "ditto marks": NAMED.replace("Bo", '"').replace("Di", '"'),
    "remark after a row": CLEAN.replace("30\n", "30,check this\n"),
    "lists in a cell": "dose,gain,tags\n" + each_line(ROWS, "{},1;2;3"),
    "last student is Max": NAMED.replace("Di", "Max"),
    "total": NAMED + "Total,10.75,64.5\n",
    "max before total": NAMED.replace("Di", "Max") + "Total,10.75,64.5\n",
    "subtotal": NAMED.replace("Cy", "Subtotal,3.5,-10.5\nCy"),
    "bare total set apart": CLEAN + "\n10.75,64.5\n",
    "total without a name": NAMED + ",10.75,64.5\n",
    "total of something": NAMED + "Total yield,10.75,64.5\n",
    "round Max above": NAMED.replace("Ann", "Max,5,50\nAnn"),
    "markdown across": "|dose|1.5|2|3.25|4|\n|--|--|--|--|--|\n|gain|10|-20.5|30|45|",
    "lettered cases across": "Pot A B C D\ndose 1.5 2 3.25 4\ngain 10 -20.5 30 45",
    "numbers in the title": "Plots 3 and 4\ndose 1.5 2 3.25 4\ngain 10 -20.5 30 45",
    "points possible": NAMED.replace("Ann", "  Points Possible,5,50\nAnn"),
    "points possible under a remark": NAMED.replace("Ann", ",muted,\nPoints\xa0possible,5,50\nAnn"),
    "out of": NAMED + "Out of,5,50\n",
    "full marks without a name": NAMED.replace("Ann", ",5,50\nAnn"),
    "average above": NAMED.replace("Ann", "Class average,2.7,16\nAnn"),
    "group mean": NAMED.replace("Cy", "Mean,1.75,-5.25\nCy"),
    "max and min": NAMED + "Max,4,45\nMin,1.5,-20.5\n",
    "students Max and Min": NAMED.replace("Cy", "Max").replace("Di", "Min"),
    "first student is Max": NAMED.replace("Ann", "Max"),
    "double spaced to Max": NAMED.replace("Di", "Max").replace("\n", "\n\n"),
    "last student is Suma": NAMED.replace("Di", "Suma"),
    "second run": CLEAN + CLEAN.replace("10", "11"),
    "labelled runs": "Run 1\n" + CLEAN + "\nRun 2\n" + CLEAN,
    "labelled runs under one header": "dose,gain\nTrial 1\n" + ROWS + "Trial 2\n" + ROWS,
    "spaced runs": ("Logger 3\nRun 1\n" + CLEAN + "Logger 3\nRun 2\n" + CLEAN).replace(",", " "),
    "two rows under a title": "Table 3: trial 7\ndose;1,5;2;3,25;4\ngain;10;-20,5;30;45\nBy Lee",
    "two spaced rows": "Results\ndose 1.5 2 3.25 4\ngain 10 -20.5 30 45",
    "two lists under a title": "Question 4\ndose = 1.5, 2, 3.25, 4\ngain = 10, -20.5, 30, 45",
    "units in cells": "dose,gain\n1.5 mg/L,10 N\n2 mg/L,-20.5 N\n3.25 mg/L,30 N\n4 mg/L,45 N",
    "units and decimal commas": "dose;gain\n1,5 V;10 Ω\n2 V;-20,5 Ω\n3,25 V;30 Ω\n4 V;45 Ω",
    "aligned comment": "#  dose   gain\n" + ROWS.replace(",", "     "),
    "spaced decimal commas": "dose, gain\n1,5, 10\n2, -20,5\n3,25, 30\n4, 45",
    "statistics": NAMED + "\nMean,2.7,16\nSD,1,2\nMax,4,45\n",
    "notes": NAMED + "\nSource: Lee, Kim and Ito, 2021\n* estimated\n",
    "notes under spaces": CLEAN.replace(",", " ") + "Source: 2021 census of farms\n",
    "second table": CLEAN + "\nage,height,weight\n" + "7,120,25\n" * 9,
    "bracketed points": "dose, gain\n" + each_line(ROWS, "({})"),
    "two rows": "dose\t1.5\t2\t3.25\t4\ngain\t10\t-20.5\t30\t45",
    "two lists": "dose = 1.5, 2, 3.25, 4\ngain = [10, -20.5, 30, 45]",
}
WITHOUT_HEADER = [
    ROWS,
    "My trial data\n" + ROWS.replace(",", ", "),
    "Height, weight, all\n" + EUROPEAN.partition("\n")[2].replace("2;", "2,0;"),
    ROWS.replace(",", " "),
    EUROPEAN.partition("\n")[2],
    EUROPEAN.partition("\n")[2].replace(";", " "),
    "1.5,10;2,-20.5;3.25,30;4,45",
    "1.5,10 2,-20.5 3.25,30 4,45",
    "1.5 10, 2 -20.5, 3.25 30, 4 45",
    "(1.5, 10) (2, −20.5) (3.25, 30) (4, 45)",
    "{(1,5; 10), (2; -20,5),\n(3,25; 30), (4; 45)}",
    "[[1.5, 10], [2, -20.5], [3.25, 30], [4, 45]]",
    ROWS.replace("1.5,", "１．５，"),
]


def told(table):
    return " ".join(note.text for note in account(table, table.x, table.y).notes)


def plotted(table):
    xs, ys, _ = table.pairs(table.x, table.y)
    return list(xs), list(ys)


@pytest.mark.parametrize("form", WITH_HEADER)
def test_a_table_with_a_header(form):
    table = read_table(WITH_HEADER[form].encode())
    assert [column.name for column in table.columns] == ["dose", "gain"]
    assert plotted(table) == POINTS


@pytest.mark.parametrize("text", WITHOUT_HEADER)
def test_points_without_a_header(text):
    table = read_table(text.encode())
    assert [column.name for column in table.columns] == ["X", "Y"]
    assert plotted(table) == POINTS


@pytest.mark.parametrize(
    ("form", "note"),
    [
        ("padded titles", "Row 1: “Trial 7”. Row 2: “By Lee, 2021”."),
        ("units", "skipped. Row 2: “mg, kg”."),
        ("total", "left out. Row 6: “Total, 10.75, 64.5”."),
        ("subtotal", "left out. Row 4: “Subtotal, 3.5, -10.5”."),
        ("notes", "Row 7: “Source: Lee, Kim and Ito, 2021”."),
        ("second table", "not read. Row 7: “age, height, weight”."),
        ("unclosed quote", "never closed is ignored. Row 3"),
        ("comments", "Row 6: “# 7, 8”. Row 7: “#9, 9”."),
        ("two rows", "read as columns"),
        ("names", "“name” names the points."),
    ],
)
def test_what_is_passed_over_is_reported(form, note):
    assert note in told(read_table(WITH_HEADER[form].encode()))


def test_a_clean_file_needs_no_notes():
    assert account(read_table(CLEAN.encode()), 0, 1) == ("4 rows used.", True, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    table = read_table("Année,m²\n€1,£2\n€3,£5".encode(encoding))
    assert [(c.name, list(c.values)) for c in table.columns] == [("Année", [1, 3]), ("m²", [2, 5])]


def test_short_texts_are_not_taken_for_another_encoding():
    names = ["Année", "€1", "−x", "°C", "Größe", "Ã", "é", "’a", "身長", "Вес", "½", "…x", "Ω", "z"]
    for first, second in permutations(names, 2):
        text = f"{first}_,{second}_\n1,2\n3,4"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            data = text.encode(encoding, "replace")
            assert text_grid(data).lines == data.decode(encoding).split("\n"), encoding


def test_an_accent_far_down_a_large_file_decides_its_encoding():
    text = "name,a,b\n" + f"{'x' * 250},1,2\n" * 45_000 + "Zoë €,3,4"
    for encoding in ("utf-8", "cp1252"):
        assert text_grid(text.encode(encoding)).lines[-1] == "Zoë €,3,4"


def test_bytes_that_windows_1252_lacks_do_not_stop_a_table():
    assert plotted(read_table(b"a\x81,b\x8d\n1,2\n3,4")) == ([1, 3], [2, 4])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("a,a,a (2),a\n1,2,3,4\n5,6,7,8", ["a", "a (3)", "a (2)", "a (4)"]),
        ("a,,b\n1,2,3\n5,6,7", ["a", "Column 2", "b"]),
        ("Country,2019,2020\nPeru,5,6\nChad,7,9", ["2019", "2020"]),
        ("2019,2020\n5,6\n7,9", ["2019", "2020"]),
        ("Dose,10,20\n1,5,6\n2,7,9", ["Dose", "10", "20"]),
        (",0,1\n0,5,6\n1,7,9", ["0", "1"]),
        ("Study hours  Exam score\n5  6\n7  9", ["Study hours", "Exam score"]),
        ("Mass, dry;Height, cm\n1,5;2,5\n3,5;4,5", ["Mass, dry", "Height, cm"]),
        ('"Mass\n(kg)",<b>y</b>\n1,2\n3,4', ["Mass (kg)", "<b>y</b>"]),
        ("#,a,b\n1,5,6\n2,7,9", ["#", "a", "b"]),
        ("By,Lee\nYear,Count\n5,6\n7,9", ["Year", "Count"]),
        ("Time,Temp\nsec,deg C\n5,6\n7,9", ["Time", "Temp"]),
        ("2019 sales,2020 sales\n5,6\n7,9", ["2019 sales", "2020 sales"]),
        ("5K,10K\n22:10,45:30\n25:00,52:41", ["5K", "10K"]),
        ("Site,2020-01-01,2020-01-02\nA,5,6\nB,7,9", ["2020-01-01", "2020-01-02"]),
        ("Test 1 52 60 65\nTest 2 55 58 70", ["Test 1", "Test 2"]),
        ("Pupil,1,2,3,4\nAge,7,9,8,6\nMass,25,31,27,22", ["Pupil", "Age", "Mass"]),
        ("name,a,b,c\nAnn,1,2,3\nBo,4,5,7", ["a", "b", "c"]),
        ("# a b\n1 5 6\n2 7 9", ["#", "a", "b"]),
        ("# a b\n2001 5 6\n2002 7 9", ["Column 1", "Column 2", "Column 3"]),
        ("#      mean level  n\n2001    370.6     30", ["Column 1", "Column 2", "Column 3"]),
        ("2019 sales,1,2,3\n2020 sales,4,5,7", ["2019 sales", "2020 sales"]),
        ("Na,K\n5,6\n7,9", ["Na", "K"]),
        ("a,b\nabout 3,4\n5,6\n7,9", ["a", "b"]),
    ],
)
def test_column_names(text, names):
    assert [column.name for column in read_table(text.encode()).columns] == names


def test_years_in_the_first_row_can_be_data():
    assert plotted(read_table(b"1990,1950\n1991,1975\n1992,2010"))[0] == [1990, 1991, 1992]


def test_rows_are_numbered_as_lines_of_the_file():
    table = read_table(b'Title\n\nnote,a,b\nx,,1\n"y\nz",2,3\n\nw,4\nv,5,6\n')
    assert list(table.row_numbers) == [4, 5, 8, 9]
    assert plotted(table) == ([2, 5], [3, 6])


@pytest.mark.parametrize(
    "text", [CLEAN + "1,234,5\n", NAMED + "Ito, Jo,7,8\n", NAMED.replace(",", " ") + "Jo 7\n"]
)
def test_a_row_whose_cells_may_have_slipped_is_left_out_and_named(text):
    table = read_table(text.encode())
    assert plotted(table) == POINTS
    assert "cells is left out. Row 6" in told(table)
    assert account(table, 0, 1).summary == "4 of 5 rows used."


def test_a_column_that_is_empty_at_the_top_is_still_found():
    table = read_table(("a,b\n" + "1,\n" * 1500 + "2,3\n4,7\n").encode())
    assert plotted(table) == ([2, 4], [3, 7])


def test_rows_that_are_all_called_total_are_data():
    assert len(read_table(b"sex,a,b\nTotal,1,2\nTotal,3,5\nTotal,4,9").pairs(0, 1).xs) == 3


@pytest.mark.parametrize(
    ("header", "pair"),
    [
        ("id,a,b,flag,one", ("a", "b")),
        ("StudentID,a,b,flag,one", ("a", "b")),
        ("lfd,a,b,flag,one", ("a", "b")),
        ("X,a,b,flag,one", ("a", "b")),
        ("k,y,x,flag,one", ("x", "y")),
        ("x,a,y,flag,one", ("x", "y")),
        ("k,post_test,pre_test,flag,one", ("pre_test", "post_test")),
        ("hours,zip,b,flag,one", ("hours", "b")),
        ("id,zip,b,flag,one", ("b", "flag")),
    ],
)
def test_default_pair(header, pair):
    rows = "".join(f"\n{n},{n * n},{40 - 3 * n},{n % 2},1" for n in range(1, 7))
    table = read_table((header + rows).encode())
    assert (table.columns[table.x].name, table.columns[table.y].name) == pair


def test_a_row_of_words_does_not_end_a_double_spaced_table():
    table = read_table(CLEAN.replace("30\n", "30\nabsent,ill\n").replace("\n", "\n\n").encode())
    assert plotted(table) == POINTS
