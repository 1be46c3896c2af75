"""A data set in miniature, for a menu."""

from app.data.domain import around
from app.data.points import Points

SIZE = 48
_MOST_DOTS = 150


def thumbnail(points: Points) -> str:
    """An SVG path of lines with no length, which round caps turn into dots."""
    if not len(points):
        return ""
    stride = -(-len(points) // _MOST_DOTS)
    (left, right), (bottom, top) = (around(*ends, 0.15) for ends in points.ranges)
    dots = (
        f"M{SIZE * (x - left) / (right - left):.0f} {SIZE * (top - y) / (top - bottom):.0f}h0"
        for x, y in zip(points.xs[::stride], points.ys[::stride], strict=True)
    )
    return "".join(dict.fromkeys(dots))
