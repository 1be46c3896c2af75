"""Guess r: judge a cloud by eye, then see it beside a cloud that has the r you guessed."""

from app.data.dataset import Dataset
from app.data.points import Points
from app.data.presets import Cloud
from app.drawing import styles
from app.drawing.backdrop import axes_for
from app.lessons.games.challenge import (
    FULL_MARKS,
    ROUNDS,
    Challenge,
    Entry,
    entries,
    round_of,
    with_entry,
)
from app.lessons.play.seeded import chance_for
from app.lessons.play.step_leads import led_by, r_lead
from app.opening.links import Opener
from app.session.session import Session
from app.shell.card import answer_row
from app.state.act import Act
from app.state.link_values import number_within
from app.state.motion import between
from app.state.records import Plot
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import Markup, say
from app.text.notation import in_label
from app.text.numbers import exact, fixed
from app.views.fit.settings import FitSettings
from app.views.parts.scatter import line_marks, point_marks
from app.views.parts.widgets import slider
from app.views.scene import Picture, Scene, Stage
from regression_core.clouds import cloud

POINTS = 40
NO_MARKS_AT = 0.5  # a guess this far out scores nothing
_UNLOCKED = "_"  # starts an entry that the slider is still changing
_DESCRIPTION = words("A cloud with the r that you guessed, to compare with the real one.")
_read_r = number_within(-1, 1)


def _guess(state: State) -> float:
    try:
        return _read_r(entries(state)[round_of(state) - 1].removeprefix(_UNLOCKED))
    except InputError:
        return 0.0


class GuessR(Challenge):
    name = "guess-r"

    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__(session, opener)
        self.actions["guess"] = self._slide

    def _slide(self, state: State, act: Act) -> State:
        entry = _UNLOCKED + exact(round(_read_r(act.value), 2))
        return with_entry(state, entry) if self.is_open(state) else state

    def cloud_for(self, seed: int, number: int) -> Cloud:
        # Every game visits each fifth of the range from −0.95 to 0.95 once.
        fifth = chance_for(seed, 0).sample(range(ROUNDS), ROUNDS)[number - 1]
        chance = chance_for(seed, number)
        return Cloud(
            POINTS, (38 * fifth + chance.randint(0, 38) - 95) / 100, chance.getrandbits(30)
        )

    def read_entry(self, text: str) -> Entry:
        return (_read_r(text),)

    def entry_to_lock(self, state: State) -> str:
        return exact(round(_guess(state), 2))

    def marks_for(self, data: Dataset, entry: Entry) -> int:
        miss = abs(entry[0] - (data.points.fit.r or 0.0))
        return round(FULL_MARKS * max(0.0, 1 - miss / NO_MARKS_AT))

    def picture_for(self, state: State) -> State:
        picture = State(self.data(state), Plot(resid=False, squares=False))
        return picture.having(FitSettings(best=not self.is_open(state)))

    def step_scene(self, state: State, stage: Stage, scene: Scene) -> Scene:
        scene = led_by(scene, r_lead(scene, stage))
        if (entry := self.locked(state)) is None:
            return scene
        n, r, seed = self.cloud_for(state.lesson.seed or 0, round_of(state))
        points = Points.of(*cloud(n, between(r, entry[0], state.lesson.revealed), seed))
        title, data = words("Your guess, r = {r}", r=fixed(entry[0], 2)), state.data
        x_name = in_label("`X`", stage.notation)
        axes = axes_for(stage.side, stage.unit, data.x_domain, data.y_domain, x_name, title)
        found = line_marks(axes, points.fit.line, styles.STEERED) + point_marks(points.drawn, axes)
        return scene._replace(side=Picture("guess", axes, found, description=_DESCRIPTION))

    def task(self, state: State) -> tuple[Markup, Markup]:
        guess = _guess(state)
        return (
            say(
                "What is <dfn r>r</dfn> here? It is near −1 or 1 when the points are close to"
                " a line."
            ),
            answer_row(slider("r =", Act("guess"), guess, (-1, 1), 0.01, fixed(guess, 2))),
        )

    def outcome(self, state: State, stage: Stage, entry: Entry) -> Markup:
        r = state.data.points.fit.r or 0.0
        return say(
            'r is <b class="best">{r}</b>. You said <b class="steered">{guess}</b>,'
            " which is {gap} away.",
            r=fixed(r, 2),
            guess=fixed(entry[0], 2),
            gap=fixed(abs(r - entry[0]), 2),
        )
