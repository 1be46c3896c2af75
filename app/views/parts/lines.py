"""Lines that the student steers: round steps for their numbers, and where their handles go."""

from app.data.dataset import Dataset, Spot
from app.data.domain import clamped, drag_step, snapped, step_at_most
from app.drawing.axes import Axes
from regression_core import Line


def line_steps(data: Dataset) -> Line:
    """Round steps for a and b, each moving the line by about a pixel."""
    (x_low, x_high), (y_low, y_high) = data.x_domain, data.y_domain
    return Line(
        drag_step(data.y_domain) / 2, step_at_most((y_high - y_low) / (x_high - x_low) / 200)
    )


def line_through(data: Dataset, spot: Spot, slope: float) -> Line:
    step = line_steps(data)
    slope = snapped(slope, step.slope)
    return Line(snapped(spot[1] - slope * spot[0], step.intercept), slope)


def starting_line(data: Dataset) -> Line:
    """Flat, a little under the middle: plainly not the answer, and easy to improve."""
    y_low, y_high = data.y_domain
    return line_through(data, (0.0, y_low + 0.4 * (y_high - y_low)), 0.0)


def handle_spots(axes: Axes, line: Line) -> list[Spot]:
    """Left, middle and right. A line that has left the plot leaves its handles on the edge."""
    low, high = axes.visible_span(line) or axes.x_domain
    rise = abs(line.slope) * (high - low) * axes.y_scale
    if max((high - low) * axes.x_scale, rise) < 8 * axes.unit:
        low, high = axes.x_domain
    xs = (low + share * (high - low) for share in (0.09, 0.5, 0.91))
    return [(x, clamped(line.predict(x), axes.y_domain)) for x in xs]
