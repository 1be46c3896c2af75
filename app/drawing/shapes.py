"""The outlines that tell groups apart without colour: Xs and Ys in turn, in dot radii."""

from math import cos, pi, sin


def _star(corners: int, turn: float, *radii: float) -> list[float]:
    """Its corners take the radii in turn, clockwise from `turn` of a full turn past the top."""
    outline: list[float] = []
    for corner in range(corners):
        angle, radius = 2 * pi * (turn + corner / corners), radii[corner % len(radii)]
        outline += round(radius * sin(angle), 3), round(-radius * cos(angle), 3)
    return outline


# Each with the character that stands for it in text. The first is the usual dot.
SHAPES: list[tuple[str, list[float]]] = [
    ("●", []),
    ("▲", _star(3, 0, 1.45)),
    ("■", _star(4, 1 / 8, 1.27)),
    ("◆", _star(4, 0, 1.32)),
    ("▼", _star(3, 1 / 2, 1.45)),
    ("★", _star(10, 0, 1.6, 0.7)),
    ("✦", _star(8, 0, 1.65, 0.62)),
    ("⬟", _star(5, 0, 1.2)),
]
