"""Undo and redo of the student's work: the data, and the settings that are declared as work."""

from typing import NamedTuple

from app.state.settings import Change, Field
from app.state.state import State

MOST_STEPS = 200
MOST_POINTS = 1_000_000  # bounds memory when each step holds a large table


def _is_work(field: Field) -> bool:
    return field.setting.lifetime.is_work


def is_same_work(one: State, other: State) -> bool:
    first, second = one.data, other.data
    return (
        first.points is second.points
        and first.source is second.source
        and first.tags.groupings == second.tags.groupings
        and (first.tags.by == second.tags.by or None in (first.tags.by, second.tags.by))
        and (first.x_domain, first.y_domain) == (second.x_domain, second.y_domain)
        and one.taking(other, _is_work) is one
    )


def _restored(state: State, earlier: State) -> State:
    """The earlier work, and whatever the change since then put an end to."""
    now, then = state.data, earlier.data
    undone = None
    if then.source is not now.source or then.swapped != now.swapped:
        undone = Change.NEW_DATA
    elif then.points is not now.points:
        undone = Change.EDIT
    if len(then.points) != len(now.points):
        state = state.selecting(None)
    restored = state._replace(data=then).taking(
        earlier, lambda field: _is_work(field) or undone in field.setting.lifetime.ends_with
    )
    return restored.after(Change.UNDO).with_dialog(state.page.dialog)


class _Suspended(NamedTuple):
    past: list[State]
    future: list[State]
    state: State | None


class History:
    def __init__(self) -> None:
        self._past: list[State] = []
        self._future: list[State] = []
        self._suspended: _Suspended | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def holds_own_data(self) -> bool:
        past, _, state = self._suspended or ([], [], None)
        return any(each.data.source.own for each in (*self._past, *past, state) if each)

    @property
    def undoes_to_own_data(self) -> bool:
        return bool(self._past and self._past[-1].data.source.own)

    @property
    def suspended_at(self) -> State | None:
        return self._suspended.state if self._suspended else None

    def record(self, before: State, after: State) -> None:
        if is_same_work(before, after):
            return
        self._past.append(before)
        self._future.clear()
        while len(self._past) > MOST_STEPS or self._held_points() > MOST_POINTS:
            del self._past[0]

    def _held_points(self) -> int:
        past = self._past
        tables = {id(table): table for state in past if (table := state.data.source.table)}
        cells = sum(len(table.columns) * len(table.columns[0].values) for table in tables.values())
        held = sum(len(state.data.points) for state in past) + cells // 10
        return held if len(past) > 1 else 0  # the newest step always stays, however large

    def undo(self, state: State) -> State:
        return self._step(state, self._past, self._future)

    def redo(self, state: State) -> State:
        return self._step(state, self._future, self._past)

    @staticmethod
    def _step(state: State, source: list[State], target: list[State]) -> State:
        if not source:
            return state
        target.append(state)
        return _restored(state, source.pop())

    def suspend(self, state: State | None) -> None:
        """Begin afresh. The first steps to be put aside, with `state`, wait for `resume`."""
        self._suspended = self._suspended or _Suspended(self._past, self._future, state)
        self._past, self._future = [], []

    def resume(self) -> State | None:
        """Take up the steps that were put aside, and give the State that they led to."""
        if self._suspended is None:
            return None
        (self._past, self._future, state), self._suspended = self._suspended, None
        return state
