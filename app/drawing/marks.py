"""The few shapes that every picture is made of.

Shapes are in data units and are cut off at the data area; dots are not cut off; labels, plates
and rules are in pixels.
"""

from collections.abc import Sequence
from typing import NamedTuple

from app.text.notation import SUBSCRIPT

Numbers = Sequence[float]

# static/screen/painter.js lists these in the same order.
SEGMENTS, SQUARES, BOXES, PATH, CURVES, DOTS, LABEL, PLATE, RULES = range(9)
START, MIDDLE, END = 0.0, 0.5, 1.0
_CYRILLIC, _INDIC, _EAST_ASIAN = "\u0400", "\u0900", "\u2e80"  # where these scripts begin


class Mark(NamedTuple):
    kind: int
    style: int  # from app.drawing.styles
    setting: float  # a shape's opacity, a dot's radius, a label's anchor or a plate's corner radius
    columns: tuple[Numbers, ...]  # Xs and Ys in turn
    text: str


def segments(
    style: int, xs: Numbers, ys: Numbers, to_xs: Numbers, to_ys: Numbers, opacity: float = 1.0
) -> Mark:
    return Mark(SEGMENTS, style, opacity, (xs, ys, to_xs, to_ys), "")


def segment(style: int, x: float, y: float, to_x: float, to_y: float) -> Mark:
    return Mark(PATH, style, 1.0, ((x, to_x), (y, to_y)), "")


def squares(
    style: int, xs: Numbers, ys: Numbers, to_xs: Numbers, to_ys: Numbers, opacity: float = 1.0
) -> Mark:
    """A square in pixels on each segment, on its right hand as seen on screen going along it."""
    return Mark(SQUARES, style, opacity, (xs, ys, to_xs, to_ys), "")


def boxes(style: int, xs: Numbers, ys: Numbers, to_xs: Numbers, to_ys: Numbers) -> Mark:
    return Mark(BOXES, style, 1.0, (xs, ys, to_xs, to_ys), "")


def box(style: int, x: float, y: float, to_x: float, to_y: float) -> Mark:
    return Mark(BOXES, style, 1.0, ((x,), (y,), (to_x,), (to_y,)), "")


def path(style: int, xs: Numbers, ys: Numbers) -> Mark:
    return Mark(PATH, style, 1.0, (xs, ys), "")


def curves(style: int, xs: Numbers, ys: Numbers) -> Mark:
    """Quadratic Bézier curves: a start, then a control point and an end for each."""
    return Mark(CURVES, style, 1.0, (xs, ys), "")


def dots(style: int, xs: Numbers, ys: Numbers, radius: float) -> Mark:
    return Mark(DOTS, style, radius, (xs, ys), "")


def dot(style: int, x: float, y: float, radius: float) -> Mark:
    return Mark(DOTS, style, radius, ((x,), (y,)), "")


def label(style: int, left: float, middle: float, text: str, anchor: float = MIDDLE) -> Mark:
    """One in a style of `styles.NOTES` is later moved clear of the rest: see `labels`."""
    return Mark(LABEL, style, anchor, ((left,), (middle,)), text)


def plate(style: int, left: float, top: float, width: float, height: float, radius: float) -> Mark:
    return Mark(PLATE, style, radius, ((left,), (top,), (width,), (height,)), "")


def rules(style: int, lefts: Numbers, tops: Numbers, rights: Numbers, bottoms: Numbers) -> Mark:
    """Level or upright lines."""
    return Mark(RULES, style, 1.0, (lefts, tops, rights, bottoms), "")


def text_width(text: str, size: float) -> float:
    """Close enough to keep labels apart and in view, in any of the system's fonts."""
    first = text[:1]
    letter = 1.0 if first >= _EAST_ASIAN else 0.64 if _CYRILLIC <= first < _INDIC else 0.55
    return (len(text) - text.count(SUBSCRIPT)) * size * letter
