"""Keeping a picture's labels clear of its points, its lines and each other."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import CURVES, DOTS, LABEL, PATH, PLATE, SEGMENTS, Mark, text_width

Pixel = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

_HALF_HEIGHT, _MARGIN, _ROW = 0.55, 0.15, 0.25  # in text heights
_MOST_OUTLINED = 60  # more dots than this are small, and count by their middles alone
_MOST_STEPS = 150  # along one line
_OVERLAP = 1e6  # what covering a label costs, where covering a speck of ink costs 1
_STRAYING = 4.0  # for each text height: in a crowd, a clear place may be too far to mean anything
_CLINGING = 20.0
_RIM = [(math.cos(turn * math.pi / 4), math.sin(turn * math.pi / 4)) for turn in range(8)]


def _along(start: Pixel, end: Pixel, gap: float) -> Iterator[Pixel]:
    steps = min(_MOST_STEPS, int(math.dist(start, end) / gap) + 1)
    across, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    return ((start[0] + step * across, start[1] + step * down) for step in range(steps + 1))


def _curve(first: Pixel, control: Pixel, last: Pixel) -> Iterator[Pixel]:
    for step in range(_MOST_STEPS + 1):
        t = step / _MOST_STEPS
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        yield (
            a * first[0] + b * control[0] + c * last[0],
            a * first[1] + b * control[1] + c * last[1],
        )


def _specks(mark: Mark, axes: Axes) -> Iterator[Pixel]:
    """Places that a mark inks, close enough together that no label fits between them."""
    kind, style, setting, columns, _ = mark
    if kind not in (DOTS, PATH, SEGMENTS, CURVES) or (kind != DOTS and setting < 1):
        return
    spots = list(zip(map(axes.px, columns[0]), map(axes.py, columns[1]), strict=True))
    if kind == DOTS:
        yield from spots
        for (x, y), (across, down) in product(spots if len(spots) <= _MOST_OUTLINED else (), _RIM):
            yield x + setting * across, y + setting * down
    elif kind == CURVES:
        yield from _curve(*spots) if style == styles.CURVE else ()
    else:
        ends = zip(map(axes.px, columns[-2]), map(axes.py, columns[-1]), strict=True)
        for start, end in pairwise(spots) if kind == PATH else zip(spots, ends, strict=True):
            yield from _along(start, end, axes.unit / 2)


class _Ink:
    def __init__(self, marks: list[Mark], axes: Axes) -> None:
        self.is_crowded = any(mark.style in styles.CROWDS for mark in marks)
        self._height = _ROW * axes.unit
        self._rows: dict[float, list[float]] = {}
        for mark in marks:
            for x, y in _specks(mark, axes):
                self._rows.setdefault(y // self._height, []).append(x)
        for row in self._rows.values():
            row.sort()

    def within(self, bounds: Bounds) -> int:
        left, top, right, bottom = bounds
        numbers = range(int(top // self._height), int(bottom // self._height) + 1)
        rows = filter(None, map(self._rows.get, numbers))
        return sum(bisect_left(row, right) - bisect_left(row, left) for row in rows)


def _overlap(one: Bounds, other: Bounds) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _bounds(label: Mark, unit: float) -> Bounds:
    (x,), (y,) = label.columns
    width, margin, half = text_width(label.text, unit), _MARGIN * unit, _HALF_HEIGHT * unit
    left = x - label.setting * width
    return left - margin, y - half, left + width + margin, y + half


def _shifted(label: Mark, axes: Axes, shift: Pixel) -> Mark:
    """Moved by `shift`, and then as little as keeps it inside the data area."""
    _, style, anchor, ((x,), (y,)), text = label
    width, half = text_width(text, axes.unit), (_HALF_HEIGHT + 0.1) * axes.unit
    x = max(axes.left + width * anchor + 3, min(x + shift[0], axes.right - width * (1 - anchor)))
    y = max(axes.top + half, min(y + shift[1], axes.bottom - half))
    return Mark(LABEL, style, anchor, ((x,), (y,)), text)


@cache
def _shifts(letters: int) -> list[Pixel]:
    """In text heights, the shortest first. The widest puts a label on its mark's other side."""
    width = 0.55 * letters
    across = (0.0, 0.7, 1.5, width / 2 + 0.8, width + 1.2)
    down = (0.0, 0.5, 1.1, 1.8, 2.6, 3.6)
    shifts = {(sx * x, sy * y) for x, y, sx, sy in product(across, down, (1, -1), (1, -1))}
    return sorted(shifts, key=lambda shift: (math.hypot(0.6 * shift[0], shift[1]), shift))


def _clearest(label: Mark, axes: Axes, ink: _Ink, taken: list[Bounds]) -> Pixel:
    best, least = (0.0, 0.0), math.inf
    clinging = styles.CLINGING_IN_A_CROWD if ink.is_crowded else styles.CLINGING
    reluctance = _CLINGING if label.style in clinging else _STRAYING * ink.is_crowded
    for across, down in _shifts(len(label.text)):
        shift = across * axes.unit, down * axes.unit
        bounds = _bounds(_shifted(label, axes, shift), axes.unit)
        straying = reluctance * math.hypot(across, down)
        cost = ink.within(bounds) + _OVERLAP * sum(_overlap(bounds, other) for other in taken)
        if cost + straying < least:
            best, least = shift, cost + straying
        if not cost:
            break
    return best


class Labeller:
    """Each label keeps the shift that it was first given, so that none jumps during a drag."""

    def __init__(self) -> None:
        self._shifts: dict[tuple[str, int, int], Pixel] = {}

    def placed(self, picture: str, axes: Axes, marks: list[Mark]) -> list[Mark]:
        """The marks, then their notes, then any plate with its words."""
        drawn: list[Mark] = []
        notes: list[Mark] = []
        plated: list[Mark] = []
        seen: dict[int, int] = {}
        ink = None
        for mark in marks:
            is_plated = mark.kind == PLATE or mark.style in styles.ON_A_PLATE
            (notes if mark.style in styles.NOTES else plated if is_plated else drawn).append(mark)
        for place, note in enumerate(notes):
            seen[note.style] = seen.get(note.style, 0) + 1
            key = picture, note.style, seen[note.style]
            if key not in self._shifts:
                ink = ink or _Ink(drawn, axes)
                taken = [_bounds(other, axes.unit) for other in notes[:place]]
                for (x,), (y,), (width,), (height,) in (
                    m.columns for m in plated if m.kind == PLATE
                ):
                    taken.append((x, y, x + width, y + height))
                self._shifts[key] = _clearest(note, axes, ink, taken)
            notes[place] = _shifted(note, axes, self._shifts[key])
        return drawn + notes + plated
