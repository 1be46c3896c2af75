"""Springs from the points to the line, which pull it to rest on the least-squares line."""

from typing import NamedTuple

from app.data.points import Drawn
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.state import State
from app.views.fit.settings import FitSettings
from app.views.parts.scatter import heights
from regression_core import Line
from regression_core.springs import settle

MOST_COILS = 30
_TURNS = 9
# Along a coil: the share of its length, and how far it swings to the side.
_COIL = [
    (0.0, 0),
    (0.12, 0),
    *((0.12 + 0.76 * (turn + 0.5) / _TURNS, (-1) ** turn) for turn in range(_TURNS)),
    (0.88, 0),
    (1.0, 0),
]


def coil_marks(drawn: Drawn, axes: Axes, line: Line) -> list[Mark]:
    """A coil for each point. In a crowd, where coils would merge, most are drawn straight."""
    feet = heights(line, drawn.xs)
    swing = 0.36 * axes.unit / axes.x_scale
    stride = -(-len(feet) // MOST_COILS) if len(feet) <= 2 * MOST_COILS else len(feet) // 16
    found = []
    if stride > 1:
        found.append(marks.segments(styles.THIN_MISS, drawn.xs, drawn.ys, drawn.xs, feet, 0.3))
    for index in range(0, len(feet), stride or 1):
        x, y = drawn.xs[index], drawn.ys[index]
        stretch = feet[index] - y
        xs = [x + side * swing for _, side in _COIL]
        found.append(marks.path(styles.COIL, xs, [y + along * stretch for along, _ in _COIL]))
    return found


class _Settling(NamedTuple):
    velocity: tuple[float, float] = (0.0, 0.0)
    is_brief: bool = False

    def advance(self, state: State, seconds: float) -> State:
        settings, fit = state.of(FitSettings), state.data.points.fit
        if settings.sprung is None or not settings.is_let_go:
            return state.stilled()
        line, velocity, is_at_rest = settle(fit, settings.sprung, self.velocity, seconds)
        # At rest the springs hold the best line itself, and so follow it as points move.
        if is_at_rest:
            return state.having(settings._replace(sprung=None)).stilled()
        return state.having(settings._replace(sprung=line))._replace(motion=_Settling(velocity))


def let_go(state: State, settings: FitSettings) -> State:
    """The springs take the student's line once, and after that whatever is pulled away."""
    if not settings.is_let_go:
        return state.having(settings._replace(sprung=None, has_been_let_go=False))
    if not settings.has_been_let_go:
        settings = settings._replace(sprung=settings.line, has_been_let_go=True)
    return state.having(settings)._replace(motion=_Settling() if settings.sprung else None)
