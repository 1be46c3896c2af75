"""A challenge's scores. Each phone plays at its own pace, and sends its score as it goes."""

from app.classroom.activities.activity import Activity
from app.classroom.activities.charts import median, number_dots
from app.classroom.protocol import OPEN
from app.classroom.rounds import Hall, Seat
from app.lessons.games.challenge import FULL_MARKS, ROUNDS
from app.shell.card import Card
from app.state.link_text import Values
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import html, say, sentences
from app.text.numbers import grouped, trimmed
from app.views.scene import Scene, Stage

SCORE_RANGES = [(0, ROUNDS * FULL_MARKS), (0, ROUNDS)]


class Scores(Activity):
    phases = (OPEN,)
    columns = (words("Score"), words("Rounds played"))

    def on_projector(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, hall: Hall
    ) -> tuple[Scene, Card | None]:
        scores = [score for score, _ in hall.answers]
        if card is None or not (scores or state.lesson.step > ROUNDS):
            return scene, card
        finished = sum(played == ROUNDS for _, played in hall.answers)
        name = words("Score so far. Finished: {number}", number=grouped(finished))
        notes = (
            [(max(scores), words("top: {score}", score=grouped(int(max(scores)))), True)]
            if scores
            else []
        )
        if state.lesson.step > ROUNDS and scores:
            text = say(
                "The class’s top score is <b>{top}</b>, and its median is <b>{median}</b>.",
                top=grouped(int(max(scores))),
                median=trimmed(median(scores), 1),
            )
            card = card._replace(text=text)
        dots = number_dots(stage, name, (0, ROUNDS * FULL_MARKS * 1.04), scores, notes)
        return scene._replace(side=dots, tally=None), card

    def link_for(self, values: Values, seat: Seat) -> Values:
        """Just the game, which then goes on from where this phone has got to."""
        return {key: values[key] for key in ("lesson", "round-seed")}

    def on_phone(
        self, state: State, stage: Stage, scene: Scene, card: Card | None, seat: Seat
    ) -> tuple[Scene, Card | None]:
        if card is None or seat.latest:
            return scene, card
        notice = html(
            '<span class="hint quiet">{text}</span>',
            text=words("Your score goes to the class, with no name."),
        )
        return scene, card._replace(text=sentences(card.text, notice))
