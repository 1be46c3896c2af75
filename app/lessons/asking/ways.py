"""The way of asking that goes with each kind of question."""

from app.lessons.asking.choices import Choices, Poll
from app.lessons.asking.numbers import Number
from app.lessons.asking.open_ended import Goal, Written
from app.lessons.asking.way import Way
from app.lessons.files.questions import CHOICE, GOAL, NUMBER, POLL, WRITTEN
from app.lessons.files.reading import Step

_WAYS = {
    "": Way(),
    CHOICE: Choices(),
    POLL: Poll(),
    NUMBER: Number(),
    WRITTEN: Written(),
    GOAL: Goal(),
}


def way_of(step: Step) -> Way:
    return _WAYS[step.question.kind]
