"""The points at the cursor's X, or failing that the nearest ones."""

from bisect import bisect_left
from functools import partial

from app.data.domain import Domain
from app.data.groups import by_x, group
from app.data.points import MOST_DRAWN
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.text.markup import Markup, say, say_n
from app.views.parts.scatter import CROWD, point_radius
from app.views.scene import Stage

_NEAR = 1 / 40  # of the axis


def _xs_around(state: State, stage: Stage, places: tuple[int, ...]) -> list[float]:
    """The Xs at these places in their order, allowing for points in hand with no pass over all."""
    points, held = state.data.points, stage.held_points
    order, spare = by_x(stage.rest.data.points if held else points)[0], len(held) + 1
    nearby = (index for place in places for index in order[max(0, place - spare) : place + spare])
    return [points.xs[index] for index in (*nearby, *held)]


def observed_range(state: State, stage: Stage) -> Domain:
    xs = _xs_around(state, stage, (0, len(state.data.points)))
    return min(xs), max(xs)


def _distance_to_nearest(state: State, stage: Stage, x: float) -> float:
    in_order = by_x(stage.rest.data.points if stage.held_points else state.data.points)[1]
    return min(abs(each - x) for each in _xs_around(state, stage, (bisect_left(in_order, x),)))


def _described(stage: Stage, x: float, xs: list[float], ys: list[float]) -> Markup:
    digits, first, last = stage.digits, min(xs), max(xs)
    low, high = digits.y.datum(min(ys)), digits.y.datum(max(ys))
    if len(ys) == 1 and first == x:
        return say('The <b class="mean">one point</b> at this `X` has `Y` = {y}.', y=low)
    if len(ys) == 1:
        return say(
            'The <b class="mean">nearest point</b> has `X` = {x} and `Y` = {y}.',
            x=digits.x.datum(first),
            y=low,
        )
    mean = digits.y.short(sum(ys) / len(ys))
    if first == last == x:
        return say_n(
            'The <b class="mean">{count} point</b> at this `X` has `Y` from {low} to {high},'
            " with mean {mean}.",
            'The <b class="mean">{count} points</b> at this `X` have `Y` from {low} to {high},'
            " with mean {mean}.",
            len(ys),
            low=low,
            high=high,
            mean=mean,
        )
    xs_text = digits.x.datum(first)
    if first != last:
        xs_text += f" … {digits.x.datum(last)}"
    return say_n(
        'The <b class="mean">{count} point</b> at `X` = {xs} has `Y` from {low} to {high},'
        " with mean {mean}.",
        'The <b class="mean">{count} points</b> at `X` = {xs} have `Y` from {low} to {high},'
        " with mean {mean}.",
        len(ys),
        xs=xs_text,
        low=low,
        high=high,
        mean=mean,
    )


def neighbours(
    state: State, stage: Stage, axes: Axes, x: float, is_beyond: bool
) -> tuple[list[Mark], Markup, list[float]]:
    """Their marks, a sentence on them, and their Ys."""
    find = partial(group, state.data.points, stage.rest.data.points, stage.held_points)
    band = (axes.x_domain[1] - axes.x_domain[0]) * _NEAR
    xs, ys = find(x, x)
    if len(ys) < 2:
        xs, ys = find(x - band, x + band)
    if not ys and is_beyond:
        return [], say("No points have an `X` this far out."), []
    if not ys:
        reach = _distance_to_nearest(state, stage, x) * (1 + 1e-9)
        xs, ys = find(x - reach, x + reach)
    left, right = min(x - band, min(xs)), max(x + band, max(xs))
    (bottom, top), count = axes.y_domain, len(state.data.points.drawn.xs)
    style, radius = (
        styles.NEIGHBOUR if count > CROWD else styles.MEAN_DOT,
        point_radius(count, axes),
    )
    found = [
        marks.box(styles.MEAN_SHADE, left, bottom, right, top),
        marks.dots(style, xs[:MOST_DRAWN], ys[:MOST_DRAWN], 1.1 * radius),
    ]
    return found, _described(stage, x, xs, ys), ys
