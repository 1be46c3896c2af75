"""The links in a lesson file: a step's picture, and what changes when its answer is shown."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from app.data.presets import PRESETS
from app.lessons.files.expressions import Expression
from app.lessons.files.mistakes import LessonError, unknown
from app.opening.links import NO_DATA
from app.state.link_data import carries_points, needs_table
from app.state.link_text import DATA_KEYS, Values
from app.state.link_values import number
from app.state.records import Lesson
from app.state.settings import Change
from app.state.state import DEFAULT
from app.text.catalogue import phrase, words
from app.text.errors import InputError
from app.text.numbers import grouped
from app.text.users_text import printable
from app.views.registry import link_format

PICTURE_DATA = (*DATA_KEYS, "axes")
_SOURCES = ("pts", "packed", "csv", "data")
TABLE_KEYS = ("csv", "data", "x", "y", "reread")
_STRETCH = "y-times"
_HOLE = re.compile(r"\{([^{}]*)\}")


class SiteTables(NamedTuple):
    """What is known of the site's tables."""

    ids: Collection[str]
    columns: Callable[[str], Collection[str]] | None = None  # which a page would have to fetch


class Reveal(NamedTuple):
    settings: dict[str, list[str | Expression]]  # each key's value, in pieces
    data: Values  # other points, or nothing to keep those on screen
    swap: bool | None
    y_times: float | None  # multiplies the Y of every point, wherever it now is

    @property
    def does_anything(self) -> bool:
        return bool(self.settings or self.data or self.swap is not None or self.y_times)


NO_REVEAL = Reveal({}, {}, None, None)


def table_key(values: Values) -> tuple[str | None, ...] | None:
    """What tells one fetched table and its columns from another."""
    return tuple(map(values.get, TABLE_KEYS)) if needs_table(values) else None


def is_the_steps(key: str) -> bool:
    """The page's set-up is the student's, and the lesson keeps its own place."""
    field = link_format().fields.get(key)
    if field is None:
        return key not in ("v", "end", "own")
    return field.record is not Lesson and Change.STEP in field.setting.lifetime.ends_with


def _values(link: str, more_keys: tuple[str, ...] = ()) -> tuple[Values, bool]:
    """The link's values, and whether the app wrote it, so that it holds a whole state."""
    address, _, fragment = link.strip().rpartition("#")
    if not address and "?" in fragment.partition("=")[0]:
        address, fragment = fragment, ""
    values, problems = link_format().values_in(address.partition("?")[2], fragment, more_keys)
    if problems:
        raise LessonError(problems[0])
    # A page ignores a mistyped key, but an author wants to hear of it.
    for pair in filter(None, fragment.split("&")):
        if (key := pair.partition("=")[0]) not in values:
            keys = sorted((*link_format().keys, *more_keys))
            raise unknown(phrase("There is no link key called {name}."), key, keys)
    if "own" in values and not carries_points(values):
        raise LessonError(
            words("Its data was too large to travel in a link. Add the table with --data.")
        )
    return {key: text for key, text in values.items() if is_the_steps(key)}, "v" in values


def _check_table(values: Values, tables: SiteTables) -> None:
    name = values["data"]
    if name not in tables.ids:
        known = [*PRESETS, "cloud", *tables.ids]
        raise unknown(phrase("There is no data set called {name}."), name, known)
    for column in filter(None, map(values.get, "xy")):
        if tables.columns and column not in (columns := tables.columns(name)):
            raise unknown(phrase("The table has no numeric column {name}."), column, columns)


def _data_part(values: Values) -> Values:
    return {key: text for key, text in values.items() if key in PICTURE_DATA}


def _stretch(text: str | None) -> float | None:
    try:
        return None if text is None else number(text)
    except InputError as error:
        raise LessonError(f"{_STRETCH}: {error}") from None


class OwnTable(NamedTuple):
    """Points that a lesson holds once, for any of its steps to name with `data`."""

    title: str
    values: Values

    @classmethod
    def of(cls, table: dict[str, str]) -> "OwnTable":
        values = _data_part(_values(table.get("link", ""))[0])
        if not carries_points(values):
            raise LessonError(words("It should list points, as in pts=1,2;3,5."))
        return cls(printable(table.get("title", "")), values)


class Pictures:
    """Reads the links of one lesson."""

    def __init__(
        self, site: SiteTables | None, own_tables: dict[str, OwnTable], most_points: float
    ) -> None:
        self._site, self._own_tables = site, own_tables
        self._most_points, self._points = most_points, 0

    def _check(self, values: Values) -> None:
        if self._points <= self._most_points:
            state, problems = link_format().read(values, NO_DATA if needs_table(values) else None)
            self._points += max(len(state.data.points), len(state.data.source.points))
        if self._points > self._most_points:
            most = grouped(int(self._most_points))
            raise LessonError(
                words("A lesson’s pictures may hold at most {most} points in all.", most=most)
            )
        if problems:
            raise LessonError(" ".join(problems))

    def _with_own_table(self, values: Values) -> tuple[Values, str]:
        if (table := self._own_tables.get(values.get("data", ""))) is None:
            return values, ""
        return table.values | {key: values[key] for key in values if key != "data"}, table.title

    def start(self, link: str) -> tuple[Values, str]:
        """A step's picture, and the title of the lesson's own table if it plots one."""
        values, title = self._with_own_table(_values(link)[0])
        if self._site and needs_table(values) and "csv" not in values:
            _check_table(values, self._site)
        self._check(values)
        return values, title

    def reveal(self, link: str, start: Values) -> Reveal:
        values, is_whole = _values(link, (_STRETCH,))
        y_times = _stretch(values.pop(_STRETCH, None))
        values, _ = self._with_own_table(values)
        data, start_data = _data_part(values), _data_part(start)
        settings = {key: text for key, text in values.items() if key not in data}
        if is_whole:  # which leaves out what is at its default
            for key in start.keys() - {*PICTURE_DATA, *settings}:
                settings[key] = default_text(key)
        elif data.keys().isdisjoint(_SOURCES):
            data = start_data | data
        if table_key(data) not in (None, table_key(start)):
            raise LessonError(words("It cannot open another table or column. Add a step."))
        self._check(data | {key: _HOLE.sub("1", text) for key, text in settings.items()})
        swap = settings.pop("swap") == "1" if "swap" in settings else None
        pieces = {
            key: [Expression(part) if at % 2 else part for at, part in enumerate(_HOLE.split(text))]
            for key, text in settings.items()
        }
        return Reveal(pieces, {} if data == start_data else data, swap, y_times)


def default_text(key: str) -> str:
    return "0" if key == "swap" else link_format().text_of(DEFAULT, key)
