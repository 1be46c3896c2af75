"""The activities, by the kind that a round names."""

from app.classroom.activities.activity import Activity
from app.classroom.activities.lines import FitALine
from app.classroom.activities.pairs import ClassData
from app.classroom.activities.samples import DrawASample
from app.classroom.activities.scores import Scores
from app.classroom.activities.votes import LetterVote, NumberVote

ACTIVITIES: dict[str, Activity] = {
    "choice": LetterVote(),
    "number": NumberVote(),
    "line": FitALine(),
    "pair": ClassData(),
    "sample": DrawASample(),
    "score": Scores(),
}
