"""A student's table as text that stays with the tab, for what the address cannot hold.

Version 2 is two JSON texts, so that an edit does not have to write the table again.
The table: {"v": 2, "own", "title", "table": as app.data.table_json has it}.
The work on it: {"x", "y": column names, "cells": [[row, column name, value]], "removed": rows,
"groups": [[row, column name, group]]}.
Version 1 is one text, with the indices "x" and "y", and leaves the work to its link.
"""

import json

from app.data.dataset import Dataset
from app.data.points import NO_POINTS
from app.data.source import Corrections, Source
from app.data.table import Table
from app.data.table_json import table_from_json, table_from_version_1, table_to_json
from app.data.table_source import all_corrections, with_columns


def table_text(source: Source, table: Table) -> str:
    stored = table_to_json(table, source.columns)
    return json.dumps({"v": 2, "own": source.own, "title": source.title, "table": stored})


def work_text(data: Dataset, table: Table) -> str:
    corrections = all_corrections(data, table)
    x, y = (table.columns[index].name for index in data.source.columns)
    return json.dumps(
        {
            "x": x,
            "y": y,
            "cells": [[*cell, value] for cell, value in corrections.cells.items()],
            "removed": sorted(corrections.removed),
            "groups": [[*cell, group] for cell, group in corrections.groups.items()],
        }
    )


def restored(table_json: str, work_json: str) -> Dataset | None:
    stored = json.loads(table_json) if table_json else {}
    if stored.get("v") not in (1, 2):
        return None
    source = Source(NO_POINTS, stored["title"], own=stored["own"])
    if stored["v"] == 1:
        table = table_from_version_1(stored)
        return Dataset.of(with_columns(source, table, stored["x"], stored["y"]))
    table, work = table_from_json(stored["table"]), json.loads(work_json)
    names = [column.name for column in table.columns]
    cells = {(row, name): value for row, name, value in work["cells"]}
    groups = {(row, name): group for row, name, group in work["groups"]}
    source = source._replace(corrections=Corrections(cells, frozenset(work["removed"]), groups))
    return Dataset.of(with_columns(source, table, names.index(work["x"]), names.index(work["y"])))
