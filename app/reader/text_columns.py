"""What columns of text are good for: two values make an axis, a few make groups, many are names."""

# Nothing here is translated: these are words to look for in files.

from array import array
from collections.abc import Collection, Iterable
from math import nan
from typing import NamedTuple
from unicodedata import normalize

from app.data.table import Column, Remark
from app.data.tags import MOST_GROUPS, NO_GROUP, Grouping
from app.reader.cells import BLANK, MISSING, kind_of, word_set
from app.text.users_text import printable

# Of two groups, the one that the other is compared with. Otherwise the first in the alphabet.
_BASELINES = word_set("control controls ctrl placebo untreated none no false before pre baseline")
_MOST_SPELLINGS = 200
_MOST_COLUMNS = 30
_LONGEST = 80


class TextColumns(NamedTuple):
    coded: list[Column]  # two groups, as 0 and 1
    groupings: list[Grouping]
    names: tuple[str, ...]
    remarks: list[Remark]
    used: set[int]  # the places of the columns that became any of these


def _tidy(cell: str) -> str:
    return " ".join(printable(cell).split())[:_LONGEST]


def _key(cell: str) -> str:
    return normalize("NFKC", _tidy(cell)).casefold().removesuffix(".")


def _is_absent(cell: str) -> bool:
    return kind_of(cell) in (BLANK, MISSING) and _key(cell) != "none"


def _grouping(name: str, cells: list[str]) -> Grouping | None:
    """Spellings that differ only in case, spaces or a full stop are one group, under the first."""
    spellings = dict.fromkeys(cells)
    if len(spellings) > _MOST_SPELLINGS:
        return None
    present = [cell for cell in spellings if not _is_absent(cell)]
    labels = {_key(cell): _tidy(cell) for cell in reversed(present)}
    keys = sorted(labels, key=lambda key: (key not in _BASELINES, key))
    numbers = {cell: keys.index(_key(cell)) + 1 for cell in present}
    members = bytes(numbers.get(cell, NO_GROUP) for cell in cells)
    repeats = len(members) - members.count(NO_GROUP) > len(keys)
    if not (1 < len(keys) <= MOST_GROUPS and repeats):
        return None
    return Grouping(name, tuple(labels[key] for key in keys), members)


def _as_names(cells: list[str]) -> tuple[str, ...]:
    is_varied = len(set(cells) - {""}) > max(1, len(cells) / 2)
    return tuple(map(_tidy, cells)) if is_varied else ()


def text_columns(columns: Iterable[tuple[int, str, str]], ignored: Collection[int]) -> TextColumns:
    """From each one's place, name and text. The `ignored` rows, such as totals, have no group."""
    found = TextColumns([], [], (), [], set())
    for place, name, text in columns:
        cells = text.split("\n")
        for row in ignored:
            cells[row] = ""
        grouping = _grouping(name, cells) if len(found.used) < _MOST_COLUMNS else None
        if grouping and len(grouping.groups) == 2:
            values = array("d", map((nan, 0.0, 1.0).__getitem__, grouping.members))
            found.coded.append(Column(name, values, levels=grouping.groups))
            found.remarks.append(Remark("two_groups", grouping.groups, column=name))
            found.remarks.append(Remark("gives_groups", (name,)))
        elif grouping:
            found.groupings.append(grouping)
            found.remarks.append(Remark("gives_groups", (name,)))
        elif not found.names and (names := _as_names(cells)):
            found = found._replace(names=names)
            found.remarks.append(Remark("names_points", (name,)))
        else:
            continue
        found.used.add(place)
    return found
