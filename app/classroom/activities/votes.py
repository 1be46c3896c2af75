"""A vote on lettered options, or on a typed number."""

from app.classroom.activities.activity import DONE, Activity, entry_form, own_card, receipt
from app.classroom.activities.charts import number_dots, usual_range, vote_bars
from app.classroom.protocol import OPEN
from app.classroom.rounds import REVEALED, SHOWN, Hall, Numbers, Round, Seat
from app.lessons.files.questions import LETTERS
from app.shell.card import Card, Choice
from app.state.act import Act
from app.state.link_text import Values
from app.state.state import State
from app.text.catalogue import phrase, words
from app.text.markup import NOTHING, Markup, as_label, html, say, sentences
from app.text.numbers import exact, grouped, trimmed
from app.views.scene import Picture, Scene, Stage

SHOW_VOTES = words("Show the votes")
_MOST_SLIPS_NAMED = 3
_ALOUD = LETTERS[:5]
ANY_NUMBER = [(-1e50, 1e50)]


def letters_aloud() -> Round:
    return Round("choice", phrase("A question asked aloud"), [(0, len(_ALOUD) - 1)], True)


def number_aloud() -> Round:
    return Round("number", phrase("A number asked for aloud"), ANY_NUMBER)


def _asked_aloud(terms: Round, how: Markup) -> Card:
    if terms.phase != OPEN:
        return own_card(
            terms, say("Did you all agree? Talk to a neighbour about why."), forward=DONE
        )
    return own_card(terms, sentences(_again(terms), how), forward=SHOW_VOTES)


def _again(terms: Round) -> Markup:
    return say("<b>Vote again.</b>") if terms.first_vote and terms.phase == OPEN else NOTHING


def _with_receipt(card: Card, seat: Seat, how: Markup) -> Card:
    line = html(
        '<span class="hint">{said}</span>', said=receipt(seat, sentences(_again(seat.round), how))
    )
    return card._replace(text=sentences(card.text, line))


def _with_chart(scene: Scene, card: Card, chart: Picture) -> tuple[Scene, Card]:
    shape = "alone with-chart" if card.shape == "alone" else card.shape
    return scene._replace(side=chart, tally=None), card._replace(shape=shape)


class LetterVote(Activity):
    columns = (words("Choice"),)

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        terms = hall.round
        if not (card and terms.is_from_guide):
            card = _asked_aloud(terms, say("Choose a letter on your phone."))
        # The picture that a lesson reveals matters more than the votes.
        if terms.phase == SHOWN or (terms.phase == REVEALED and hall.entries and not scene.side):
            both = (hall.first_votes, hall.answers) if terms.first_vote else (hall.answers,)
            votes = [[int(numbers[0]) for numbers in each] for each in both]
            right = [at for at, choice in enumerate(card.choices) if choice.kind == "right"]
            bars = vote_bars(stage, int(terms.ranges[0][1]) + 1, votes, right)
            return _with_chart(scene, card, bars)
        return scene, card

    def link_for(self, values: Values, seat: Seat) -> Values:
        if "answer" in values and seat.sent and seat.round.is_from_guide:
            return values | {"answer": values["step"] + LETTERS[int(seat.sent[0])]}
        return values

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        terms = seat.round
        if terms.phase == REVEALED:
            return scene, card
        if not (card and terms.is_from_guide):
            choices = [Choice(letter, letter, NOTHING) for letter in _ALOUD]
            card = own_card(terms, say("Listen to the question."))._replace(choices=choices)
        choices = [
            choice._replace(kind="chosen" * (seat.latest == [place]), is_closed=terms.phase != OPEN)
            for place, choice in enumerate(card.choices)
        ]
        return scene, _with_receipt(card._replace(choices=choices), seat, say("Tap your vote."))

    def entry(self, state: State, act: Act, seat: Seat) -> Numbers:
        return [LETTERS.index(act.value[-1])]

    def cells(self, numbers: Numbers) -> list[str | float]:
        return [LETTERS[int(numbers[0])]]


def _notes(stage: Stage, card: Card, values: list[float]) -> list[tuple[float, str, bool]]:
    """The right answer, and the slips that most students made."""
    if card.marking is None:
        return []
    answer, slips, slip_in, is_right = card.marking
    right = grouped(sum(map(is_right, values)))
    made = [slip_in(value) for value in values if not is_right(value)]
    common = sorted((slip for slip in slips if slip in made), key=made.count, reverse=True)
    notes = [
        (
            answer,
            words("{answer} is right ({students})", answer=trimmed(answer, 2), students=right),
            True,
        )
    ]
    for slip in common[:_MOST_SLIPS_NAMED]:
        text = f"{as_label(slip, stage.notation)} ({grouped(made.count(slip))})"
        notes.append((slips[slip], text, False))
    return notes


class NumberVote(Activity):
    columns = (words("Number"),)

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        terms = hall.round
        if not (card and terms.is_from_guide):
            card = _asked_aloud(terms, say("Type your number on your phone."))
        if terms.phase != OPEN and (hall.entries or terms.phase == SHOWN):
            values, earlier = (
                [numbers[0] for numbers in each] for each in (hall.answers, hall.first_votes)
            )
            notes = _notes(stage, card, values) if terms.phase == REVEALED else []
            domain = usual_range(values + earlier, [value for value, _, _ in notes])
            name = words("Answer (first vote in grey)") if earlier else words("Answer")
            dots = number_dots(stage, name, domain, values, notes, earlier)
            scene, card = _with_chart(scene, card, dots)
        return scene, card._replace(answers=NOTHING)

    def link_for(self, values: Values, seat: Seat) -> Values:
        if "answer" in values and seat.sent and seat.round.is_from_guide:
            return values | {"answer": exact(float(seat.sent[0]))}
        return values

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        terms = seat.round
        if terms.phase == REVEALED:
            return scene, card
        if not (card and terms.is_from_guide):
            scene = scene._replace(controls=NOTHING, tally=None)
            card = own_card(terms, say("Listen to the question."))
        form = entry_form(seat, [words("Answer")]) if terms.phase == OPEN else NOTHING
        return scene, _with_receipt(card._replace(answers=form), seat, NOTHING)
