"""Groups, names and named ticks in a link: carried whole, or as moves within a named source."""

from collections.abc import Iterable

from app.data.dataset import Dataset
from app.data.source import Source
from app.data.tags import HAND_MADE, MOST_GROUPS, Grouping, Move, Tags
from app.state.link_text import Values
from app.state.link_values import value_at, whole
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped
from app.text.users_text import printable, quoted

_MARKS = {"~": "~0", ",": "~1", ";": "~2", ":": "~3"}  # which would pass for separators
_DIGITS = b"012345678"
_TO_DIGITS = bytes.maketrans(bytes(range(len(_DIGITS))), _DIGITS)
_FROM_DIGITS = bytes.maketrans(_DIGITS, bytes(range(len(_DIGITS))))
_LONGEST_NAME = 80


def _listed(names: Iterable[str]) -> str:
    marks = str.maketrans(_MARKS)
    return ",".join(name.translate(marks) for name in names)


def _name(text: str) -> str:
    for mark, code in reversed(_MARKS.items()):
        text = text.replace(code, mark)
    return printable(text)


def _names(text: str, least: int, most: int) -> tuple[str, ...]:
    if not least <= text.count(",") + 1 <= most:
        raise InputError(
            words(
                "It should list from {least} to {most} names.",
                least=grouped(least),
                most=grouped(most),
            )
            if least < most
            else words("It should list {number} names.", number=grouped(most))
        )
    return tuple(_name(name)[:_LONGEST_NAME] for name in text.split(","))


def _members(text: str, count: int, groups: int) -> bytes:
    if len(text) != count or not set(text) <= set(_DIGITS[: groups + 1].decode()):
        raise InputError(
            words("It should have a digit from 0 to {most} for each point.", most=grouped(groups))
        )
    return text.encode().translate(_FROM_DIGITS)


def with_carried_tags(source: Source, values: Values) -> Source:
    count, tags = len(source.points), Tags()
    if "members" in values:
        groups = value_at(
            {"groups": ""} | values, "groups", lambda text: _names(text, 2, MOST_GROUPS)
        )
        members = value_at(values, "members", lambda text: _members(text, count, len(groups)))
        tags = Tags((Grouping(printable(values.get("by", HAND_MADE)), groups, members),))
    if "names" in values:
        tags = tags._replace(
            names=value_at(values, "names", lambda text: _names(text, count, count))
        )
    x_levels, y_levels = (
        value_at(values, key, lambda text: _names(text, 2, 2)) if key in values else ()
        for key in ("x-levels", "y-levels")
    )
    return source._replace(tags=tags, levels=(x_levels, y_levels))


def carried_tags(data: Dataset, with_names: bool) -> Values:
    """Only the column that is grouped by travels."""
    tags, values = data.tags, Values()
    if grouping := tags.column(tags.by) or (None if data.source.table else tags.column(HAND_MADE)):
        values["groups"] = _listed(map(data.source.in_link, grouping.groups))
        values["members"] = grouping.members.translate(_TO_DIGITS).decode()
    if with_names and any(tags.names):
        values["names"] = _listed(tags.names)
    for key, levels in zip(("x-levels", "y-levels"), data.source.levels, strict=True):
        if levels and not data.is_cleared:
            values[key] = _listed(map(data.source.in_link, levels))
    return values


def write_moves(moves: Iterable[Move]) -> str:
    return ";".join(f"{_listed([column])}:{index + 1}:{group}" for column, index, group in moves)


def _no_such_column(data: Dataset, name: str) -> InputError:
    columns = ", ".join(quoted(each.column) for each in data.tags.groupings[:MOST_GROUPS])
    if not columns:
        return InputError(words("These data have no column of groups."))
    return InputError(
        words(
            "There are no groups in {name}. There are in {names}.", name=quoted(name), names=columns
        )
    )


def with_moves(data: Dataset, text: str) -> Dataset:
    moves, count = [], len(data.points)
    for item in filter(None, text.split(";")):
        column, point, group = (*item.split(":", 2), "", "")[:3]
        grouping = data.tags.column(name := _name(column))
        if grouping is None and name != HAND_MADE:
            raise _no_such_column(data, name)
        most = len(grouping.groups) if grouping else 2
        moves.append((name, whole(1, count)(point) - 1, whole(0, most)(group)))
    return data.regrouped(moves)


def grouped_by(data: Dataset, name: str) -> Dataset:
    columns = [each.column for each in data.tags.groupings]
    if name in (*columns, HAND_MADE) or not len(data.points):
        return data.grouped_by(name)
    for column in columns:
        if column.casefold() == name.casefold():
            return data.grouped_by(column)
    raise _no_such_column(data, name)
