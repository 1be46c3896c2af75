"""The one transform between data units and the pixels of a panel."""

from __future__ import annotations

from functools import lru_cache

from app.data.domain import Domain
from app.drawing.marks import Mark
from regression_core import Line

Size = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height


class Axes:
    def __init__(
        self,
        size: Size,
        box: Box,
        unit: float,
        x_domain: Domain,
        y_domain: Domain,
        backdrop: tuple[Mark, ...] = (),
    ) -> None:
        self.size, self.box, self.unit = size, box, unit
        self.x_domain, self.y_domain = x_domain, y_domain
        self.backdrop = backdrop  # the axes, in pixels: they change far less often than the marks
        self.left, self.top, width, height = box
        self.right, self.bottom = self.left + width, self.top + height
        self.x_scale = width / (x_domain[1] - x_domain[0])
        self.y_scale = height / (y_domain[1] - y_domain[0])

    def px(self, x: float) -> float:
        return self.left + (x - self.x_domain[0]) * self.x_scale

    def py(self, y: float) -> float:
        return self.bottom - (y - self.y_domain[0]) * self.y_scale

    def x_at(self, px: float) -> float:
        return self.x_domain[0] + (px - self.left) / self.x_scale

    def y_at(self, py: float) -> float:
        return self.y_domain[0] + (self.bottom - py) / self.y_scale

    def holds(self, px: float, py: float) -> bool:
        return self.left <= px <= self.right and self.top <= py <= self.bottom

    def visible_span(self, line: Line) -> Domain | None:
        """The stretch of X over which `line` is in the data area."""
        (x_low, x_high), (y_low, y_high) = self.x_domain, self.y_domain
        intercept, slope = line
        if slope == 0:
            return self.x_domain if y_low <= intercept <= y_high else None
        enters, leaves = (y_low - intercept) / slope, (y_high - intercept) / slope
        if slope < 0:
            enters, leaves = leaves, enters
        low, high = max(x_low, enters), min(x_high, leaves)
        return (low, high) if low <= high else None


@lru_cache(maxsize=4)
def pixel_axes(size: Size, unit: float) -> Axes:
    """For a picture whose units are the panel's own pixels, from its top left."""
    width, height = max(size[0], 1), max(size[1], 1)
    return Axes((width, height), (0, 0, width, height), unit, (0, width), (height, 0))
