"""What a student did to a step's picture, as short text from which it can be drawn again."""

from functools import cached_property

from app.data.dataset import Dataset, Edits
from app.data.logs import without_logs
from app.lessons.files.step_links import is_the_steps, table_key
from app.state.link_data import carries_points, read_source
from app.state.link_points import write_edits
from app.state.link_text import Values, pairs_text
from app.state.state import State
from app.views.registry import link_format

OTHER_DATA = "?"  # which a marker does not have, and which may be private
_ABSENT = "~"
_LISTED = ("pts", "packed", "members", "groups", "names")
_LONGEST, _LARGEST_CLOUD = 4000, 1000


def picture_values(state: State) -> Values:
    values = link_format().values(state)
    return {key: text for key, text in values.items() if is_the_steps(key) and key != "asked"}


def _edits_between(start: Dataset, now: Dataset) -> Edits:
    old, new = (list(zip(*without_logs(data).unswapped(), strict=True)) for data in (start, now))
    edits = Edits([], {}, new[len(old) :])
    for index, spot in enumerate(old):
        place = index - len(edits.removed)
        if new[place : place + 1] == [spot]:
            continue
        if len(edits.removed) < len(old) - len(new):
            edits.removed.append(index)
        else:
            edits.moved[index] = new[place]
    return edits


def _has_other_groups(start: Dataset, now: Dataset) -> bool:
    before, after = ([each.members for each in data.tags.groupings] for data in (start, now))
    return before != after


class Start:
    """A step's picture as it begins."""

    def __init__(self, state: State, table: Dataset | None) -> None:
        self.state, self._table = state, table

    @cached_property
    def values(self) -> Values:
        return picture_values(self.state)

    def changes_in(self, state: State) -> str:
        start, now = self.values, picture_values(state)
        is_listed = carries_points(now)
        if state.data.source.own or is_listed != carries_points(start):
            return OTHER_DATA
        if table_key(now) not in (None, table_key(start)) or self._is_too_large(now):
            return OTHER_DATA
        if is_listed and not _has_other_groups(self.state.data, state.data):
            now = {key: text for key, text in now.items() if key not in _LISTED}
            now |= {key: start[key] for key in _LISTED if key in start}
            now["edits"] = write_edits(_edits_between(self.state.data, state.data))
        changed = {
            key: now.get(key, _ABSENT) for key in start | now if now.get(key) != start.get(key)
        }
        text = pairs_text(changed)
        return text if len(text) <= _LONGEST else OTHER_DATA

    def _is_too_large(self, values: Values) -> bool:
        n = values.get("n", "0")
        return n != self.values.get("n") and not (
            n[:9].isdecimal() and int(n[:9]) <= _LARGEST_CLOUD
        )

    def changed(self, changes: str) -> State | None:
        """None where they cannot be made."""
        if not changes:
            return self.state
        changed, problems = link_format().values_in("", changes)
        values = {key: text for key, text in (self.values | changed).items() if text != _ABSENT}
        is_other_table = table_key(values) not in (None, table_key(self.values))
        if problems or not changed or is_other_table or len(changes) > _LONGEST:
            return None
        if self._is_too_large(values):
            return None
        data = self._table if table_key(values) else None
        if carries_points(values) and changed.keys().isdisjoint(_LISTED):
            data = self._table = self._table or Dataset.of(read_source(self.values))
        state, problems = link_format().read(values, data)
        return None if problems else state
