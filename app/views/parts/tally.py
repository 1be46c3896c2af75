"""The sum as an area: the squares end to end in a bar or, where there is room, poured into one."""

import math
from functools import lru_cache
from typing import NamedTuple

from app.data.points import Points
from app.drawing import marks, styles
from app.drawing.axes import Axes, pixel_axes
from app.drawing.marks import END, START, Mark, text_width
from app.state.state import State
from app.text.catalogue import words, words_n
from app.views.parts.scatter import CROWD, scatter_axes
from app.views.scene import Picture, Stage
from regression_core import Line

_LOWEST_POURED = 7  # lines of text
_PARTED_IN_A_CROWD = 24
_THINNEST = 2.5  # pixels: thinner shares are not parted from their neighbours
_HIDDEN = words("The sum is hidden for now")


class _Sums(NamedTuple):
    total: float
    flat: float
    least: float | None  # where the line is not the best, and that is not hidden
    ends: list[float]  # of the squares, laid end to end
    lit: list[tuple[float, float]]  # the start and end of each one in hand
    has_rival: bool  # another line is drawn too


@lru_cache(maxsize=2)
def _parted(points: Points) -> list[int]:
    """Whose squares are told apart: everyone's from left to right, or a crowd's largest."""
    drawn, line = points.drawn, points.fit.line
    if len(points) <= CROWD or line is None:
        return sorted(drawn.indices[:CROWD], key=points.xs.__getitem__)

    def size(index: int) -> float:
        return abs(points.ys[index] - line.predict(points.xs[index]))

    return sorted(drawn.indices, key=size, reverse=True)[:_PARTED_IN_A_CROWD]


def _sums(
    state: State, stage: Stage, line: Line, total: float, has_least: bool, has_rival: bool
) -> _Sums:
    points, in_hand, (intercept, slope) = state.data.points, stage.in_hand(state), line
    parted = _parted(stage.rest.data.points)
    xs, ys, end, ends, lit = points.xs, points.ys, 0.0, [], []
    for index in (*parted, *(index for index in in_hand if index not in parted)):
        start, end = end, end + (ys[index] - intercept - slope * xs[index]) ** 2
        ends.append(end)
        if index in in_hand:
            lit.append((start, end))
    least = points.fit.ss_residual if has_least else None
    return _Sums(total, points.fit.ss_y, least, ends, lit, has_rival)


def _partings(sums: _Sums, scale: float) -> list[float]:
    """In pixels from the start."""
    places, last = [0.0], sums.total * scale - _THINNEST
    for end in sums.ends:
        if places[-1] + _THINNEST <= end * scale <= last:
            places.append(end * scale)
    return places[1:]


def _flat_text(stage: Stage, sums: _Sums, is_brief: bool = False) -> str:
    """A line that does worse may be flat too, as may a rival."""
    flat = stage.digits.total.of(sums.flat)
    if sums.total <= sums.flat * (1 + 1e-9) and not sums.has_rival:
        return words("a flat line: {sum}", sum=flat)
    if is_brief:
        return words("best flat: {sum}", sum=flat)
    return words("best flat line: {sum}", sum=flat)


def _least_text(state: State, stage: Stage) -> str:
    return words("least: {sum}", sum=stage.digits.least_total(state.data.points.fit))


def _bar(state: State, stage: Stage, axes: Axes, sums: _Sums, is_best: bool) -> list[Mark]:
    """The track is as long as the flat line's sum. Only another line can run past its end."""
    unit, width = axes.unit, axes.size[0] - 2
    scale = width / max(stage.digits.spread * (1 if is_best else 1.4), sums.flat, sums.total)
    top, bottom, row = 0.2 * unit, 1.3 * unit, 2.05 * unit
    flat, partings = sums.flat * scale, _partings(sums, scale)
    found = [
        marks.box(styles.TRACK, 0, top, flat, bottom),
        marks.box(styles.SHARE, 0, top, sums.total * scale, bottom),
        *(marks.box(styles.LIT_SHARE, a * scale, top, b * scale, bottom) for a, b in sums.lit),
        marks.segments(
            styles.PARTING, partings, [top] * len(partings), partings, [bottom] * len(partings)
        ),
        marks.segment(styles.FLAT_MARK, flat, 0, flat, bottom + top),
    ]
    count, style = len(state.data.points), styles.CAPTION
    text = words_n("its {count} square", "all {count} squares, added up", count)
    if sums.least is not None:
        least, text, style = sums.least * scale, _least_text(state, stage), styles.BEST_CAPTION
        found.append(marks.segment(styles.LEAST_MARK, least, 0, least, bottom + top))
    end_text = _flat_text(stage, sums)
    needed = text_width(f"{text} {end_text}", 0.9 * unit)
    found.append(
        marks.label(styles.MEAN_CAPTION, min(width, max(flat, needed)), row, end_text, END)
    )
    if needed <= width:
        found.append(marks.label(style, 0, row, text, START))
    return found


def _side_labels(axes: Axes, left: float, labels: list[tuple[float, int, str]]) -> list[Mark]:
    """Each is level with the top of its square, as nearly as the others allow."""
    found, line_height, lowest = [], 1.25 * axes.unit, -0.6 * axes.unit
    for place, (top, style, text) in enumerate(sorted(labels)):
        room_below = (len(labels) - place + 0.6) * line_height
        lowest = min(max(top + 0.45 * axes.unit, lowest + line_height), axes.bottom - room_below)
        found.append(marks.label(style, left + 0.6 * axes.unit, lowest, text, START))
    return found


def _poured(state: State, stage: Stage, axes: Axes, sums: _Sums, must_fit: float) -> list[Mark]:
    """At the scatter plot's own scale, if a square of area `must_fit` has room at that."""
    unit, (width, height), digits = axes.unit, axes.size, stage.digits
    widest = text_width(words("a flat line: {sum}", sum=digits.total.of(digits.spread * 2)), unit)
    most, true_scale = (
        max(unit, min(height - 1.5 * unit, width - widest - unit)),
        scatter_axes(stage).y_scale,
    )
    fits = math.sqrt(must_fit) * true_scale <= most
    scale = true_scale if fits else most / math.sqrt(digits.spread)
    scale = min(scale, most / (math.sqrt(sums.total) or 1e-150))
    left, side, flat_side = 1.0, math.sqrt(sums.total) * scale, math.sqrt(sums.flat) * scale
    floor = height - 1.4 * unit
    depth = side / sums.total if sums.total else 0.0  # of a layer, for each unit of area
    levels, right = [floor - place for place in _partings(sums, depth)], left + side
    found = [
        marks.box(styles.POURED, left, floor - side, right, floor),
        *(
            marks.box(styles.LIT_SQUARE, left, floor - a * depth, right, floor - b * depth)
            for a, b in sums.lit
        ),
        marks.segments(styles.LAYER, [left] * len(levels), levels, [right] * len(levels), levels),
    ]
    own = digits.total.never_zero(sums.total) if sums.least is not None else None
    labels = [
        (
            floor - side,
            styles.MISS_CAPTION,
            words("sum: {sum}", sum=own or digits.total.of(sums.total)),
        )
    ]
    if sums.least is not None:
        least = math.sqrt(sums.least) * scale
        found.append(marks.box(styles.LEAST_SQUARE, left, floor - least, left + least, floor))
        labels.append((floor - least, styles.BEST_CAPTION, _least_text(state, stage)))
    if flat_side <= most * 1.001:
        found.append(
            marks.box(styles.MEAN_SQUARE, left, floor - flat_side, left + flat_side, floor)
        )
        labels.append(
            (floor - flat_side, styles.MEAN_CAPTION, _flat_text(stage, sums, is_brief=True))
        )
        right = max(right, left + flat_side)
    count = len(state.data.points)
    if scale == true_scale:
        title = words_n("Its {count} square", "All {count} squares, joined into one", count)
    else:
        title = words_n(
            "Its {count} square, smaller", "All {count} squares in one, drawn smaller", count
        )
    found.append(marks.label(styles.CAPTION, 0, floor + 0.8 * unit, title, START))
    return found + _side_labels(axes, right, labels)


def tally(
    state: State,
    stage: Stage,
    line: Line | None,
    total: float | None,
    has_least: bool = False,
    is_about_flat: bool = False,
    has_rival: bool = False,
) -> Picture:
    """Of `line`, whose sum is `total`. `is_about_flat`: the flat line's square must have room."""
    axes, fit = pixel_axes(stage.tally, stage.unit), state.data.points.fit
    found: list[Mark] = []
    if min(stage.tally) and fit.line and (line is None or stage.digits.masked):
        found = [marks.label(styles.CAPTION, 0, 0.8 * axes.unit, _HIDDEN, START)]
    elif min(stage.tally) and line and total is not None:
        sums = _sums(state, stage, line, total, has_least, has_rival)
        at_rest = stage.rest.data.points.fit
        if axes.size[1] < _LOWEST_POURED * axes.unit:
            found = _bar(state, stage, axes, sums, line is fit.line)
        else:
            must_fit = at_rest.ss_y if is_about_flat else at_rest.ss_residual or 0.0
            found = _poured(state, stage, axes, sums, must_fit)
    return Picture("tally", axes, found)
