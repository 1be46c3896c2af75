"""Leaving a guide. Of the picture before it and the one now, one stays and Undo has the other."""

from app.opening.links import Opener
from app.session.session import Session
from app.state.records import Lesson
from app.state.settings import Change, Field
from app.state.state import State
from app.views.fit.settings import FitSettings
from app.views.registry import link_format


def outlasts_a_step(field: Field) -> bool:
    return Change.STEP not in field.setting.lifetime.ends_with


def _with_nothing_hidden(state: State) -> State:
    state = state.having(Lesson()).having(state.page._replace(masked=False, dialog=""))
    return state.having(state.of(FitSettings)._replace(best=True)).stilled()


def _leave_for(session: Session, opener: Opener, earlier: State | None) -> None:
    now = _with_nothing_hidden(session.state)
    session.end_guide()
    opener.shelf.set_aside("")
    if earlier is None:
        session.commit(now)
    elif earlier.data.is_students_work and not now.data.source.own:
        if now.data.is_edited:
            session.history.record(now, earlier)
        session.commit(earlier.taking(now, outlasts_a_step).with_dialog(""))
    else:
        session.history.record(earlier, now)
        session.commit(now)
    session.announce()


def leave(session: Session, opener: Opener) -> None:
    request, earlier = session.loader.request(), session.history.suspended_at
    if earlier or not (link := opener.shelf.link_set_aside):
        _leave_for(session, opener, earlier)
        return
    values, _ = link_format().values_in("", link)  # all that a reload has left of it
    opener.resolve(request, values, lambda reading: _leave_for(session, opener, reading.state))
