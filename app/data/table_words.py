"""What a student is told about a table: the rows used, the guesses made, and what was passed by."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.data.table import Column, Guess, Kind, Remark, Table
from app.text.catalogue import phrase, words, words_n
from app.text.numbers import exact, grouped
from app.text.users_text import quoted

_MOST_RANGES = 20
_MOST_CELLS_QUOTED = 8


class Note(NamedTuple):
    text: str
    key: str = ""  # of the guess that `reversal` flips
    reversal: str = ""
    is_pressing: bool = False  # it changes the plotted numbers


class Account(NamedTuple):
    summary: str
    is_complete: bool  # every row is used, and there is nothing to tell
    notes: tuple[Note, ...]


# {name} is the column; {first} and {second} are the remark's texts, and {listed} is all of them.
_SENTENCES: dict[Kind, str] = {
    "thousands": phrase("In “{name}”, {first} is read as {second}."),
    "decimal": phrase("In “{name}”, {first} is read as the decimal {second}."),
    "plain": phrase("In “{name}”, {first} is read as a number, not a date."),
    "days": phrase("“{name}” is in days since {first}."),
    "day_first": phrase("“{name}” is in days since {first}, read with the day first."),
    "month_first": phrase("“{name}” is in days since {first}, read with the month first."),
    "elapsed": phrase("“{name}” is in seconds since {first}."),
    "seconds": phrase("“{name}” is in seconds: {first} is {second}."),
    "minutes": phrase("“{name}” is in minutes: {first} is {second}."),
    "hours": phrase("“{name}” is in hours: {first} is {second}."),
    "inches": phrase("“{name}” is in inches: {first} is {second}."),
    "two_groups": phrase("In “{name}”, {first} is 0 and {second} is 1."),
    "gives_groups": phrase("“{first}” holds groups."),
    "names_points": phrase("“{first}” names the points."),
    "past_midnight": phrase("Times of day in “{name}” count on through midnight."),
    "unit": phrase("The unit of “{name}” is {first}."),
    "currencies": phrase("“{name}” mixes currencies ({listed}). None is converted."),
    "percentages": phrase("“{name}” mixes percentages and other numbers. None is converted."),
    "mostly_text": phrase(
        "“{first}” is not offered: it is mostly not numbers, such as “{second}”."
    ),
    "row_names": phrase("The first column has no name. It is read as row names and not offered."),
    "no_names": phrase("No column names were found."),
    "turned": phrase("The table runs across the page, so its rows are read as columns."),
    "split_at_comma": phrase("“{first}” is read as separate numbers, split at each comma."),
    "table_ends": phrase("Another table starts under this one, and is not read."),
    "sheet_failed": phrase("The sheet “{first}” could not be read. Choose it to see why."),
    "carried_other": phrase("“{name}” now has its other reading."),
}
_READ_AS: dict[Kind, str] = {
    "thousands": phrase("Read as {second}"),
    "decimal": phrase("Read as {second}"),
    "plain": phrase("Read as numbers"),
    "days": phrase("Read as dates"),
    "day_first": phrase("Read the day first"),
    "month_first": phrase("Read the month first"),
    "seconds": phrase("Read as min:sec"),
    "hours": phrase("Read as hours:min"),
    "carried_reading": phrase("Change back"),
}
_AXIS_NAMES: dict[Kind, str] = {
    "days": phrase("{name} (days since {first})"),
    "day_first": phrase("{name} (days since {first})"),
    "month_first": phrase("{name} (days since {first})"),
    "elapsed": phrase("{name} (seconds since {first})"),
    "seconds": phrase("{name} (seconds)"),
    "minutes": phrase("{name} (minutes)"),
    "hours": phrase("{name} (hours)"),
    "inches": phrase("{name} (inches)"),
    "unit": phrase("{name} ({first})"),
}
# Without these the plot would be misread, although there is nothing to reverse.
_PRESSING = ("days", "elapsed", "seconds", "minutes", "hours", "inches", "split_at_comma",
             "no_result", "currencies", "percentages")  # fmt: skip


def account(table: Table, x: int, y: int) -> Account:
    """All that there is to say while these two columns are plotted."""
    plotted = table.columns[x], table.columns[y]
    scopes = ("", plotted[0].name, plotted[1].name)
    used = table.pairs(x, y).rows
    total = len(plotted[0].values) + sum(r.total for r in table.remarks if r.kind == "misfit")
    if len(used) == total:
        summary = words_n("{count} row used.", "{count} rows used.", total)
    else:
        summary = words_n(
            "{used} of {count} row used.", "{used} of {count} rows used.",
            total, used=grouped(len(used)),
        )  # fmt: skip
    notes: list[Note] = []
    for guess in table.guesses:
        if guess.remark.column in scopes:
            notes += _guess_notes(guess, plotted, used)
    if report := _carried_report(table, scopes):
        notes += [] if report == summary else [Note(report)]
    elif len(used) < total:
        notes += map(Note, _gaps(table, plotted, table.left_out(x, y)))
    for remark in table.remarks:
        if remark.column in scopes and remark.kind != "carried_report":
            text = " ".join([_sentence(remark), *_quotations(remark)])
            notes.append(Note(text, is_pressing=remark.kind in _PRESSING))
    if len(table.sheets) > 1:
        notes.append(Note(words("The sheet “{sheet}” is shown.", sheet=table.sheet)))
    return Account(summary, len(used) == total and not notes, tuple(notes))


def axis_name(table: Table, index: int) -> str:
    """A column's name, with the unit that its cells were read in."""
    name = table.columns[index].name
    for remark in (*table.remarks, *(guess.remark for guess in table.guesses)):
        is_in_name = remark.kind == "unit" and f"({remark.texts[0]})" in name
        if remark.column == name and remark.kind in _AXIS_NAMES and not is_in_name:
            return words(_AXIS_NAMES[remark.kind], **_holes(remark))
    return name


def listed_rows(numbers: Iterable[int]) -> str:
    """Such as "3, 5–9, 12", cut short if it is long."""
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and number == ranges[-1][1] + 1:
            ranges[-1][1] = number
        elif len(ranges) > _MOST_RANGES:
            break
        else:
            ranges.append([number, number])
    texts = ["–".join(map(exact, dict.fromkeys(ends))) for ends in ranges]
    return _listed(texts[:_MOST_RANGES], len(texts))


def _listed(texts: Sequence[str], total: int) -> str:
    return ", ".join([*texts, "…"] if total > len(texts) else texts)


def _holes(remark: Remark) -> dict[str, str]:
    first, second = (*remark.texts, "", "")[:2]
    listed = _listed(remark.texts, remark.total)
    return {"name": remark.column, "first": first, "second": second, "listed": listed}


def _carried_report(table: Table, scopes: tuple[str, ...]) -> str:
    """Version 1's report, which is true only of the pair and the readings that it was made for."""
    for remark in table.remarks:
        if remark.kind == "carried_report" and set(remark.texts[1:]) == set(scopes[1:]):
            return "" if table.reversed_keys else remark.texts[0]
    return ""


def _guess_notes(guess: Guess, plotted: Sequence[Column], used: Sequence[int]) -> Iterator[Note]:
    remark, other, other_values = guess.remark, guess.other_remark, guess.other_values
    if other is not None and other_values is not None:
        values = next(column.values for column in plotted if column.name == remark.column)
        is_carried = other.kind == "carried_other"
        label = other.texts[0] if is_carried else words(_READ_AS[other.kind], **_holes(other))
        matters = guess.is_reversed or any(values[row] != other_values[row] for row in used)
        yield Note(_sentence(remark), guess.key, label, matters or remark.kind == "carried_reading")
        return
    xs, ys = plotted[0].values, plotted[1].values
    matters = any(xs[row] == xs[row] and ys[row] == ys[row] for row in guess.rows)
    sentence = _left_out(remark) if guess.leaves_out else _in_use(remark)
    quotations = _quotations(remark)
    if remark.total == 1:  # one row is short enough to show beside the plot
        sentence, quotations = " ".join([sentence, *quotations]), []
    yield Note(sentence, guess.key, _row_reversal(guess), matters)
    if quotations:
        yield Note(" ".join(quotations))


def _row_reversal(guess: Guess) -> str:
    count = guess.remark.total
    if guess.remark.kind == "missing_code":
        return words("Read as a number") if guess.leaves_out else words("Read as missing")
    if guess.remark.kind == "later_runs":
        return words("Use all runs") if guess.leaves_out else words("Use the first run")
    if guess.leaves_out:
        return words_n("Keep this row", "Keep these rows", count)
    return words_n("Leave it out", "Leave them out", count)


# fmt: off
def _left_out(remark: Remark) -> str:
    count, holes = remark.total, _holes(remark)
    match remark.kind:
        case "summary":
            return words_n("A row that looks like a total or summary is left out.",
                           "{count} rows that look like totals or summaries are left out.", count)
        case "full_marks":
            return words("A row that looks like the points possible is left out.")
        case "number_names":
            return words("A row of numbers is read as column names, not as data.")
        case "later_runs":
            return words_n("Only the first run is used. {count} later row is left out.",
                           "Only the first run is used. {count} later rows are left out.", count)
        case "hidden":
            return words_n("A row that is hidden in the sheet is left out.",
                           "{count} rows that are hidden in the sheet are left out.", count)
        case "merged_down":
            return words_n("A row under a merged cell of “{name}” is left out.",
                           "{count} rows under merged cells of “{name}” are left out.",
                           count, **holes)
        case "missing_code":
            return words_n("In “{name}”, {first} is read as missing, in {count} row.",
                           "In “{name}”, {first} is read as missing, in {count} rows.",
                           count, **holes)
    return words_n("A row with {first} in “{name}” is left out.",
                   "{count} rows with values like {first} in “{name}” are left out.",
                   count, **holes)


def _in_use(remark: Remark) -> str:
    count, holes = remark.total, _holes(remark)
    match remark.kind:
        case "summary":
            return words_n("A row that may be a total or summary is used.",
                           "{count} rows that may be totals or summaries are used.", count)
        case "full_marks":
            return words("A row that may be the points possible is used.")
        case "number_names":
            return words("The row that names the columns is also used as data.")
        case "later_runs":
            return words("All runs are used together.")
        case "hidden":
            return words_n("A row that is hidden in the sheet is used.",
                           "{count} rows that are hidden in the sheet are used.", count)
        case "merged_down":
            return words("In “{name}”, a merged cell counts for every row that it covers.", **holes)
        case "missing_code":
            return words("In “{name}”, {first} is read as a number. It may mean missing.", **holes)
    return words("In “{name}”, {first} is read as {second}.", **holes)


def _sentence(remark: Remark) -> str:
    count, holes = remark.total, _holes(remark)
    names = _listed([words("“{text}”", text=text) for text in remark.texts], count)
    match remark.kind:
        case "carried_reading":
            return remark.texts[0]
        case "above_data":
            return words_n("A row above the data is skipped.",
                           "{count} rows above the data are skipped.", count)
        case "among_data":
            return words_n("A row of text among the data is skipped.",
                           "{count} rows of text among the data are skipped.", count)
        case "under_data":
            return words_n("A note under the data is skipped.",
                           "{count} notes under the data are skipped.", count)
        case "misfit":
            return words_n("A row with too many or too few cells is left out.",
                           "{count} rows with too many or too few cells are left out.", count)
        case "open_quote":
            return words_n("A quotation mark that is never closed is ignored.",
                           "{count} quotation marks that are never closed are ignored.", count)
        case "text_columns":
            return words_n("A column holds text, so it is not offered: {names}.",
                           "{count} columns hold text, so they are not offered: {names}.",
                           count, names=names)
        case "empty_columns":
            return words_n("A column has no values, so it is not offered: {names}.",
                           "{count} columns have no values, so they are not offered: {names}.",
                           count, names=names)
        case "not_stored":
            return words_n("This table is large. Open the file again to plot {names}.",
                           "This table is large. Open the file again to plot any of {names}.",
                           count, names=names)
        case "no_result":
            return words_n("The formula in {listed} has no saved result. "
                           "Open the workbook in a spreadsheet program and save it again.",
                           "{count} formulas have no saved result ({listed}). "
                           "Open the workbook in a spreadsheet program and save it again.",
                           count, **holes)
        case "merged_across":
            return words_n("The merged cell {listed} counts only in its first column.",
                           "The merged cells {listed} count only in their first column.",
                           count, **holes)
    return words(_SENTENCES[remark.kind], **holes)


def _quotations(remark: Remark) -> list[str]:
    sentences = [
        words("Row {row}: “{cells}”.", row=exact(row), cells=cells)
        for row, cells in zip(remark.rows, remark.texts, strict=False)
    ]
    if sentences and (more := remark.total - len(sentences)):
        sentences.append(words_n("There is {count} more.", "There are {count} more.", more))
    return sentences


def _gaps(table: Table, plotted: Sequence[Column], explained: set[int]) -> Iterator[str]:
    """Why rows that no guess leaves out are not plotted. Each is told once."""
    for column in plotted:
        gaps = [i for i, value in enumerate(column.values) if value != value and i not in explained]
        explained = explained.union(gaps)
        if empty := [row for row in gaps if row not in column.unread]:
            cause = words_n("{count} row has no number for “{name}”.",
                            "{count} rows have no number for “{name}”.",
                            len(empty), name=column.name)
            yield " ".join([cause, *_where(table, empty)])
        if unread := [row for row in gaps if row in column.unread]:
            cells = list(dict.fromkeys(column.unread[row] for row in unread))
            listed = _listed([quoted(cell) for cell in cells[:_MOST_CELLS_QUOTED]], len(cells))
            cause = words_n("In {count} row, “{name}” cannot be read like the others: {listed}.",
                            "In {count} rows, “{name}” cannot be read like the others: {listed}.",
                            len(unread), name=column.name, listed=listed)
            yield " ".join([cause, *_where(table, unread)])
# fmt: on


def _where(table: Table, rows: list[int]) -> list[str]:
    if not table.row_numbers:
        return []
    listed = listed_rows(table.row_numbers[row] for row in rows)
    return [words_n("See row {rows}.", "See rows {rows}.", len(rows), rows=listed)]
