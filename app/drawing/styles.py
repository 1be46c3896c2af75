"""How each kind of thing is inked. Lengths are in text heights, so a projector scales them all."""

from app.drawing.palette import Palette

# stroke colour, stroke width, dashes, fill colour, fill opacity, text size, text weight
Style = tuple[str, float, list[float], str, float, float, int]
STYLES: list[Style] = []


def _style(
    stroke: str = "",
    width: float = 0.0,
    dash: tuple[float, ...] = (),
    fill: str = "",
    opacity: float = 1.0,
    size: float = 1.0,
    weight: int = 400,
) -> int:
    STYLES.append((stroke, width, list(dash), fill, opacity, size, weight))
    return len(STYLES) - 1


def _label(colour: str) -> int:
    """Text with a halo of paper, readable over whatever lies behind it."""
    return _style("paper", 0.36, fill=colour, weight=700)


def inked(colours: Palette, unit: float) -> list[Style]:
    """Every style in real colours and pixels."""
    return [
        (
            colours.get(stroke, ""),
            round(width * unit, 2),
            [round(length * unit, 2) for length in dash],
            colours.get(fill, ""),
            opacity,
            round(size * unit, 2),
            weight,
        )
        for stroke, width, dash, fill, opacity, size, weight in STYLES
    ]


GRID = _style("grid", 0.075)
AXIS = _style("edge", 0.075)
TICK = _style(fill="muted", size=0.92)
AXIS_NAME = _style(fill="muted", size=0.96, weight=600)
SHADE = _style(fill="edge", opacity=0.16)

POINT = _style("paper", 0.1, fill="ink")
CROWD = _style(fill="ink", opacity=0.72)
FADED_POINT = _style(fill="edge", opacity=0.45)
STACK_COUNT = _style(fill="paper", size=0.85, weight=700)
RING = _style("ink", 0.14)
HINT_RING = _style("ink", 0.09, (0.2, 0.3))
CURSOR = _style("ink", 0.11)
GUIDE = _style("muted", 0.09, (0.3, 0.35))
PLATE = _style(fill="ink", opacity=0.94)
PLATE_TEXT = _style(fill="paper", size=1.05, weight=600)
NOTE = _label("ink")

SQUARE = _style("area", 0.075, fill="area", opacity=0.24)
CROWDED_SQUARE = _style(fill="area", opacity=0.24)
MISS = _style("miss", 0.16)
THIN_MISS = _style("miss", 0.07)
COIL = _style("miss", 0.11)
MISS_NOTE = _label("miss")
CURVE = _style("miss", 0.21)
CONTOUR = _style("area", 0.06, fill="area", opacity=0.1)

BEST = _style("best", 0.22)
BEST_BEYOND = _style("best", 0.2, (0.45, 0.55))
BEST_GUIDE = _style("best", 0.07, (0.15, 0.3))
BEST_TRACE = _style("best", 0.09)
BEST_DOT = _style("paper", 0.12, fill="best")
BEST_BAR = _style(fill="best", opacity=0.7)
BEST_NOTE = _label("best")

STEERED = _style("steered", 0.22)
STEERED_GUIDE = _style("steered", 0.1, (0.3, 0.35))
STEERED_HANDLE = _style("steered", 0.2, fill="paper")
STEERED_DOT = _style("paper", 0.12, fill="steered")
STEERED_NOTE = _label("steered")

MEAN = _style("mean", 0.12, (0.05, 0.36))
MEAN_SOLID = _style("mean", 0.2)
MEAN_SQUARE = _style("mean", 0.07, (0.2, 0.25))
MEAN_DOT = _style("paper", 0.1, fill="mean")
MEAN_RING = _style("mean", 0.13)
MEAN_SHADE = _style(fill="mean", opacity=0.1)
MEAN_NOTE = _label("mean")

OTHER = _style("other", 0.18, (0.8, 0.45))
OTHER_NOTE = _label("other")
