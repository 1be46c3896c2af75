"""What the presenter's phones are told to show, and which question a guide is asking."""

import zlib

from app.classroom.activities.scores import SCORE_RANGES
from app.classroom.activities.votes import ANY_NUMBER
from app.classroom.protocol import MOST_LINK_CHARACTERS
from app.classroom.rounds import Round
from app.lessons.asking.way import SHOWN
from app.lessons.play.walk import Walk
from app.opening.links import page_set_up
from app.session.session import Session
from app.sharing.links import travelling_values
from app.state.link_text import link_text
from app.state.state import State
from app.text.catalogue import words
from app.text.numbers import grouped
from app.views.registry import link_format


def link_for_phones(session: Session, shared_tables: set[str]) -> str:
    """Nothing for the presenter's own table until it is shared, or for data too large to send."""
    state, guide = session.state, session.guide
    if state.data.source.own not in ("", *shared_tables):
        return ""
    values = travelling_values(guide.for_class(state) if guide else state) or {}
    if values and state.lesson.answer and not (isinstance(guide, Walk) and guide.score(state)):
        values["answer"] = SHOWN
    set_up = page_set_up(state)
    link = link_text({key: text for key, text in values.items() if key not in set_up})
    return link if values and len(link) <= MOST_LINK_CHARACTERS else ""


def subject_of_picture(state: State) -> str:
    """An activity on these points ends when the presenter opens others."""
    data = state.data
    facts = state.plot.view, state.lesson.name, data.source.keys, data.source.own, data.names
    return format(zlib.crc32(ascii(facts).encode()), "x")


def question_in(session: Session) -> Round | None:
    state, guide = session.state, session.guide
    if not isinstance(guide, Walk) or (question := guide.question(state)) is None:
        return None
    lesson = state.lesson
    place = link_format().text_of(state, "round-seed")
    if question.kind == "score":
        return Round("score", question.title, SCORE_RANGES, True, f"{lesson.name} {place}", True)
    title = words("{step}. {title}", step=grouped(lesson.step), title=question.title)
    ranges = [(0.0, question.options - 1.0)] if question.options else ANY_NUMBER
    subject = f"{lesson.name} {place} {lesson.step}"
    return Round(question.kind, title, ranges, bool(question.options), subject, True)
