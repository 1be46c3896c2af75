"""A step's picture of a line alone: its height at X = 0, and its rise for one step in X."""

import math

from app.drawing import styles
from app.state.state import State
from app.text.markup import as_label, say
from app.views.fit.compared import given_lines
from app.views.fit.settings import FitSettings
from app.views.parts.focus import points_and_focus
from app.views.parts.rise import intercept_marks, step_marks
from app.views.parts.scatter import line_marks
from app.views.scene import Picture, Scene, Stage
from regression_core import Line


def line_in_view(state: State) -> Line | None:
    settings = state.of(FitSettings)
    return settings.line or (state.data.points.fit.line if settings.best else None)


def with_line_picture(state: State, stage: Stage, scene: Scene) -> Scene:
    axes, line, digits = scene.scatter.axes, line_in_view(state), stage.digits
    found = given_lines(state, stage, axes, line)[0] + line_marks(axes, line, styles.BEST)
    if line:
        x = math.floor(sum(axes.x_domain) / 2)
        rise = as_label(say("`b` = {b}", b=digits.slope.short(line.slope)), stage.notation)
        found += step_marks(axes, line, x, x + 1, "1", rise)
        found += intercept_marks(axes, digits, stage.notation, line)
    found += points_and_focus(state, stage, axes, None)
    return scene._replace(scatter=Picture("scatter", axes, found), tally=None)
