"""State to link values and back. docs/links.md is the format's reference."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from app.data.dataset import Dataset
from app.data.logs import with_logs
from app.data.source import EMPTY
from app.data.tags import HAND_MADE
from app.state import link_points, link_tags
from app.state.link_data import data_values, read_source, with_axes
from app.state.link_text import DATA_KEYS, Values, link_text, read_link
from app.state.link_values import Read, one_of, some_of, switch, value_at
from app.state.records import Lesson, Page, Plot
from app.state.settings import Field, Record, fields_of
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped


class Reading(NamedTuple):
    state: State
    problems: list[str]  # a sentence on each bad value


class LinkFormat:
    """The format, for a site that has these views with these records."""

    def __init__(self, views: tuple[str, ...], view_records: Iterable[type[Record]]) -> None:
        self.fields: dict[str, Field] = {}
        self._records: tuple[type[Record], ...] = (Plot, *view_records, Page, Lesson)
        for record in self._records:
            for field in fields_of(record):
                if field.setting.key in self.fields:
                    raise ValueError(f"The link key {field.setting.key!r} is declared twice")
                if field.setting.key:
                    self.fields[field.setting.key] = field
        self._readers = {key: field.setting.read for key, field in self.fields.items()}
        self._readers |= {"view": one_of(*views), "views": some_of(views)}
        self.keys = frozenset((*self.fields, *DATA_KEYS, "axes", "swap", "v", "end"))

    def values_in(
        self, query: str, fragment: str, more_keys: Iterable[str] = ()
    ) -> tuple[Values, list[str]]:
        return read_link(query, fragment, self.keys.union(more_keys))

    def with_setting(self, state: State, key: str, text: str) -> State:
        return state.with_value(self.fields[key], self._readers[key](text))

    def text_of(self, state: State, key: str) -> str:
        field = self.fields[key]
        return field.setting.write(state.value_of(field))

    def read(self, values: Values, data: Dataset | None = None) -> Reading:
        """The link's State. `data` is its points, if they had to be fetched."""
        problems: list[str] = []

        def optional(key: str, read: Callable[[str], Read], default: Read) -> Read:
            try:
                return value_at(values, key, read) if key in values else default
            except InputError as error:
                problems.append(str(error))
                return default

        try:
            plotted = self._edited(values, data)
        except InputError as error:
            problems.append(str(error))
            plotted = Dataset.of(EMPTY)
        if len(plotted.points):
            plotted = optional("regroup", partial(link_tags.with_moves, plotted), plotted)
        plotted = optional("by", partial(link_tags.grouped_by, plotted), plotted)
        if plotted.tags.by is None and "members" in values:
            plotted = plotted.grouped_by(HAND_MADE)
        if optional("swap", switch, False):
            plotted = plotted.transposed()
        plotted = with_logs(plotted, optional("log", one_of("", "x", "y", "xy"), ""))
        state = State(optional("axes", lambda text: with_axes(plotted, text), plotted))
        for key, field in self.fields.items():
            if key in values:
                state = state.with_value(field, optional(key, self._readers[key], field.default))
        # In a link that a person wrote, `seed` stands for whichever seed is wanted.
        seed_key = "round-seed" if "lesson" in values else "draw-seed"
        if "seed" in values and values.keys().isdisjoint(("v", seed_key)) and not problems:
            seed = optional("seed", self._readers[seed_key], None)
            state = state.with_value(self.fields[seed_key], seed)
        return Reading(self._made_consistent(state, values, problems), problems)

    @staticmethod
    def _edited(values: Values, given: Dataset | None) -> Dataset:
        data = given or Dataset.of(read_source(values))
        if not values.get("edits") or (given and not len(given.points)):
            return data
        return value_at(values, "edits", lambda text: link_points.with_edits(data, text))

    @staticmethod
    def _made_consistent(state: State, values: Values, problems: list[str]) -> State:
        count, tabs = len(state.data.points), state.page.views
        if state.plot.selected is not None and state.plot.selected >= count:
            if count:
                problems.append(
                    words("The link’s “point” is past the last point, {last}.", last=grouped(count))
                )
            state = state.selecting(None)
        if tabs and state.plot.view not in tabs and "view" not in values and not state.lesson.name:
            state = state.having(state.plot._replace(view=tabs[0]))
        return state

    def setting_values(self, state: State) -> Values:
        values = {
            field.setting.key: field.setting.write(value)
            for record in map(state.of, self._records)
            for field, value in zip(fields_of(type(record)), record, strict=True)
            if value != field.default and field.setting.key
        }
        if "views" in values:
            values["view"] = state.plot.view
        if state.lesson.name:
            values["step"] = str(state.lesson.step)
        return values

    def values(self, state: State) -> Values:
        data = data_values(state.data, bool(state.lesson.name), state.plot.shares_names)
        return data | self.setting_values(state)

    def text(self, state: State) -> str:
        return link_text(self.values(state))
