"""What a slope means, in the variables' own names."""

from math import log10

from app.data.dataset import MOST_LOG, Dataset
from app.data.points import Points
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import END, START, Mark
from app.text.catalogue import words
from app.text.markup import Markup, say
from app.text.notation import in_plain
from app.text.numbers import fixed, places_for, rounded, trimmed
from app.views.scene import Stage
from regression_core import Line


def named(names: tuple[str, str], notation: str) -> tuple[str, str]:
    return names[0] or in_plain("`X`", notation), names[1] or in_plain("`Y`", notation)


def two_groups(data: Dataset) -> tuple[str, ...]:
    """Their names, if every X is 0 or 1 and there is some of each."""
    points = data.points
    if not _is_zero_or_one(points):
        return ()
    return data.scales[0].levels or (words("group 0"), words("group 1"))


def _is_zero_or_one(points: Points) -> bool:
    mean = points.fit.mean_x
    if mean is None or not 0 < mean < 1:  # which spares most data a pass over them
        return False
    return points.xs.count(0.0) + points.xs.count(1.0) == len(points)


def group_mean_marks(axes: Axes, stage: Stage, line: Line) -> list[Mark]:
    """The line through two groups passes through each one's mean."""
    found, reach = list[Mark](), 0.17
    for x, side, anchor in ((0.0, -1, END), (1.0, 1, START)):
        mean = line.predict(x)
        text = words("mean {mean}", mean=stage.digits.y_result.of(mean))
        found += (
            marks.segment(styles.MEAN_SOLID, x - reach, mean, x + reach, mean),
            marks.label(
                styles.MEAN_NOTE, axes.px(x + side * reach), axes.py(mean) - axes.unit, text, anchor
            ),
        )
    return found


def _of_two_groups(groups: tuple[str, ...], y: str, slope: float, size: str) -> Markup:
    holes = {"first": groups[0], "second": groups[1], "y": y}
    if not size:
        return say(
            "The line joins the two means. {second} and {first} have <b>about the same</b>"
            " mean {y}.",
            **holes,
        )
    if slope < 0:
        return say(
            "The line joins the two means. `b` is their gap: {second} is <b>{b} lower</b> than"
            " {first} in {y}.",
            b=size,
            **holes,
        )
    return say(
        "The line joins the two means. `b` is their gap: {second} is <b>{b} higher</b> than"
        " {first} in {y}.",
        b=size,
        **holes,
    )


def _multiple(points: Points) -> tuple[float, str]:
    """The log of a round multiple of X that the data span, and its name."""
    low, high = points.ranges[0]
    if high - low >= 1:
        return 1.0, words("Ten")
    times = 2.0 if high - low >= log10(2) else 1.1
    return log10(times), trimmed(times, 1)


def _of_logs(data: Dataset, stage: Stage, slope: float) -> Markup | None:
    (x, y), (x_scale, y_scale) = named(data.plain_names, stage.notation), data.scales
    run, more = _multiple(stage.rest.data.points) if x_scale.is_log else (1.0, "")
    rise = slope * run
    if not y_scale.is_log:
        size = stage.digits.y_result.never_zero(abs(rise))
        if rise < 0:
            return say(
                "{more} times the {x} goes with <b>{b} less</b> {y}, on average.",
                more=more,
                x=x,
                y=y,
                b=size,
            )
        return say(
            "{more} times the {x} goes with <b>{b} more</b> {y}, on average.",
            more=more,
            x=x,
            y=y,
            b=size,
        )
    if abs(rise) > MOST_LOG:
        return None
    factor = 10.0**rise
    times = fixed(factor, min(12, places_for(min(factor, abs(factor - 1)) or 1.0, 2)))
    if x_scale.is_log:
        return say(
            "{more} times the {x} goes with <b>{times} times</b> the {y}, typically.",
            more=more,
            x=x,
            y=y,
            times=times,
        )
    return say(
        "Where {x} is 1 higher, {y} is typically <b>{times} times</b> as large.",
        x=x,
        y=y,
        times=times,
    )


def slope_in_words(data: Dataset, stage: Stage, slope: float) -> Markup:
    (x, y), shown = named(data.names, stage.notation), stage.digits.slope
    size = shown.of(abs(slope)) if rounded(slope, shown.places) else ""
    if groups := two_groups(data):
        return _of_two_groups(groups, y, slope, size)
    if data.logs and size and (said := _of_logs(data, stage, slope)):
        return said
    if not size:
        return say(
            "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>about the same</b>"
            " on average.",
            x=x,
            y=y,
        )
    if slope < 0:
        return say(
            "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>{b} lower</b> on"
            " average.",
            x=x,
            y=y,
            b=size,
        )
    return say(
        "The <dfn slope>slope</dfn>: where {x} is 1 higher, {y} is <b>{b} higher</b> on average.",
        x=x,
        y=y,
        b=size,
    )
