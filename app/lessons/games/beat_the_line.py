"""Beat the line: fit a cloud by eye, lock it in, and watch the line settle."""

from app.data.dataset import Dataset
from app.data.domain import clamped
from app.data.presets import Cloud
from app.drawing import styles
from app.lessons.games.challenge import FULL_MARKS, Challenge, Entry
from app.lessons.play.seeded import chance_for
from app.state.link_values import numbers, written
from app.state.motion import line_between
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, say
from app.views.fit.settings import FitSettings
from app.views.parts.lines import starting_line
from app.views.parts.readout import least_readout, line_readout
from app.views.parts.scatter import line_marks, line_name, point_marks
from app.views.parts.squares import residual_marks
from app.views.parts.tally import tally
from app.views.scene import Picture, Scene, Stage
from regression_core import Line

# Each round's n and size of r: the clouds grow looser, and so harder.
_CLOUDS = ((8, 0.9), (10, 0.8), (12, 0.7), (15, 0.6), (20, 0.45))


class BeatTheLine(Challenge):
    name = "beat-the-line"

    def cloud_for(self, seed: int, number: int) -> Cloud:
        chance, (n, size) = chance_for(seed, number), _CLOUDS[number - 1]
        r = chance.choice((-1, 1)) * (size + chance.randint(-5, 5) / 100)
        return Cloud(n, r, chance.getrandbits(30))

    def read_entry(self, text: str) -> Entry:
        return tuple(numbers(text, 2))

    def _line(self, state: State) -> Line:
        return state.of(FitSettings).line or starting_line(self.data(state))

    def entry_to_lock(self, state: State) -> str:
        a, b = self._line(state)
        # Short enough that five lines fit in the link's answer.
        return written((round(clamped(a, (-9999, 9999)), 1), round(clamped(b, (-99, 99)), 3)))

    def marks_for(self, data: Dataset, entry: Entry) -> int:
        fit = data.points.fit
        return round(FULL_MARKS * (fit.ss_residual or 0.0) / fit.total(Line(*entry)))

    def picture_for(self, state: State) -> State:
        picture = State(self.data(state))
        return (
            picture.having(FitSettings(False, self._line(state)))
            if self.is_open(state)
            else picture
        )

    def step_scene(self, state: State, stage: Stage, scene: Scene) -> Scene:
        entry, fit, axes = self.locked(state), state.data.points.fit, scene.scatter.axes
        if entry is None or fit.line is None:
            return scene
        yours, right_edge = Line(*entry), axes.x_domain[1]
        settling = line_between(yours, fit.line, state.lesson.revealed)
        total = fit.total(settling)  # the number and the bar are of the squares that are drawn
        if is_settling := state.lesson.revealed < 1:
            shown = line_readout(state, stage, words("This line"), settling, total)
        else:
            shown = least_readout(state, stage)
        found = residual_marks(state, stage, axes, settling)
        found += line_marks(axes, yours, styles.STEERED) + line_marks(axes, settling, styles.BEST)
        found += point_marks(state.data.points.drawn, axes)
        is_above = yours.predict(right_edge) > fit.line.predict(right_edge)
        found += line_name(axes, yours, styles.STEERED_NOTE, words("yours"), 0.92, is_above)
        return scene._replace(
            scatter=Picture("scatter", axes, found),
            readout=shown,
            tally=tally(state, stage, settling, total, has_least=is_settling, has_rival=True),
        )

    def task(self, state: State) -> tuple[Markup, Markup]:
        return say(
            "The best line is hidden. Drag the green rings until the sum is as small as you can"
            " make it."
        ), NOTHING

    def outcome(self, state: State, stage: Stage, entry: Entry) -> Markup:
        fit, total = state.data.points.fit, stage.digits.total
        return say(
            'Your line’s sum is <b class="steered">{yours}</b>.'
            ' The least possible is <b class="best">{least}</b>.',
            yours=total.of(fit.total(Line(*entry))),
            least=total.of(fit.ss_residual),
        )
