"""What an activity is, and the pieces that its cards share."""

from app.classroom.protocol import OPEN
from app.classroom.rounds import REVEALED, SHOWN, Hall, Numbers, Round, Seat
from app.shell.card import Card
from app.state.act import Act
from app.state.link_text import Values
from app.state.state import State
from app.text.catalogue import translated, words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, Text, html, join, say
from app.text.numbers import as_typed
from app.text.typed import typed_number
from app.views.parts.widgets import NUMBER_INPUT
from app.views.scene import Scene, Stage

DONE = words("Done")
_FIELD = (
    '<label class="field"><span>{label}</span>'
    f'<input {NUMBER_INPUT} enterkeyhint="send" data-typing="{{act}}" value="{{typed}}"></label>'
)


class Activity:
    """The defaults leave the picture alone."""

    phases: tuple[str, ...] = (OPEN, SHOWN, REVEALED)
    holds_points = False  # nobody may move them while it runs
    columns: tuple[str, ...] = ()  # the names of its numbers, for the saved results

    def in_phase(self, state: State, hall: Hall) -> State:
        """The presenter's State, as a phase begins or an answer arrives."""
        return state

    def dressed(self, state: State, hall: Hall) -> State:
        """What the presenter's view is to draw, beyond what phones are sent."""
        return state

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        return scene, card

    def link_for(self, values: Values, seat: Seat) -> Values:
        """The presenter's link, as this phone opens it."""
        return values

    def on_joining(self, state: State, seat: Seat) -> State:
        """That link's State, with whatever a link cannot say."""
        return state

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        return scene, card

    def entry(self, state: State, act: Act, seat: Seat) -> Numbers:
        """What a phone sends when its student answers."""
        return typed_numbers(seat)

    def cells(self, numbers: Numbers) -> list[str | float]:
        return [*numbers]


def own_card(terms: Round, text: Markup, answers: Markup = NOTHING, forward: str = "") -> Card:
    """For an activity that no lesson gives a card."""
    return Card(words("Class"), translated(terms.title), text, answers, forward, can_go_back=False)


def receipt(seat: Seat, before: Markup) -> Markup:
    """It says "sent" only of what the server has saved."""
    if seat.sending:
        return say("<b>Sending…</b> It will go as soon as it can.")
    if seat.round.phase != OPEN:
        return say("<b>Sent.</b> Look at the screen.") if seat.sent else say("This is closed now.")
    return say("<b>Sent.</b> You can still change it.") if seat.sent else before


def entry_form(seat: Seat, labels: list[Text]) -> Markup:
    """Enter presses its button."""
    fields = []
    for place, label in enumerate(labels):
        before = as_typed(seat.latest[place]) if seat.latest else ""
        typed = seat.typed.get(str(place), before)
        fields.append(html(_FIELD, label=label, act=f"class-type-{place}", typed=typed))
    return html(
        '<form class="answers" method="dialog">{fields}'
        '<button type="submit" class="send primary" data-act="answer">{send}</button></form>',
        fields=join(fields),
        send=words("Send"),
    )


def typed_numbers(seat: Seat) -> list[float]:
    numbers = []
    for place, (low, high) in enumerate(seat.round.ranges):
        text = seat.typed.get(str(place), as_typed(seat.latest[place]) if seat.latest else "")
        if not text.strip():
            raise InputError(words("Type a number in each box first."))
        if not low <= (number := typed_number(text)) <= high:
            raise InputError(
                words(
                    "{number} is not between {low} and {high}. Check the units.",
                    number=as_typed(number),
                    low=as_typed(low),
                    high=as_typed(high),
                )
            )
        numbers.append(number)
    return numbers
