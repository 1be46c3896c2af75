"""Declaring a setting: one annotation gives its link key, its reader and its lifetime.

    class Sweep(NamedTuple):
        slope: Annotated[float, Setting(IN_DATA_UNITS, "slope", coefficient)] = 0.0

Links, undo, new data, lesson steps and the host's messages all work from these declarations.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from app.state.link_values import written

Record = tuple[object, ...]  # a NamedTuple whose every field is a declared setting
SomeRecord = TypeVar("SomeRecord", bound=Record)


class Change(Enum):
    STEP = auto()  # another lesson step
    NEW_DATA = auto()  # another data set, or X and Y swapped
    EDIT = auto()  # a point moved, added or removed
    VIEW = auto()
    UNDO = auto()


class Lifetime(NamedTuple):
    ends_with: tuple[Change, ...]  # these put the setting back to its default
    is_work: bool = False  # changing it is a step that Undo takes back


LASTING = Lifetime(())
PICTURE = Lifetime((Change.STEP,))
IN_DATA_UNITS = Lifetime((Change.STEP, Change.NEW_DATA))
WORK = IN_DATA_UNITS._replace(is_work=True)
OF_THESE_POINTS = Lifetime((Change.STEP, Change.NEW_DATA, Change.EDIT))
MOMENT = Lifetime((Change.STEP, Change.NEW_DATA, Change.VIEW, Change.UNDO))


class Setting(NamedTuple):
    lifetime: Lifetime
    key: str = ""  # "": no link holds it
    read: Callable[[str], object] = str
    write: Callable[[object], str] = written
    glides: bool = False  # a lesson's reveal moves it smoothly


class Field(NamedTuple):
    """A setting, and where it is declared."""

    record: type[Record]
    name: str
    default: object
    setting: Setting


@cache
def fields_of(record: type[Record]) -> tuple[Field, ...]:
    declared = zip(record.__annotations__.items(), record(), strict=True)
    return tuple(
        Field(record, name, default, annotation.__metadata__[0])
        for (name, annotation), default in declared
    )


def replaced(record: SomeRecord, changes: Mapping[str, object]) -> SomeRecord:
    return cast(SomeRecord, cast(Any, record)._replace(**changes))
