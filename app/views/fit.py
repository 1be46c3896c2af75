"""The Fit view: points, a line, and the squares between them."""

import math

from app.drawing import styles
from app.drawing.frame import Frame
from app.drawing.marks import LABEL, Mark
from app.state.state import State
from app.text.markup import NOTHING, Html, join, say
from app.text.notation import equation
from app.views import own_line
from app.views.fit_controls import controls, options, point_editor
from app.views.focus import drag_hint, points_and_focus
from app.views.readout import readout, why_undefined
from app.views.scatter import line_marks, line_name, mean_marks, note, residual_marks, scatter_frame
from app.views.scene import Grip, Picture, Scene, Stage
from regression_core import Line

__all__ = ["options", "scene", "wake"]
_LETTERS = "ABCDEF"


def _equation(line: Line, stage: Stage, more: int = 0) -> str:
    digits = stage.digits
    a, b = digits.intercept.short(line.intercept, more), digits.slope.short(line.slope, more)
    return equation(a, b, stage.rest.course)


def _letter(frame: Frame, line: Line, letter: str, others: list[Mark]) -> list[Mark]:
    """A line's letter, at the first place along it that is clear of the others."""
    span = frame.visible_span(line)
    if span is None:
        return []
    taken = [(xs[0], ys[0]) for _, _, _, (xs, ys), _ in others]
    for percent in range(3, 100, 4):
        x = span[0] + percent / 100 * (span[1] - span[0])
        mark = note(frame, styles.OTHER_NOTE, frame.px(x), frame.py(line.predict(x)), letter)
        (px,), (py,) = mark[3]
        if all(math.dist((px, py), spot) > 1.2 * frame.unit for spot in taken):
            break
    return [mark]


def _compared(state: State, stage: Stage, frame: Frame) -> tuple[list[Mark], Html]:
    """The given lines, and a button for each that shows its total and makes it the student's."""
    found: list[Mark] = []
    letters: list[Mark] = []
    items = []
    for index, (letter, line) in enumerate(zip(_LETTERS, state.compared, strict=False)):
        if line != state.line and not (state.best and line == state.data.points.fit.line):
            found += line_marks(frame, line, styles.OTHER)
        letters += _letter(frame, line, letter, letters)
        items.append(
            say(
                f'<button type="button" data-act="try-line" data-value="{index}"'
                f' aria-pressed="{{}}"><b class="other">{letter}</b>'
                "<span>{}</span><b>{}</b></button>",
                "true" if line == state.line else "false",
                _equation(line, stage, 1),
                stage.digits.total.tidy(state.data.points.fit.total(line)),
            )
        )
    return found + letters, join(items, '<div class="compared">', "</div>")


def _without(state: State, stage: Stage, frame: Frame) -> tuple[list[Mark], Html]:
    points, index = state.data.points, state.selected
    if index is None:
        return [], say("Tap a point to see the line that would be fitted without it.")
    line = points.sums.minus(points.xs[index], points.ys[index]).fit().line
    if line is None:
        return [], say("Without the ringed point, the others give no line.")
    found = line_marks(frame, line, styles.OTHER)
    found += line_name(frame, line, styles.OTHER_NOTE, "without it", 0.2)
    template = 'Without the ringed point, the line would be <b class="other">{}</b>.'
    return found, say(template, _equation(line, stage))


def _sentence(state: State, stage: Stage, total: float | None) -> Html:
    fit = state.data.points.fit
    if state.springs:
        if state.line is None:
            return say("At rest, the springs hold the best line. Pull the line away and let go.")
        return say("Each spring stores its stretch², so the line settles where the total is least.")
    if total is not None and fit.ss_residual is not None:
        if not state.best:
            return say(
                "Move your line by its handles to shrink the total. Then show the best line."
            )
        gap = stage.digits.total.of(total - fit.ss_residual)
        if not gap.strip("0."):
            return say("Your line leaves as little as the best line does. No line can do better.")
        return say(
            "Your line leaves <b>{}</b> more than the best line. Can you close the gap?", gap
        )
    if not state.best:
        return say("The best line is hidden. Where would you draw it? Try “Your line”.")
    if state.residual_plot:
        return say("Misses above and below the line cancel, so their sum cannot rank lines.")
    if fit.n == 2:
        return say(
            "One line passes exactly through two points, so the total is 0. Tap to add more."
        )
    if state.data.swapped:
        return say(
            "With `X` and `Y` swapped, the misses run the other way: another line, the same r."
        )
    if state.data.source.notice and not (state.touched and state.data.is_edited):
        return say("{}", state.data.source.notice)
    adding = ", or a gap to add one" if "undo" in state.controls else ""
    return say("No other line leaves less area in squares. Tap a point to edit it{}.", adding)


def scene(state: State, stage: Stage) -> Scene:
    fit = state.data.points.fit
    best, own = fit.line, state.line
    other_misses = state.misses != "vertical" and best is not None
    frame = scatter_frame(stage, equal_scales=state.misses == "perpendicular")
    if state.springs:
        own = own or best
    measured = None if other_misses else own or (best if state.best else None)
    total = fit.total(own) if own and fit.n else None
    sentence, detail = why_undefined(fit), NOTHING

    found = residual_marks(state, stage, frame, measured, sticks=not state.springs)
    if state.springs and measured:
        from app.views.springs import coil_marks

        found += coil_marks(state.data.points.drawn, frame, measured)
    if other_misses and best:
        from app.views import misses

        rival_marks, sentence = misses.other_misses(state, stage, frame, best)
        found += rival_marks
    if state.without and best:
        left_out, sentence = _without(state, stage, frame)
        found += left_out
    if state.best:
        found += line_marks(frame, best, styles.BEST)
    if state.compared:
        given, detail = _compared(state, stage, frame)
        found += given
    if state.line:
        found += line_marks(frame, own, styles.OWN)
    if state.means:
        found += mean_marks(fit, frame, stage)

    grips: list[Grip] = []
    if own:
        grips, handle_marks = own_line.handles(frame, own, stage.rest.line or best or own, stage)
        found += handle_marks
    elif not state.touched and not state.lesson:
        found += drag_hint(state, frame)
    found += points_and_focus(state, stage, frame, measured)

    if (other_misses or state.compared or state.without) and not stage.held_points:
        found.sort(key=lambda mark: mark[0] == LABEL)  # lines' names go over dots and handles

    side = None
    if state.residual_plot:
        from app.views.residual_plot import residual_plot

        side = residual_plot(state, stage, measured or (best if state.best else None), bool(own))
    if state.editing and state.selected is not None and not state.without:
        sentence = point_editor(state, state.selected)
    rival = ("Stored energy" if state.springs else "Your line", total) if own else None
    return Scene(
        Picture("scatter", frame, found, grips),
        readout(state, stage, rival, _full_bar(stage) if own else 0.0, not state.best),
        sentence or _sentence(state, stage, total),
        controls(state),
        side,
        detail,
    )


def _full_bar(stage: Stage) -> float:
    rest = stage.rest
    at_rest = rest.data.points.fit.total(rest.line) if rest.line and not rest.springs else 0.0
    return max(stage.digits.spread * 2, at_rest)


def wake(state: State) -> State:
    if not (state.springs and state.line and state.data.points.fit.line):
        return state
    from app.views.springs import settling

    return state._replace(motion=settling())
