"""Taking logs, in any view: the switches, and the points flying to their new places."""

import math
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from app.data.dataset import Dataset
from app.data.domain import clamped
from app.data.logs import logs_taken, with_logs
from app.drawing import marks
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.motion import Tween
from app.state.records import Flight
from app.state.state import State
from app.text.catalogue import words, words_n
from app.text.errors import InputError
from app.text.markup import Markup
from app.views.parts.lists import group, switch_item
from app.views.parts.scatter import point_radius, point_style

_SECONDS = 1.1


class _Flying(NamedTuple):
    flight: Flight

    def at(self, state: State, share: float) -> State:
        flight = self.flight._replace(done=share) if share < 1 else None
        return state.having(state.plot._replace(flight=flight))


def _old_shares(values: Iterable[float], axis: int, old: Dataset, new: Dataset) -> list[float]:
    was_log, is_log = old.scales[axis].is_log, new.scales[axis].is_log
    low, high = (old.x_domain, old.y_domain)[axis]
    if is_log and not was_log:
        values = (10.0**value for value in values)
    elif was_log and not is_log:
        values = (math.log10(value) if value > 0 else low for value in values)
    return [clamped((value - low) / (high - low), (0.0, 1.0)) for value in values]


def take_logs(state: State, act: Act) -> State:
    old, new = state.data, with_logs(state.data, act.value)
    if len(old.points) and not len(new.points):
        raise InputError(words("Only numbers above 0 have a log, so no point would be left."))
    drawn = new.points.drawn
    flight = Flight(_old_shares(drawn.xs, 0, old, new), _old_shares(drawn.ys, 1, old, new))
    return Tween(_Flying(flight), _SECONDS, is_brief=True).begin(state.with_data(new))


def flight_marks(state: State, axes: Axes, flight: Flight) -> list[Mark]:
    drawn, done, places = state.data.points.drawn, flight.done, []
    for shares, ends, (low, high) in (
        (flight.across, drawn.xs, axes.x_domain),
        (flight.up, drawn.ys, axes.y_domain),
    ):
        start, span, pairs = (
            low * (1 - done),
            (high - low) * (1 - done),
            zip(shares, ends, strict=False),
        )
        places.append(array("d", [start + share * span + end * done for share, end in pairs]))
    count = len(places[0])
    return [marks.dots(point_style(count), places[0], places[1], point_radius(count, axes))]


def log_act(data: Dataset, axis: str) -> Act:
    """Turns this axis's log on or off."""
    return Act("log", "".join(sorted(set(logs_taken(data)) ^ {axis})))


def log_items(data: Dataset) -> Markup:
    names = {"x": words("Log of X"), "y": words("Log of Y")}
    about = words("Equal steps on the axis are equal multiples")
    rows = (
        switch_item(name, about, log_act(data, axis), scale.is_log)
        for (axis, name), scale in zip(names.items(), data.scales, strict=True)
        if not scale.levels
    )
    return group(words("Scales"), *rows)


def without_a_log(data: Dataset) -> str:
    if not (count := len(data.logs.plain.points) - len(data.logs.kept) if data.logs else 0):
        return ""
    return words_n(
        "{count} point is left out: 0 and below have no log.",
        "{count} points are left out: 0 and below have no log.",
        count,
    )
