"""Everyone draws a sample, and the class's slopes build the histogram."""

from random import SystemRandom

from app.classroom.activities.activity import DONE, Activity, own_card, receipt
from app.classroom.protocol import OPEN
from app.classroom.rounds import Hall, Numbers, Round, Seat
from app.shell.card import Card, answer_row
from app.state.act import Act
from app.state.link_text import Values
from app.state.records import Plot
from app.state.state import State
from app.text.catalogue import phrase, words
from app.text.errors import InputError
from app.text.markup import NOTHING, say, sentences
from app.text.numbers import grouped
from app.views.parts.widgets import button
from app.views.samples.recipe import Recipe, recipe_for
from app.views.samples.settings import Draws, SamplesSettings
from app.views.scene import Answer, Lead, Scene, Stage

_USUAL_SIZE = 12
_MOST_SEED = 2**30
_NO_LINE = words("First choose points that give a line.")


def _recipe(state: State) -> Recipe:
    if (recipe := recipe_for(state)) is None:
        raise InputError(_NO_LINE)
    return recipe


def begin_samples(state: State) -> tuple[State, Round]:
    """As the Samples view is set up. Where it is not, small samples, which vary plainly."""
    draw_from, size, beta, noise, *_ = state.of(SamplesSettings)
    size = size or min(_USUAL_SIZE, _recipe(state).size)
    picture = State(state.data, Plot("samples", touched=True), state.page._replace(masked=False))
    ranges = [(-1e60, 1e60), (-1e60, 1e60), (0, _MOST_SEED)]
    terms = Round("sample", phrase("Everyone draws a sample"), ranges)
    return picture.having(SamplesSettings(draw_from, size, beta, noise)), terms


class DrawASample(Activity):
    phases = (OPEN,)
    holds_points = True
    columns = (words("Intercept"), words("Slope"), words("Seed"))

    def dressed(self, state: State, hall: Hall) -> State:
        recipe, lines = _recipe(state), hall.answers
        draws = recipe.tallied(
            Draws(recipe), [each[0] for each in lines], [each[1] for each in lines], 0
        )
        draws = draws._replace(done=(0, len(lines)), latest_has_slope=False)
        return state.having(state.of(SamplesSettings)._replace(draws=draws, drawn=draws.done))

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        text = say(
            "On your phone, draw one sample of {size}. Each slope in the histogram is one"
            " student’s.",
            size=grouped(_recipe(state).size),
        )
        return scene._replace(controls=NOTHING, working=None), own_card(
            hall.round, text, forward=DONE
        )

    def link_for(self, values: Values, seat: Seat) -> Values:
        return values | {"run": str(int(seat.latest[2])), "drawn": "1"} if seat.latest else values

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        caption, answers = say("Your sample’s slope, `b`"), ()
        text = say("Chance will pick {size} points for you.", size=grouped(_recipe(state).size))
        draw = answer_row(button(words("Draw my sample"), Act("answer"), "primary"))
        lead = Lead(caption, answers)
        if seat.latest:
            lead = Lead(caption, (Answer(stage.digits.slope.of(seat.latest[1])),), "best")
            said = receipt(seat, NOTHING) if seat.sending else say("<b>Sent.</b>")
            text, draw = (
                sentences(said, say("Is your neighbour’s slope the same as yours?")),
                NOTHING,
            )
        shown = scene.readout._replace(lead=lead)
        return Scene(scene.scatter, shown, NOTHING), own_card(seat.round, text, draw)

    def entry(self, state: State, act: Act, seat: Seat) -> Numbers:
        """One draw each, or students would keep the slopes that they liked."""
        if seat.latest:
            return seat.latest
        while True:
            seed = SystemRandom().randrange(_MOST_SEED)
            if lines := _recipe(state)._replace(seed=seed).plus_one(Draws()).traces:
                return [*lines[0], seed]
