"""The conversation with the page around an iframe. docs/embedding.md is its reference."""

from app.opening.links import NO_DATA, Opener, page_set_up
from app.session.session import Session
from app.sharing.links import travelling_values
from app.sharing.outlet import outlet_of
from app.state.link_data import needs_table
from app.state.link_text import Values, link_text
from app.state.link_values import names, written
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import quoted
from app.views.fit.settings import FitSettings
from app.views.registry import link_format

PREFIX = "lsq-lab:"
# A page that echoes these gets no answer, or the two would talk for ever.
_OUTGOING = ("ready", "change", "state", "sent", "error", "resize")

Message = dict[str, object]


def _disclosed(state: State) -> Message:
    fit, values, line = state.data.points.fit, travelling_values(state), state.of(FitSettings).line
    stats = {
        "n": fit.n,
        "slope": fit.slope,
        "intercept": fit.intercept,
        "r": fit.r,
        "r2": fit.r2,
        "ssResidual": fit.ss_residual,
        "ssLine": fit.total(line) if line and fit.n else None,
    }
    return {"private": False, "link": None if values is None else link_text(values), "stats": stats}


def _public(state: State) -> Message:
    """Of a student's own data nothing is told, not even a setting: most are in its units."""
    if state.data.source.own:
        return {"private": True, "link": None, "stats": None}
    return _disclosed(state)


def send_own_data(session: Session) -> None:
    """Only the student's own press of a button may lead here."""
    outlet_of(session).tell_parent({"type": PREFIX + "sent", **_disclosed(session.state)})


def _requested_values(link: str | None) -> Values:
    if link is None:
        raise InputError(words("“link” must be text, such as “data=four&view=sweep”."))
    start, mark, fragment = link.partition("#")
    values, problems = link_format().values_in(start.rpartition("?")[2], fragment)
    if "own" in values:
        # It would name the student's table, and even a complaint about that tells something.
        raise InputError(words("“own” names a student’s data, which this page cannot set."))
    if not values and "=" not in link and start and not mark:
        problems.append(
            words("{text} is not link text, such as “data=four&view=sweep”.", text=quoted(link))
        )
    problems += link_format().read(values, NO_DATA if needs_table(values) else None).problems
    if problems:
        raise InputError(" ".join(problems))
    return values


class Conversation:
    """Begin one when the Session is ready."""

    def __init__(self, session: Session, opener: Opener) -> None:
        self._session, self._opener = session, opener
        self._told: Message | None = _public(session.state)
        self._given: State | None = None  # what the last "set" showed
        session.listeners.append(self._changed)
        self._tell("ready", _public(session.state))

    def _tell(self, kind: str, message: Message) -> None:
        outlet_of(self._session).tell_parent({"type": PREFIX + kind, **message})

    def _changed(self, state: State) -> None:
        if (message := _public(state)) != self._told:
            self._told = message
            self._tell("change", message)

    def hear(self, kind: str, link: str | None = None) -> None:
        """Hosts post many messages that are not meant for the lab, and those get no answer."""
        name = kind.removeprefix(PREFIX)
        if name == kind or name in _OUTGOING:
            return
        try:
            if name == "get":
                self._tell("state", _public(self._session.state))
            elif name == "set":
                self._set(page_set_up(self._session.state) | _requested_values(link))
            else:
                raise InputError(
                    words("{text} is not lsq-lab:set or lsq-lab:get.", text=quoted(kind))
                )
        except InputError as error:
            self._tell("error", {"message": str(error)})

    def _set(self, values: Values) -> None:
        session = self._session
        session.interrupt()
        has_own_data = session.state.data.source.own or session.history.holds_own_data
        if has_own_data and "controls" in values:
            values["controls"] = written(names(values["controls"] + ",undo"))
        self._told = None  # so that it is answered even if nothing changes
        self._opener.open(values, [], self._show)

    def _show(self, state: State) -> None:
        """A run of messages is one step, so that it cannot push a student's work out of Undo."""
        session = self._session
        session.open(state, replacing=self._given)
        self._given = state
        if session.history.undoes_to_own_data:
            session.report(
                words("The page around this frame changed the picture. Undo brings your data back.")
            )
        if state.page.alert:
            self._tell("error", {"message": state.page.alert})
