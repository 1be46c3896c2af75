"""Everyone fits a line. The lines gather as a sheaf, and each is a dot over the sweep's curve."""

from app.classroom.activities.activity import DONE, Activity, own_card, receipt
from app.classroom.protocol import OPEN
from app.classroom.rounds import REVEALED, SHOWN, Hall, Numbers, Round, Seat
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.drawing.marks import END, Mark
from app.shell.card import Card, answer_row
from app.state.act import Act
from app.state.link_text import Values
from app.state.link_values import written
from app.state.state import State
from app.text.catalogue import phrase, words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, say, sentences
from app.text.numbers import grouped
from app.views.fit.settings import FitSettings
from app.views.parts.lines import starting_line
from app.views.parts.readout import least_readout
from app.views.parts.scatter import line_marks, lines_across, point_marks, point_radius
from app.views.parts.widgets import button
from app.views.scene import Answer, Lead, Picture, Scene, Stage
from app.views.sweep.curve import bowl
from app.views.sweep.trial_slope import slopes
from regression_core import Fit, Line

_STEEPEST = 1e60
_MANY = 40  # lines, which are then drawn thin
_DESCRIPTION = words(
    "A dot for each student’s line, at its slope and its sum. None is below the curve."
)


def begin_lines(state: State) -> tuple[State, Round]:
    if state.data.points.fit.line is None:
        raise InputError(words("First choose points that give a line."))
    picture = State(state.data, page=state.page._replace(masked=False)).having(
        FitSettings(best=False)
    )
    return picture, Round("line", phrase("Everyone fits a line"), [(-_STEEPEST, _STEEPEST)] * 2)


def _sums(fit: Fit, lines: list[Numbers]) -> list[float]:
    """The curve's height at each slope, and more for passing above or below the means."""
    least, best, x, y = fit.ss_residual or 0, fit.slope or 0, fit.mean_x or 0, fit.mean_y or 0
    return [least + fit.ss_x * (b - best) ** 2 + fit.n * (a + b * x - y) ** 2 for a, b in lines]


def _line_marks(axes: Axes, lines: list[Numbers]) -> list[Mark]:
    """A hall's lines settle in batches, so that a new one does not have them all painted again."""
    if len(lines) < _MANY:
        return [lines_across(axes, lines, styles.STEERED_TRACE, 0.5)]
    settled = len(lines) - len(lines) % _MANY
    opacity = max(0.1, (30 / settled) ** 0.6)
    return [
        lines_across(axes, lines[:settled], styles.SETTLED_HAIR, opacity),
        lines_across(axes, lines[settled:], styles.STEERED_HAIR, opacity),
    ]


def _sheaf(state: State, scene: Scene, lines: list[Numbers], has_best: bool) -> Picture:
    axes, points = scene.scatter.axes, state.data.points
    found = _line_marks(axes, lines)
    if has_best:
        found += line_marks(axes, points.fit.line, styles.HALO) + line_marks(
            axes, points.fit.line, styles.BEST
        )
    return Picture("scatter", axes, found + point_marks(points.drawn, axes))


def _over_the_curve(
    state: State, stage: Stage, lines: list[Numbers], sums: list[float], has_best: bool
) -> Picture:
    axes, found = bowl(state, stage, slopes(state), has_best)
    (low, high), tallest = axes.x_domain, axes.y_domain[1]
    spots = [
        (b, total)
        for (_, b), total in zip(lines, sums, strict=True)
        if low <= b <= high and total <= tallest
    ]
    radius = 0.8 * point_radius(len(spots), axes)
    found.insert(
        1, marks.dots(styles.STEERED_CROWD, [b for b, _ in spots], [y for _, y in spots], radius)
    )
    if beyond := len(lines) - len(spots):
        text = words("Off the chart: {number}.", number=grouped(beyond))
        found.append(marks.label(styles.TIES_NOTE, axes.right, axes.bottom, text, END))
    return Picture("sweep", axes, found, description=_DESCRIPTION)


def _how_close(stage: Stage, fit: Fit, total: float) -> str:
    gap = total - (fit.ss_residual or 0)
    return stage.digits.total.never_zero(gap if gap > stage.digits.spread * 1e-12 else 0)


class FitALine(Activity):
    holds_points = True
    columns = (words("Intercept"), words("Slope"))

    def in_phase(self, state: State, hall: Hall) -> State:
        return state.having(FitSettings(best=hall.round.phase == REVEALED))

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        fit, lines, phase = state.data.points.fit, hall.answers, hall.round.phase
        scatter, side, shown = _sheaf(state, scene, lines, phase == REVEALED), None, scene.readout
        text = say("On your phone, drag the green rings until the line fits well. Then send it.")
        lead, forward = (
            Lead(say("Lines sent"), (Answer(grouped(len(lines))),), "steered"),
            words("Show the sums"),
        )
        if phase != OPEN:
            sums = _sums(fit, lines)
            side = _over_the_curve(state, stage, lines, sums, phase == REVEALED)
            text = say("Each green dot is one student’s line. No dot is below the curve.")
            forward = words("Show the best line")
        shown = shown._replace(lead=lead)
        if phase == REVEALED:
            shown, forward = least_readout(state, stage), DONE
            if lines:
                closest = say(
                    "The closest line was {gap} above the least.",
                    gap=_how_close(stage, fit, min(sums)),
                )
                text = sentences(text, closest)
        return Scene(scatter, shown, NOTHING, side=side), own_card(
            hall.round, text, forward=forward
        )

    def link_for(self, values: Values, seat: Seat) -> Values:
        return values | {"line": written(tuple(map(float, seat.latest)))} if seat.latest else values

    def on_joining(self, state: State, seat: Seat) -> State:
        settings = state.of(FitSettings)
        line = settings.line or (starting_line(state.data) if seat.round.phase == OPEN else None)
        return state.having(settings._replace(line=line))

    def _result(self, state: State, stage: Stage, seat: Seat) -> Markup:
        fit = state.data.points.fit
        if not seat.sent:
            return say("The blue line is the best one. You did not send a line.")
        total = fit.total(Line(*seat.sent))
        return say(
            'The line that you sent has a sum of <b class="steered">{sum}</b>. That is'
            ' <b>{gap}</b> above the least, <b class="best">{least}</b>.',
            sum=stage.digits.total.of(total),
            gap=_how_close(stage, fit, total),
            least=stage.digits.least_total(fit),
        )

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        scene, line = scene._replace(controls=NOTHING), state.of(FitSettings).line
        if seat.round.phase == REVEALED:
            return scene, own_card(seat.round, self._result(state, stage, seat))
        text = receipt(seat, say("Drag the green rings until the line fits well. Then send it."))
        if seat.round.phase == SHOWN:
            return scene, own_card(seat.round, text)
        if seat.latest and line and [*line] != seat.latest:
            text = say("You have moved your line. Send it again if this one is better.")
        send = answer_row(button(words("Send my line"), Act("answer"), "primary"))
        return scene, own_card(seat.round, text, send)

    def entry(self, state: State, act: Act, seat: Seat) -> Numbers:
        return [*(state.of(FitSettings).line or starting_line(state.data))]
