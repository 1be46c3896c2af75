"""Everything that decides what is on screen, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, cast

from app.data.dataset import Dataset
from app.data.presets import PRESETS
from app.state.records import Lesson, Page, Plot
from app.state.settings import Change, Field, Record, SomeRecord, fields_of, replaced

_SHARED: dict[type[Record], str] = {Plot: "plot", Page: "page", Lesson: "lesson"}


class Motion(Protocol):
    """An animation under way. It is a record, so it holds its own clock."""

    @property
    def is_brief(self) -> bool:
        """Whether it jumps to its end when the student does anything else."""

    def advance(self, state: State, seconds: float) -> State:
        """The State so much later, whose `motion` goes on from there or is None."""


class State(NamedTuple):
    data: Dataset
    plot: Plot = Plot()
    page: Page = Page()
    lesson: Lesson = Lesson()
    view_records: Mapping[type[Record], Record] = {}  # those that have been changed
    motion: Motion | None = None

    def of(self, kind: type[SomeRecord]) -> SomeRecord:
        record = getattr(self, _SHARED[kind]) if kind in _SHARED else self.view_records.get(kind)
        return record or kind()  # type: ignore[return-value]

    def having(self, record: Record) -> State:
        kind = type(record)
        if kind in _SHARED:
            return replaced(self, {_SHARED[kind]: record})
        return self._replace(view_records={**self.view_records, kind: record})

    def record_kinds(self) -> tuple[type[Record], ...]:
        """Those whose settings may be off their defaults."""
        return (*_SHARED, *self.view_records)

    def value_of(self, field: Field) -> object:
        return cast(object, getattr(self.of(field.record), field.name))

    def with_value(self, field: Field, value: object) -> State:
        if self.value_of(field) == value:
            return self
        return self.having(replaced(self.of(field.record), {field.name: value}))

    def taking(self, other: State, is_taken: Callable[[Field], bool]) -> State:
        """With some of its settings as `other` has them."""
        state = self
        for kind in {*self.record_kinds(), *other.record_kinds()}:
            if self.of(kind) != other.of(kind):
                for field in filter(is_taken, fields_of(kind)):
                    state = state.with_value(field, other.value_of(field))
        return state

    def after(self, change: Change) -> State:
        """Without the settings that end with `change`. Only an edit lets a motion go on."""
        state = self.taking(DEFAULT, lambda field: change in field.setting.lifetime.ends_with)
        return state if change is Change.EDIT else state.stilled()

    def stilled(self) -> State:
        return self._replace(motion=None) if self.motion else self

    def with_data(self, data: Dataset) -> State:
        return self.after(Change.NEW_DATA)._replace(data=data)

    def with_point_moved(self, index: int, x: float, y: float) -> State:
        # Once a frame, where `_replace` would look up every field's name.
        return State(self.data.moved(index, x, y), *self[1:])

    def selecting(self, index: int | None, editing: bool = False) -> State:
        return self.having(self.plot._replace(selected=index, editing=editing, offered=None))

    def touched(self) -> State:
        return self.having(self.plot._replace(touched=True))

    def revealed(self) -> State:
        return self.having(self.page._replace(masked=False))

    def with_dialog(self, name: str) -> State:
        return self.having(self.page._replace(dialog=name))

    def saying(self, alert: str = "", status: str = "") -> State:
        """With these messages in place of any others."""
        return self.having(self.page._replace(alert=alert, status=status))


DEFAULT = State(Dataset.of(PRESETS["eight"]))
