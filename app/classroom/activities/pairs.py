"""The class is the data: each student sends one pair."""

import math
from collections.abc import Mapping
from functools import partial

from app.classroom.activities.activity import Activity, entry_form, own_card, receipt
from app.classroom.protocol import OPEN
from app.classroom.rounds import Hall, Numbers, Round, Seat
from app.data.dataset import Dataset
from app.data.points import NO_POINTS, Points
from app.data.source import Source
from app.drawing import marks, styles
from app.drawing.axes import Axes
from app.shell.card import Card, answer_row
from app.state.act import Act
from app.state.records import Plot
from app.state.state import State
from app.text.catalogue import phrase, words
from app.text.errors import InputError
from app.text.markup import NOTHING, html, say
from app.text.numbers import as_typed, grouped
from app.text.typed import typed_number
from app.text.users_text import printable
from app.views.parts.widgets import button
from app.views.scene import Answer, Lead, Scene, Stage

TITLE = words("Our class")
_LONGEST_NAME = 40
USUAL_FORM = {
    "x": words("Height (cm)"),
    "x-low": "140",
    "x-high": "210",
    "y": words("Hand span (cm)"),
    "y-low": "12",
    "y-high": "30",
}


def _range(form: Mapping[str, str], axis: str) -> tuple[float, float]:
    low, high = typed_number(form[f"{axis}-low"]), typed_number(form[f"{axis}-high"])
    if not high - low > abs(low) * 1e-9:
        raise InputError(words("Each range must run from a lower number to a higher one."))
    return low, high


def begin_pairs(state: State, form: Mapping[str, str]) -> tuple[State, Round]:
    names = [printable(form[axis]).strip()[:_LONGEST_NAME] for axis in "xy"]
    if not all(names):
        raise InputError(words("Give X and Y a name each."))
    terms = Round(
        "pair", phrase("The class is the data"), [_range(form, axis) for axis in "xy"], names=names
    )
    plot = Plot(resid=False, squares=False, touched=True)
    return State(state.data, plot, state.page._replace(masked=False)), terms


def _select_nearest(axes: Axes, state: State, x: float, y: float) -> State:
    points = state.data.points
    gaps = [
        math.hypot((at - x) * axes.x_scale, (height - y) * axes.y_scale)
        for at, height in zip(points.xs, points.ys, strict=True)
    ]
    is_near = gaps and min(gaps) < 3 * axes.unit
    return state.selecting(gaps.index(min(gaps)) if is_near else None)


def strangest(state: State) -> int | None:
    """The point that is farthest from the others, in SDs."""
    points, fit = state.data.points, state.data.points.fit

    def distance(index: int) -> float:
        across = (points.xs[index] - (fit.mean_x or 0)) / (fit.sd_x or 1)
        return math.hypot(across, (points.ys[index] - (fit.mean_y or 0)) / (fit.sd_y or 1))

    return max(range(len(points)), key=distance, default=None)


def with_own_point(scene: Scene, state: State, pair: Numbers) -> Scene:
    """Marked for as long as it is among the points."""
    (x, y), points, scatter = (
        reversed(pair) if state.data.swapped else pair,
        state.data.points,
        scene.scatter,
    )
    if not scatter.has_points or (x, y) not in zip(points.xs, points.ys, strict=True):
        return scene
    axes = scatter.axes
    found = [
        marks.dot(styles.STEERED_DOT, x, y, 0.62 * axes.unit),
        marks.label(styles.STEERED_NOTE, axes.px(x), axes.py(y) - 1.4 * axes.unit, words("you")),
    ]
    return scene._replace(scatter=scatter._replace(marks=scatter.marks + found))


def _as_it_grows(scene: Scene) -> Scene:
    """It leads with the count and the line: nobody has asked about the sum yet."""
    fit = scene.readout.fit
    lead = Lead(
        say("Students so far"),
        (Answer(grouped(fit.n), "n", fit.n),),
        shows_best_line=bool(fit.line),
    )
    return scene._replace(readout=scene.readout._replace(lead=lead), controls=NOTHING, tally=None)


class ClassData(Activity):
    phases = (OPEN,)
    holds_points = True

    def in_phase(self, state: State, hall: Hall) -> State:
        pairs, (x_name, y_name), old = hall.answers, hall.round.names, state.data.points
        points = Points.of(*zip(*pairs, strict=True)) if pairs else NO_POINTS
        (x_low, x_high), (y_low, y_high) = hall.round.ranges
        source = Source(
            points, TITLE, None, x_name, y_name, domains=((x_low, x_high), (y_low, y_high))
        )
        chosen = state.plot.selected
        spot = [] if chosen is None else [old.xs[chosen], old.ys[chosen]]
        return state._replace(data=Dataset.of(source)).selecting(
            pairs.index(spot) if spot and spot in pairs else None
        )

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        (x_name, y_name), count = hall.round.names, len(hall.seats)
        text = say("On your phone, send your <b>{x}</b> and your <b>{y}</b>.", x=x_name, y=y_name)
        buttons = [button(words("Hide an entry"), Act("class-pick"), disabled=not count)]
        if (index := state.plot.selected) is not None:
            x, y = (as_typed(number) for number in hall.answers[index])
            buttons = [button(words("Hide ({x}, {y})", x=x, y=y), Act("class-hide"))]
            text = say("Tap any other point to choose it instead.")
        if hidden := len(hall.entries) - count:
            buttons.append(
                button(words("Show {number} hidden", number=grouped(hidden)), Act("class-unhide"))
            )
        scatter = scene.scatter._replace(tap=partial(_select_nearest, scene.scatter.axes))
        card = own_card(hall.round, text, answer_row(*buttons), words("Use this data"))
        return _as_it_grows(scene)._replace(scatter=scatter), card

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        x_name, y_name = seat.round.names
        ask = say(
            "Type your <b>{x}</b> as `X`, and your <b>{y}</b> as `Y`. The class sees the"
            " point, but not whose it is.",
            x=x_name,
            y=y_name,
        )
        sent = say(
            "`X` is {x}, and `Y` is {y}. {receipt}",
            x=x_name,
            y=y_name,
            receipt=receipt(seat, NOTHING),
        )
        form = entry_form(seat, [html("`X`"), html("`Y`")])
        return _as_it_grows(scene), own_card(seat.round, sent if seat.latest else ask, form)
