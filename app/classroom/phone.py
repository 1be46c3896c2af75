"""A student's phone: it follows the presenter, and sends only what the student sends."""

import zlib

from app.classroom.activities.kinds import ACTIVITIES, spare_the_class_points
from app.classroom.activities.pairs import TITLE, with_own_point
from app.classroom.connection import reason_for
from app.classroom.member import CONNECTING, NO_CONNECTION, Member, strip_of
from app.classroom.protocol import OPEN, Message
from app.classroom.rounds import Numbers, Round, Seat
from app.classroom.seat_keeper import SeatKeeper
from app.lessons.play.walk import Walk
from app.opening.links import Opener, page_set_up
from app.session.session import Session
from app.shell.card import Card
from app.state.act import Act
from app.state.link_text import Values, link_text
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, say
from app.text.users_text import printable
from app.views.fit.settings import FitSettings
from app.views.parts.widgets import button, icon_button
from app.views.registry import link_format
from app.views.scene import Scene, Stage

# What takes a student away from the presenter's picture. Dragging and switches do not.
_TURNING_PAGES = {"forward", "back", "go-to"}
_WANDERING = {
    "view",
    "data",
    "own-data",
    "paste",
    "empty-table",
    "lesson",
    "game",
    "new-game",
    "leave",
}
_KEPT_AS = "class-place"  # the link last followed in this tab, or that the student has wandered
_AWAY = "away"


class Phone(Member):
    def __init__(self, session: Session, opener: Opener, code: str) -> None:
        self.code, self._keeper = code, SeatKeeper(session.host, code)
        self._cue: Message = {"serial": -1}
        self._values: Values = {}  # of the presenter's link
        self._round: Round | None = None
        self._sent: dict[int, Numbers] = {}  # by round
        self._typed: dict[str, str] = {}
        self._given: State | None = None
        kept_code, _, place = session.host.kept(_KEPT_AS).partition(" ")
        self._place = place if kept_code == code else ""
        self._own_table = session.state.data.source.own
        super().__init__(session, opener)
        if self._keeper.unsent:
            self._send(self._keeper.unsent)

    # Hearing

    def greeting(self) -> tuple[str, Message]:
        return "join", {"code": self.code, "token": self._keeper.token}

    def hear(self, event: str, message: Message) -> None:
        if event == "ended" or "refused" in message:
            self._keeper.forget()
            self.leave()
            if event == "ended":
                self.session.report(words("The class has ended. You can go on exploring."))
            else:
                self.session.complain(reason_for(message))
            return
        for number, _, turn, numbers in message.get("answers", ()):
            self._sent[number], self._keeper.turn = numbers, max(turn, self._keeper.turn)
        cue = message.get("cue", message)
        if cue.get("serial", -1) > self._cue["serial"]:
            self._take_cue(cue)
        if not self._follow():
            self.refresh()

    def _take_cue(self, cue: Message) -> None:
        terms = Round.of(cue["round"]) if cue.get("round") else None
        if not (terms and self._round and terms.id == self._round.id):
            self._typed = {}
        self._cue, self._round = cue, terms if terms and terms.kind in ACTIVITIES else None
        self._values, _ = link_format().values_in("", cue.get("link", ""))

    # Following

    def _stay_at(self, place: str) -> None:
        self._place = place
        self.session.host.keep(_KEPT_AS, f"{self.code} {place}")

    def _follow(self) -> bool:
        """Whether there was a new picture to open."""
        if self._place == _AWAY or not self._values:
            return False
        values, seat = self._values, self._seat()
        values = ACTIVITIES[seat.round.kind].link_for(values, seat) if seat else values
        is_own_picture = seat and seat.round.kind == "line" and seat.round.phase == OPEN
        place = f"{seat.round.id} open" if seat and is_own_picture else link_text(values)
        place = str(zlib.crc32(place.encode()))
        if place == self._place:
            return False
        self._stay_at(place)
        self.opener.open(values | page_set_up(self.session.state), [], self._show)
        return True

    def _show(self, state: State) -> None:
        session, data, seat = self.session, state.data, self._seat()
        if data.source.keys is None:
            is_the_class = seat and seat.round.kind == "pair"
            source = data.source._replace(
                title=TITLE if is_the_class else printable(self._cue["title"])
            )
            state = state._replace(data=data._replace(source=source))
        if seat:
            state = ACTIVITIES[seat.round.kind].on_joining(state, seat)
        session.open(state.touched().with_dialog(session.state.page.dialog), replacing=self._given)
        self._given = session.state

    def _come_back(self) -> None:
        self._stay_at("")
        if not self._follow():
            self.session.commit(self.session.state)

    def leave(self) -> None:
        state = self.session.state
        self.session.host.keep(_KEPT_AS, "")
        self.session.commit(state.having(state.page._replace(class_code="")))

    def noticed(self, state: State) -> None:
        """After each finished change."""
        own, self._own_table = self._own_table, state.data.source.own
        if self._own_table not in ("", own):
            self._stay_at(_AWAY)
            self.refresh()
        seat, guide = self._seat(), self.session.guide
        if (
            seat
            and seat.round.kind == "score"
            and isinstance(guide, Walk)
            and self.round_in_view(state)
        ):
            score = guide.score(state)
            if score and score[1] > (
                seat.latest[1] if seat.latest else 0
            ):  # a replay is no better try
                self._answer([*score])

    # Answering

    def _seat(self) -> Seat | None:
        terms, unsent = self._round, self._keeper.unsent
        if terms is None:
            return None
        sending = unsent["numbers"] if unsent and unsent["round"] == terms.id else None
        return Seat(terms, self._sent.get(terms.id), sending, self._typed)

    def _answer(self, numbers: Numbers) -> None:
        if self._round:
            message = {
                "round": self._round.id,
                "turn": self._keeper.next_turn(),
                "numbers": numbers,
            }
            self._keeper.unsent = message
            if self._round.kind == "pair":
                self._keeper.own_pair = [*numbers]
            self._keeper.save()
            self._send(message)

    def _send(self, message: Message) -> None:
        def settled(reply: Message) -> None:
            if self._keeper.unsent is message:
                self._keeper.unsent = None
                self._keeper.save()
            if "refused" not in reply:
                self._sent[message["round"]] = message["numbers"]
            if not self._follow():
                self.refresh()
            if "refused" in reply:
                self.session.complain(reason_for(reply))

        self.connection.send("answer", message, settled)

    # The session's Companion

    def _is_at_the_step(self, state: State) -> bool:
        lesson, values = state.lesson, self._values
        seed = "" if lesson.seed is None else str(lesson.seed)
        is_game = self._round and self._round.kind == "score"
        is_same_guide = (lesson.name, seed) == (values.get("lesson"), values.get("round-seed", ""))
        return is_same_guide and (bool(is_game) or str(lesson.step) == values.get("step"))

    def round_in_view(self, state: State) -> Round | None:
        terms = self._round
        if terms and terms.is_from_guide:
            return terms if self._is_at_the_step(state) else None
        return None if self._place == _AWAY else terms

    def _must_wait(self, state: State) -> bool:
        """Whether the presenter has yet to show this step's answer."""
        guide, is_game = self.session.guide, self._round and self._round.kind == "score"
        is_asking = isinstance(guide, Walk) and guide.is_asking(state) and not is_game
        return is_asking and self._is_at_the_step(state) and self.connection.is_ready

    def takes(self, act: Act) -> bool:
        session, seat, terms = self.session, self._seat(), self.round_in_view(self.session.state)
        has_own_card = terms and not terms.is_from_guide
        if act.name == "class-back":
            self._come_back()
        elif act.name == "class-leave":
            self.leave()
        elif act.name.startswith("class-type-"):
            self._typed[act.name.removeprefix("class-type-")] = act.value
        elif act.name == "answer" and seat and terms and terms.kind != "score":
            if terms.phase == OPEN:
                self._answer(ACTIVITIES[terms.kind].entry(session.state, act, seat))
            if not self._follow():
                session.commit(session.state)
        elif act.name in ("forward", "answer") and (has_own_card or self._must_wait(session.state)):
            session.report(words("Wait for the presenter to show the answer."))
        elif has_own_card and act.name == "leave":
            self._stay_at(_AWAY)
            session.commit(session.state)
        else:
            spare_the_class_points(terms, act)
            is_game = terms and terms.kind == "score"
            if act.name in _WANDERING or (act.name in _TURNING_PAGES and not is_game):
                self._stay_at(_AWAY)
            return False
        return True

    def turn_page(self, is_forward: bool) -> bool:
        return False

    def _is_kept_back(self, key: str, value: str) -> bool:
        return self._place != _AWAY and self._values.get(key) == value and self.connection.is_ready

    def guard(self, state: State) -> State:
        """What the presenter is hiding stays hidden."""
        if self._is_kept_back("mask", "1") and not state.page.masked:
            state = state.having(state.page._replace(masked=True))
        if self._is_kept_back("best", "0") and state.of(FitSettings).best:
            return state.having(state.of(FitSettings)._replace(best=False))
        return state

    def dressed(self, state: State) -> State:
        return state

    def present(
        self, state: State, stage: Stage, scene: Scene, card: Card | None
    ) -> tuple[Scene, Card | None]:
        lead, seat = scene.readout.lead, self._seat()
        if (
            lead
            and lead.reveal
            and self._is_kept_back(lead.reveal.key, "1" if lead.reveal.key == "mask" else "0")
        ):
            scene = scene._replace(readout=scene.readout._replace(lead=lead._replace(reveal=None)))
        if card and self._must_wait(state):
            card = card._replace(forward="")
        if self._keeper.own_pair and state.data.source.keys is None:
            scene = with_own_point(scene, state, self._keeper.own_pair)
        if seat and self.round_in_view(state):
            return ACTIVITIES[seat.round.kind].on_phone(state, stage, scene, card, seat)
        return scene, card

    def strip(self, state: State) -> Markup:
        leave = icon_button("close", words("Leave the class"), Act("class-leave"))
        if not self.connection.is_ready:
            has_failed = self.connection.has_failed
            return strip_of(
                NO_CONNECTION if has_failed else CONNECTING, leave, is_trouble=has_failed
            )
        if self._place == _AWAY:
            is_asked = self._round and self._round.phase == OPEN
            said = words("The class is answering") if is_asked else words("On your own")
            return strip_of(
                said, button(words("Back to the class"), Act("class-back"), "primary"), leave
            )
        if not self._values:
            return strip_of(say("Class <b>{code}</b>: look at the screen", code=self.code), leave)
        return strip_of(say("Following class <b>{code}</b>", code=self.code), leave)
