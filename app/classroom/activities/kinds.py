"""The activities, by the kind that a round names."""

from app.classroom.activities.activity import Activity
from app.classroom.activities.lines import FitALine
from app.classroom.activities.pairs import ClassData
from app.classroom.activities.samples import DrawASample
from app.classroom.activities.scores import Scores
from app.classroom.activities.votes import LetterVote, NumberVote
from app.classroom.rounds import Round
from app.state.act import Act
from app.text.catalogue import words
from app.text.errors import InputError

ACTIVITIES: dict[str, Activity] = {
    "choice": LetterVote(),
    "number": NumberVote(),
    "line": FitALine(),
    "pair": ClassData(),
    "sample": DrawASample(),
    "score": Scores(),
}


def spare_the_class_points(terms: Round | None, act: Act) -> None:
    """Refuse an act that would change points on which a round depends."""
    is_held = terms and ACTIVITIES[terms.kind].holds_points
    if is_held and act.name in ("undo", "redo", "reset", "clear"):
        raise InputError(words("The points belong to the class for now."))
