"""Which round is on, and how it moves through its phases."""

from app.classroom.activities.kinds import ACTIVITIES
from app.classroom.cues import question_in, subject_of_picture
from app.classroom.protocol import OPEN
from app.classroom.register import Register
from app.classroom.rounds import REVEALED, SHOWN, Hall, Round
from app.lessons.play.walk import Walk
from app.session.session import Session
from app.state.state import State

VOTES = ("choice", "number")


class Running:
    def __init__(self, session: Session) -> None:
        self._session, self.register = session, Register()
        self.round: Round | None = None

    @property
    def hall(self) -> Hall | None:
        return self.register.hall(self.round) if self.round else None

    def put(self, terms: Round | None) -> None:
        self.round = terms
        if terms:
            self.register.rounds[terms.id] = terms

    def brought_up_to_date(self, state: State) -> State:
        hall = self.hall
        return ACTIVITIES[hall.round.kind].in_phase(state, hall) if hall else state

    def is_in_view(self, state: State) -> bool:
        terms = self.round
        return bool(
            terms and (terms.is_from_guide or terms.subject in ("", subject_of_picture(state)))
        )

    def begin(self, terms: Round, picture: State | None = None) -> None:
        """With no picture of its own, it is asked over whatever is on screen."""
        session = self._session
        self.put(self.register.numbered(terms))
        if picture is None or self.round is None:
            session.commit(session.state.with_dialog(""))
            return
        picture = self.brought_up_to_date(picture.with_dialog(""))
        self.put(self.round._replace(subject=subject_of_picture(picture)))
        session.open(picture)

    def follow_the_screen(self) -> None:
        """A guide's question is asked for as long as it is on screen."""
        state, guide = self._session.state, self._session.guide
        if self.round and not self.round.is_from_guide and self.is_in_view(state):
            return
        question = question_in(self._session)
        if question is None or not isinstance(guide, Walk):
            self.put(None)
            return
        terms = self.register.latest_on(question.subject)
        if question.kind == "score" or guide.is_asking(state):
            self.put(
                terms if terms and terms.phase != REVEALED else self.register.numbered(question)
            )
        else:
            self.put(terms._replace(phase=REVEALED) if terms else None)

    def _enter(self, terms: Round | None) -> None:
        self.put(terms)
        self._session.commit(self.brought_up_to_date(self._session.state))

    def finish(self) -> None:
        self.put(None)
        self._session.commit(self._session.state.selecting(None))

    def show_votes(self) -> None:
        if self.round:
            self._enter(self.round._replace(phase=SHOWN))

    def vote_again(self) -> None:
        """Each later vote stands beside the one before."""
        if self.round:
            self._enter(
                self.register.numbered(self.round)._replace(phase=OPEN, first_vote=self.round.id)
            )

    def advance(self) -> None:
        terms = self.round
        if terms is None:
            return
        phases = (OPEN, SHOWN) if terms.kind in VOTES else ACTIVITIES[terms.kind].phases
        if later := phases[phases.index(terms.phase) + 1 :]:
            self._enter(terms._replace(phase=later[0]))
        else:
            self.finish()

    def go_back(self) -> None:
        terms = self.round
        if terms and terms.phase != OPEN:
            phases = ACTIVITIES[terms.kind].phases
            self._enter(terms._replace(phase=phases[phases.index(terms.phase) - 1]))

    def hide(self, index: int | None) -> None:
        """The entry that is this point, or with None, no entry."""
        hall = self.hall
        if hall is None:
            return
        hidden = []
        if index is not None:
            seat = hall.seats[index]
            hidden = [*hall.round.hidden, (seat, hall.entries[seat].turn)]
        self._enter(hall.round._replace(hidden=hidden))
