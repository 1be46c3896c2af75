"""The Predict view: read Ŷ off the line at any X, beside the people who have that X."""

from functools import partial

from app.data.domain import Domain, clamped, drag_step, snapped, snapped_within, widened
from app.data.groups import by_x
from app.drawing import marks, styles
from app.drawing.frame import Frame
from app.drawing.marks import START, Mark
from app.state.actions import action
from app.state.state import State
from app.text.markup import NOTHING, join
from app.text.notation import in_label
from app.views.focus import points_and_focus
from app.views.predict_working import arithmetic, meaning, people, rise_over_run
from app.views.readout import readout, why_undefined
from app.views.scatter import CROWD, line_marks, note, scatter_frame
from app.views.scene import Grip, Picture, Scene, Stage
from app.views.widgets import field, row, toggle
from regression_core import Line


def cursor(state: State) -> float:
    """The chosen X, or at first a round one near the mean."""
    if state.at is not None:
        return state.at
    data = state.data
    mean = data.points.fit.mean_x
    return snapped(sum(data.x_domain) / 2 if mean is None else mean, drag_step(data.x_domain) * 20)


def _domains(rest: State) -> tuple[Domain, Domain]:
    data, line = rest.data, rest.data.points.fit.line
    wanted = [x for x in (rest.at, rest.second_at, 0.0 if rest.to_zero else None) if x is not None]
    x_domain, y_domain = data.x_domain, data.y_domain
    for x in wanted:
        x_domain = widened(x_domain, x, x)
        if line and (x == 0 or x_domain != data.x_domain):
            y_domain = widened(y_domain, line.predict(x), line.predict(x))
    return x_domain, y_domain


def _move(name: str, domain: Domain, state: State, x: float, _: float) -> State:
    step = drag_step(domain)
    # A whole number close by wins, since that is where people with whole scores are.
    x = round(x) if step < 1 and abs(x - round(x)) <= min(0.2, 2 * step) else x
    x = snapped_within(x, step, domain)
    return state._replace(at=x) if name == "at" else state._replace(second_at=x)


def _observed(state: State, stage: Stage) -> Domain:
    """The least and greatest X, allowing for points in hand without a pass over the rest."""
    points, held = state.data.points, stage.held_points
    order, xs, _ = by_x(stage.rest.data.points if held else points)
    ends = [*range(min(len(xs), len(held) + 1)), *range(max(0, len(xs) - len(held) - 1), len(xs))]
    near_ends = [points.xs[index] for index in (*(order[place] for place in ends), *held)]
    return min(near_ends), max(near_ends)


def _line_marks(frame: Frame, line: Line, observed: Domain) -> list[Mark]:
    (left, right), (bottom, top), (low, high) = frame.x_domain, frame.y_domain, observed
    found = [marks.boxes(styles.SHADE, (left, high), (bottom, bottom), (low, right), (top, top))]
    found += line_marks(frame, line, styles.BEST_BEYOND)
    found.append(marks.path(styles.BEST, observed, (line.predict(low), line.predict(high))))
    return found


def _cursor(frame: Frame, line: Line, x: float, name: str, label: str) -> tuple[Grip, list[Mark]]:
    y, floor = clamped(line.predict(x), frame.y_domain), frame.y_domain[0]
    spot = frame.y_at(frame.bottom - 0.9 * frame.unit)
    found = [
        marks.path(styles.GUIDE, (x, x, frame.x_domain[0]), (floor, y, y)),
        marks.dot(styles.OWN_HANDLE, x, spot, 0.72 * frame.unit),
    ]
    if y == line.predict(x):
        found.append(marks.dot(styles.BEST_DOT, x, y, 0.45 * frame.unit))
    return Grip(
        name, label, x, spot, partial(_move, name, frame.x_domain), "column", keys="x"
    ), found


def scene(state: State, stage: Stage) -> Scene:
    if state.sd_units:
        from app.views import sd_units

        return sd_units.scene(state, stage)
    fit, frame = state.data.points.fit, scatter_frame(stage, _domains(stage.rest))
    line, x = fit.line, cursor(state if state.at is not None else stage.rest)
    below: list[Mark] = []
    above: list[Mark] = []
    grips, detail, sentence = [], NOTHING, why_undefined(fit)
    if line:
        observed = _observed(state, stage)
        below = _line_marks(frame, line, observed)
        grip, above = _cursor(frame, line, x, "at", "Cursor: the X to predict at")
        grips.append(grip)
        if state.second_at is None:
            extra, second_line = people(state, stage, frame, x)
        else:
            extra, second_line = rise_over_run(stage, frame, line, x, state.second_at)
            grip, second = _cursor(frame, line, state.second_at, "second_at", "Second cursor")
            grips.append(grip)
            above += second
        above = extra + above
        if frame.holds(frame.px(0.0), frame.py(line.intercept)):
            text = f"{in_label('`a`', state.course)} = {stage.digits.intercept.of(line.intercept)}"
            px, py = frame.px(0.0) + 1.1 * frame.unit, frame.py(line.intercept)
            py += frame.unit * (0.9 if line.slope > 0 else -0.9)
            above.append(marks.dot(styles.BEST_DOT, 0.0, line.intercept, 0.4 * frame.unit))
            above.append(note(frame, styles.BEST_NOTE, px, py, text, START))
        detail = join((arithmetic(state, stage, line, x), second_line))
        sentence = meaning(state.data, stage, line, not observed[0] <= x <= observed[1])
    faded = state.second_at is not None and fit.n > CROWD  # or the crowd buries rise and run
    found = below + points_and_focus(state, stage, frame, None, faded)
    tap = partial(_move, "at", frame.x_domain) if line else None
    controls = row(
        field("`X`", "type:at", x, drag_step(frame.x_domain)),
        toggle("Rise/run", "second-cursor", "", state.second_at is not None),
        toggle("To 0", "toggle", "zero", state.to_zero),
        toggle("SD units", "toggle", "sd", False),
    )
    picture = Picture("scatter", frame, found + above, grips, tap)
    return Scene(picture, readout(state, stage), sentence or NOTHING, controls, detail=detail)


@action("second-cursor")
def toggle_second_cursor(state: State, _: str) -> State:
    if state.second_at is not None:
        return state._replace(second_at=None)
    domain, x = state.data.x_domain, cursor(state)
    run = drag_step(domain) * 40
    return state._replace(
        at=x, second_at=snapped(x + run if x + run < domain[1] else x - run, run / 40)
    )
