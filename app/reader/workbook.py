"""Read a sheet of an xlsx, xls or ods workbook with python-calamine."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from app.data.table import Remark, Table, TableError
from app.reader.assembly import NoTableError, assemble, scaled
from app.reader.file_kinds import PASSWORD
from app.reader.grid import MOST_QUOTED, Grid
from app.reader.sheet_grid import sheet_grid
from app.reader.sheet_marks import SheetMarks, address
from app.reader.workbook_limits import check_workbook
from app.text.catalogue import words

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook


def read_workbook(data: bytes, wanted: str | None) -> Generator[float, None, Table]:
    from python_calamine import CalamineWorkbook

    with _guarded():
        inspect_sheet = check_workbook(data)
    yield 0.05
    with _guarded():
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    names = _visible_sheets(workbook)
    if wanted is not None and wanted not in names:
        raise TableError(
            words("This workbook has no sheet named “{name}”. Choose another sheet.", name=wanted)
        )
    failures: dict[str, TableError] = {}
    progress = 0.1
    for name in names if wanted is None else (wanted,):
        yield progress
        # An only sheet fills the bar; one of several leaves room for the next to be tried.
        start, progress = progress, 1.0 if wanted or name == names[-1] else (1 + progress) / 2
        try:
            with _guarded():
                marks = inspect_sheet(workbook.sheet_names.index(name))
                grid = _grid(workbook, name, marks)
            table = yield from scaled(_read_sheet(grid, marks), start, progress)
        except TableError as error:
            failures[name] = error
            continue
        failed = [other for other in failures if not isinstance(failures[other], NoTableError)]
        remarks = tuple(Remark("sheet_failed", (other,)) for other in failed[:MOST_QUOTED])
        return table._replace(sheets=names, sheet=name, remarks=remarks + table.remarks)
    raise _likeliest_cause(failures, has_several=len(names) > 1)


def _visible_sheets(workbook: "CalamineWorkbook") -> tuple[str, ...]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    shown = [sheet for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    return tuple(sheet.name for sheet in shown or sheets)


def _grid(workbook: "CalamineWorkbook", name: str, marks: SheetMarks) -> Grid:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=marks.merged is None)
    if marks.merged is None:
        marks = marks._replace(merged=sheet.merged_cell_ranges)
    return sheet_grid(_rows(sheet), sheet.start or (0, 0), sheet.end or (0, 0), marks)


def _rows(sheet: "CalamineSheet") -> Iterator[Sequence[object]]:
    if sheet.start is not None:
        with _guarded():
            yield from sheet.iter_rows()


def _read_sheet(grid: Grid, marks: SheetMarks) -> Generator[float, None, Table]:
    try:
        return (yield from assemble(grid))
    except NoTableError as error:
        if not marks.no_result:
            raise
        raise TableError(
            words(
                "Formulas such as the one in {cell} have no saved result. "
                "Open the workbook in a spreadsheet program, save it, and open it here again.",
                cell=address(next(iter(marks.no_result))),
            )
        ) from error


def _likeliest_cause(failures: dict[str, TableError], has_several: bool) -> TableError:
    if not failures:
        return TableError(
            words("This workbook has no sheet of cells. Open one that holds the data.")
        )
    # A sheet that is over a limit explains more than a cover sheet that has no numbers.
    name = min(failures, key=lambda name: isinstance(failures[name], NoTableError))
    cause = str(failures[name])
    return TableError(
        words("Sheet “{name}”: {cause}", name=name, cause=cause) if has_several else cause
    )


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except (TableError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a Rust panic is not an Exception
        if type(error).__name__ == "PasswordError":
            raise TableError(words(PASSWORD)) from error
        raise TableError(
            words("This workbook is damaged and cannot be read. Save it again, or save it as CSV.")
        ) from error
