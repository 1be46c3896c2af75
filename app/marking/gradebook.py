"""One row for every entry, counted or not, as CSV that a spreadsheet opens safely."""

import csv
import io

from app.homework.outcomes import NAMES, Totals, lettered
from app.lessons.play.marks import SKIPPED, Mark
from app.marking.pile import Entry
from app.sharing.spreadsheet import BYTE_ORDER_MARK, inert
from app.text.catalogue import words
from app.text.numbers import grouped


def questions_in(entries: list[Entry]) -> list[Mark]:
    """Sets of practice problems may differ in length."""
    return max((entry.marks or [] for entry in entries), key=len, default=[])


def _cells(marks: list[Mark]) -> list[object]:
    totals = Totals.of(marks)
    cells: list[object] = [totals.earned, totals.most, totals.second_tries, totals.answered]
    for mark in marks:
        said = NAMES[SKIPPED] if mark.outcome == SKIPPED else lettered(mark) or NAMES[mark.outcome]
        # A minus sign of ours is not the one that begins a formula.
        cells += mark.earned if mark.most else "", inert(said)
    return cells


def gradebook(entries: list[Entry], delimiter: str = ",") -> str:
    columns = [*dict.fromkeys(heading for entry in entries for heading, _ in entry.who)]
    headings = [
        words("Student"),
        *columns,
        words("Name as typed"),
        words("Status"),
        words("Marks"),
        words("Out of"),
    ]
    headings += words("Right at the second try"), words("Answered")
    for mark in questions_in(entries):
        title = words("{step}. {title}", step=grouped(mark.step), title=mark.title)
        headings += (
            words("{question}: mark", question=title),
            words("{question}: answer", question=title),
        )
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(map(inert, (*headings, words("Found in"))))
    counted = words("Counted")
    for entry in entries:
        who, typed = dict(entry.who), entry.hand_in.student if entry.hand_in else ""
        about = (
            entry.name,
            *(who.get(column, "") for column in columns),
            typed,
            entry.trouble or entry.remark or counted,
        )
        cells = [
            *map(inert, about),
            *([] if entry.trouble or entry.marks is None else _cells(entry.marks)),
        ]
        writer.writerow([*cells, *[""] * (len(headings) - len(cells)), inert(entry.place)])
    return BYTE_ORDER_MARK + text.getvalue()
