"""Workbooks, built here so that the cells are in plain sight."""

import re
from datetime import date, datetime, time, timedelta
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt

from app.data.table import MAX_BYTES, TableError
from app.data.table_words import account
from app.reader import is_workbook, read_table

ROWS = [["a", "b"], [1.125, 10], [2.375, -20], [3.625, 35]]


def saved(workbook):
    workbook.save(file := BytesIO())
    return file.getvalue()


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def xls(**sheets):
    workbook = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.add_sheet(name)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                sheet.write(down, across, cell)
    return saved(workbook)


def zipped(members):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content, None if name == "mimetype" else ZIP_DEFLATED)
    return file.getvalue()


def ods_cell(cell):
    kind = '"string"' if isinstance(cell, str) else f'"float" office:value="{cell}"'
    return f"<table:table-cell office:value-type={kind}><text:p>{cell}</text:p></table:table-cell>"


def ods_row(cells, rows=1, columns=1):
    cells = cells.replace("-cell", f'-cell table:number-columns-repeated="{columns}"', 1)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def ods(ending="", **sheets):
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(ods_row("".join(map(ods_cell, row))) for row in rows)
        + f"{ending}</table:table>"
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def told(table):
    return " ".join(note.text for note in account(table, table.x, table.y).notes)


def contents(table):
    left_out = table.left_out(0, 1)
    return {
        column.name: [
            v if v == v else None for i, v in enumerate(column.values) if i not in left_out
        ]
        for column in table.columns
    }


def plotted(table):
    xs, ys, _ = table.pairs(table.x, table.y)
    return list(zip(xs, ys, strict=True))


@pytest.mark.parametrize("build", [xlsx, xls, ods])
def test_the_first_sheet_with_a_table_opens_and_another_can_be_chosen(build):
    data = build(Cover=[["Read me"]], Empty=[], Data=ROWS, More=[["c", "d"], [5, 6]])
    table = read_table(data)
    assert is_workbook(data)
    assert (table.sheet, table.sheets) == ("Data", ("Cover", "Empty", "Data", "More"))
    assert contents(table) == {"a": [1.125, 2.375, 3.625], "b": [10, -20, 35]}
    assert not table.guesses  # a true number is never ambiguous
    assert told(table) == "The sheet “Data” is shown."
    assert contents(read_table(data, "More")) == {"c": [5], "d": [6]}
    with pytest.raises(TableError, match="“Cover”: Two columns"):
        read_table(data, "Cover")
    with pytest.raises(TableError, match="no sheet named"):
        read_table(data, "Gone")


@pytest.mark.parametrize("build", [xlsx, xls, ods])
def test_rows_are_numbered_as_in_the_sheet(build):
    assert list(read_table(build(Data=[[], [], *ROWS])).row_numbers) == [4, 5, 6]


def test_dates_errors_and_numbers_stored_as_text():
    rows = [
        [None, "day", "at", "ok", 2019, 2020],
        [None, date(2024, 1, 5), time(9, 30), True, "1,5", "#N/A"],
        [None, date(2024, 1, 6), time(9, 45), False, 2.125, 1e-7],
        [None, date(2024, 1, 7), time(10, 0), True, " 3,25", 4],
        [None, "Total", None, None, 6.875, 4],
    ]
    table = read_table(xlsx(Hidden=ROWS, Data=rows))
    assert contents(table) == {
        "day": [0, 1, 2],
        "at": [34200, 35100, 36000],
        "2019": [1.5, 2.125, 3.25],
        "2020": [None, 1e-7, 4],
        "ok": [1, 0, 1],
    }


def test_a_calculation_beside_the_table_is_not_plotted():
    rows = [ROWS[0], [*ROWS[1], None, "slope", 0.4], *ROWS[2:]]
    table = read_table(xlsx(Data=rows))
    assert (table.x, table.y, len(table.row_numbers)) == (0, 1, 3)


def edited_xlsx(rows, edit):
    workbook = openpyxl.load_workbook(BytesIO(xlsx(Data=rows)))
    edit(workbook["Data"])
    return saved(workbook)


def with_replaced(data, member, old, new):
    archive = ZipFile(BytesIO(data))
    members = {name: archive.read(name) for name in archive.namelist()}
    assert re.search(old, members[member])
    return zipped(members | {member: re.sub(old, new, members[member])})


def test_timestamps_and_durations():
    rows = [
        ["when", "took"],
        [datetime(2024, 2, 28), timedelta(minutes=1, seconds=2.5)],
        [datetime(2024, 3, 1, 12), timedelta(hours=25)],
    ]
    assert plotted(read_table(xlsx(Data=rows))) == [(0, 62.5), (2.5, 90_000)]


def hidden_in_xlsx():
    return edited_xlsx(ROWS, lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))


def hidden_in_xls():
    workbook = xlwt.Workbook()
    workbook.add_sheet("Cover").row(1).hidden = True
    sheet = workbook.add_sheet("Data")
    for down, row in enumerate(ROWS):
        for across, cell in enumerate(row):
            sheet.write(down, across, cell)
    sheet.row(2).hidden = True
    return saved(workbook)


def hidden_in_ods():
    row = rb'(<table:table-row)( [^>]*><[^>]*"2.375")'
    data = ods(Cover=[["Read me"]], Data=ROWS)
    return with_replaced(data, "content.xml", row, rb'\1 table:visibility="filter"\2')


@pytest.mark.parametrize("build", [hidden_in_xlsx, hidden_in_xls, hidden_in_ods])
def test_a_hidden_row_is_left_out_until_it_is_asked_for(build):
    table = read_table(build())
    assert plotted(table) == [(1.125, 10), (3.625, 35)]
    assert "hidden in the sheet is left out. Row 3: “2.375 | -20”" in told(table)
    assert plotted(table.reversed("hidden")) == list(map(tuple, ROWS[1:]))


REPLICATES = [["dose", "gain"], [5, 10], ["", 12], [8, 20]]


def merged_in_xlsx():
    rows = [[None, *row] for row in REPLICATES]
    return edited_xlsx(rows, lambda sheet: sheet.merge_cells("B2:B3"))


def merged_in_xls():
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Data", cell_overwrite_ok=True)
    for down, row in enumerate(REPLICATES):
        for across, cell in enumerate(row):
            sheet.write(down, across, cell)
    sheet.write_merge(1, 2, 0, 0, 5)
    return saved(workbook)


def merged_in_ods():
    spanning = b'office:value="5" table:number-rows-spanned="2"'
    return with_replaced(ods(Data=REPLICATES), "content.xml", b'office:value="5"', spanning)


@pytest.mark.parametrize("build", [merged_in_xlsx, merged_in_xls, merged_in_ods])
def test_a_merged_cell_counts_for_each_of_its_rows(build):
    table = read_table(build())
    (note,) = account(table, 0, 1).notes
    assert plotted(table) == [(5, 10), (5, 12), (8, 20)]
    assert note.is_pressing and "merged cell" in note.text
    assert plotted(table.reversed(note.key)) == [(5, 10), (8, 20)]


def test_a_cell_merged_across_columns_is_named():
    table = read_table(edited_xlsx(ROWS, lambda sheet: sheet.merge_cells("A3:B3")))
    assert plotted(table) == [(1.125, 10), (3.625, 35)]
    assert "merged cell A3" in told(table)


def test_a_formula_with_no_result_is_named():
    table = read_table(xlsx(Data=[*ROWS, [5, "=B4*2"]]))
    assert len(plotted(table)) == 3
    assert "The formula in B5 has no saved result." in told(table)


def test_a_column_of_formulas_is_read_only_if_its_results_were_saved():
    data = xlsx(Data=[["a", "b"], [1, "=A2*2"], [2, "=A3*2"]])

    def with_result(result):
        return with_replaced(data, "xl/worksheets/sheet1.xml", rb"<v ?/>|<v></v>", result)

    assert plotted(read_table(with_result(b"<v>7</v>"))) == [(1, 7), (2, 7)]
    for unsaved in (data, with_result(b"<v>0</v>")):  # XlsxWriter stores zeros
        with pytest.raises(TableError, match="B2 have no saved result"):
            read_table(unsaved)


def test_an_ods_formula_with_no_result_is_named():
    ending = ods_row(ods_cell(5) + '<table:table-cell table:formula="of:=[.B4]*2"/>')
    assert "The formula in B5" in told(read_table(ods(ending, Data=ROWS)))


def far_corner_xlsx():
    workbook = openpyxl.load_workbook(BytesIO(xlsx(Vast=ROWS, Data=ROWS)))
    workbook["Vast"]["XFD1048576"] = 1
    return saved(workbook)


def test_a_vast_sheet_is_refused_without_spoiling_the_others():
    with pytest.raises(TableError, match="spreads over"):
        read_table(far_corner_xlsx(), "Vast")
    table = read_table(far_corner_xlsx())
    assert table.sheet == "Data"
    assert "“Vast” could not be read" in told(table)


def test_blank_repeats_after_the_data_are_harmless():
    padding = ods_row("<table:table-cell/>", rows=1_048_000, columns=1024)
    assert len(read_table(ods(padding, Data=ROWS)).row_numbers) == 3


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: ods(ods_row(ods_cell(1), 1_000_000, 1000), Data=ROWS), "spreads over"),
        (lambda: ods(ods_row(ods_cell(1), 60_000, 2), Data=ROWS), "50,000 rows"),
        (lambda: ods(ods_row(ods_cell("x" * 50_000), 1, 16_000), Data=ROWS), "20 MB"),
        (lambda: xls(Data=[*ROWS, *[[]] * 60_000, [1] * 250]), "spreads over"),
        (lambda: zipped({"xl/workbook.xml": bytes(MAX_BYTES + 1)}), "Unpacked"),
        (lambda: zipped({"xl/workbook.xml": "nonsense"}), "damaged"),
        (lambda: xlsx(Data=ROWS)[:-300], "damaged"),
        (lambda: xls(Data=ROWS)[:3000], "damaged"),
        (lambda: zipped({"word/document.xml": ""}), "Word document"),
        (lambda: zipped({"Index/Document.iwa": ""}), "Apple Numbers"),
        (lambda: zipped({"data.csv": "1,2"}), "zip archive"),
    ],
)
def test_refusals(build, cause):
    with pytest.raises(TableError, match=cause):
        read_table(build())


def test_a_panic_in_calamine_is_a_table_error(monkeypatch):
    class Panicking:
        def from_filelike(self):
            raise BaseException("panicked")

    monkeypatch.setattr("python_calamine.CalamineWorkbook", Panicking)
    with pytest.raises(TableError, match="damaged"):
        read_table(xlsx(Data=ROWS))
