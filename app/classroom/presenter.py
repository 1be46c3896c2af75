"""The presenter's page: it holds the key, steers the phones and gathers their answers."""

import json
from collections.abc import Callable

from app.classroom import dialogs
from app.classroom.activities import votes
from app.classroom.activities.kinds import ACTIVITIES, spare_the_class_points
from app.classroom.activities.lines import begin_lines
from app.classroom.activities.pairs import USUAL_FORM, begin_pairs, strangest
from app.classroom.activities.samples import begin_samples
from app.classroom.connection import reason_for
from app.classroom.cues import link_for_phones
from app.classroom.member import CONNECTING, NO_CONNECTION, Member, strip_of
from app.classroom.protocol import OPEN, Message
from app.classroom.rounds import SHOWN, Round
from app.classroom.running import VOTES, Running
from app.lessons.play.bookmarks import forget_answered_pictures
from app.opening.links import Opener
from app.session.session import Session
from app.sharing.outlet import outlet_of
from app.shell.card import Card
from app.shell.dialog import Dialog
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, html, say, sentences
from app.text.numbers import grouped
from app.views.parts.options import dialog_button
from app.views.parts.readout import stat
from app.views.parts.widgets import button
from app.views.scene import Scene, Stage

_KEPT_AS = "presenting"
_SECONDS_FOR_EACH_POINT = 0.004  # between two cues of a growing plot, since each goes to everyone


def _count(name: str, number: int) -> Markup:
    return html(stat(name, "count"), count=grouped(number), count_value=str(number))


class Presenter(Member):
    def __init__(self, session: Session, opener: Opener, key: str) -> None:
        self.key, self._running = key, Running(session)
        kept = json.loads(session.host.kept(_KEPT_AS) or "{}")
        self._code: str = kept.get("code", "")
        self._shared_tables: set[str] = set(kept.get("shared", ()))
        self._earlier_code = "" if self._code else session.host.recall(_KEPT_AS)  # another tab's
        self._form, self._cursor = dict(USUAL_FORM), ""
        self._cue: Message | None = None
        self._standing = words("You are the presenter.")  # said while there is no class
        self._has_register = self._is_start_wanted = self._is_starting = self._is_cue_due = False
        self._commands: dict[str, Callable[[Act], None]] = {
            "class-start": self._start,
            "class-resume": self._resume,
            "class-begin": self._begin,
            "class-votes": lambda _: self._running.show_votes(),
            "class-again": lambda _: self._running.vote_again(),
            "class-pick": lambda _: session.commit(
                session.state.selecting(strangest(session.state))
            ),
            "class-hide": lambda _: self._running.hide(session.state.plot.selected),
            "class-unhide": lambda _: self._running.hide(None),
            "class-share": self._share_table,
            "class-save": self._save,
            "class-end": self._end,
        }
        session.plug({}, self._dialogs())
        super().__init__(session, opener)

    def _dialogs(self) -> dict[str, Dialog]:
        def joining(_: State) -> Markup:
            joined = say("Joined: <b>{number}</b>", number=grouped(self._running.register.joined))
            return dialogs.join_code(outlet_of(self.session).page_url, self._code, joined)

        return {
            "class-code": Dialog(words("Join the class"), joining),
            "class": Dialog(words("Class"), lambda _: dialogs.class_menu(self._cursor)),
            "class-pair": Dialog(
                words("The class is the data"), lambda _: dialogs.pair_form(self._form)
            ),
            "class-end": Dialog(words("End the class?"), lambda _: dialogs.ending()),
        }

    # The server

    def greeting(self) -> tuple[str, Message]:
        return "present", {"key": self.key, "code": self._code}

    def _keep(self, code: str) -> None:
        self._code, host = code, self.session.host
        host.keep(_KEPT_AS, json.dumps({"code": code, "shared": [*self._shared_tables]}))
        if code:
            host.remember(_KEPT_AS, code)

    def hear(self, event: str, message: Message) -> None:
        session = self.session
        if "refused" in message:
            session.complain(reason_for(message))
        elif event == "answers" and self._code:
            self._running.register.hear(message)
            self._show_answers()
        elif event == "greeted" and message["code"]:
            self._take_over(message)
        elif event in ("ended", "greeted") and self._code:
            self._close()
        elif event == "greeted" and self._is_start_wanted:
            self._start(Act("class-start"))
        else:
            self.refresh()

    def _close(self) -> None:
        session = self.session
        session.host.remember(_KEPT_AS, "")
        self._running, self._cue, self._has_register = Running(session), None, False
        self._shared_tables.clear()
        self._keep("")
        self._standing = words("The class has ended, and its answers are deleted.")
        session.commit(session.state.with_dialog(""))
        session.display.put_now("announcement", html("{said}", said=self._standing))

    def _ask_afresh(self) -> None:
        """Phones must not be shown the answers of a rehearsal, or of the class before."""
        session = self.session
        forget_answered_pictures(session.host)
        if session.guide and session.state.lesson.answer:
            session.act(Act("again"))

    def _take_over(self, everything: Message) -> None:
        """After a reload the server knows which round is on. After a lost connection, this page."""
        running, session = self._running, self.session
        running.register.hear(everything)
        self._keep(everything["code"])
        if not self._has_register and (terms := everything["cue"].get("round")):
            running.put(Round.of(terms))
        self._has_register, self._cue = True, None
        is_in_view = running.is_in_view(session.state) or (
            running.round and running.round.kind == "pair"
        )
        session.commit(running.brought_up_to_date(session.state) if is_in_view else session.state)

    def _show_answers(self) -> None:
        session, terms = self.session, self._running.round
        if terms and terms.kind == "pair":
            session.show(self._running.brought_up_to_date(session.state))
            if not self._is_cue_due:
                self._is_cue_due = True
                pause = 0.2 + _SECONDS_FOR_EACH_POINT * len(session.state.data.points)
                session.host.later(self._cue_when_due, pause)
        elif session.state.page.dialog or not terms or terms.kind == "score":
            self.refresh()
        elif not (session.state.motion or session.is_dragging):
            session.display.screen.put("class", self.strip(session.state))
            session.show_moving(session.state)
        else:
            session.display.put_now("class", self.strip(session.state))

    def _cue_when_due(self) -> None:
        self._is_cue_due = False
        self.session.commit(self.session.state)

    def noticed(self, state: State) -> None:
        """After each finished change."""
        if not (self._code and self._has_register):
            return
        running, before = self._running, self._running.round
        running.follow_the_screen()
        link = link_for_phones(self.session, self._shared_tables)
        terms = running.round._asdict() if running.round else None
        cue = {"link": link, "title": state.data.source.title if link else "", "round": terms}
        was_linked = self._cue and self._cue["link"]
        if cue != self._cue:
            self._cue = cue
            self.connection.send("cue", cue, self._complain_if_refused)
        if running.round != before or bool(link) != bool(was_linked):
            self.refresh()

    def _complain_if_refused(self, reply: Message | None) -> None:
        if reply is None or "refused" in reply:
            self.session.complain(reason_for(reply) if reply else NO_CONNECTION)

    # Commands

    def _start(self, _: Act) -> None:
        def started(reply: Message | None) -> None:
            self._is_starting = False
            self._complain_if_refused(reply)
            if reply and "refused" not in reply:
                self._ask_afresh()
                self._take_over(reply)
                self.session.show(self.session.state.with_dialog("class-code"))

        if self.connection.has_failed:
            raise InputError(NO_CONNECTION)
        self._is_start_wanted = not self.connection.is_ready
        if self.connection.is_ready and not (self._code or self._is_starting):
            self._is_starting = True
            self.connection.ask("start", {}, started)

    def _resume(self, _: Act) -> None:
        self._code, self._earlier_code = self._earlier_code, ""
        self.connection.greet()

    def _begin(self, act: Act) -> None:
        session, running, name = self.session, self._running, act.value
        state, self._cursor = session.state, ""
        if name in VOTES:
            running.begin(votes.letters_aloud() if name == "choice" else votes.number_aloud())
        elif name == "pair":
            session.show(state.with_dialog("class-pair"))
        elif name == "pair-form":
            picture, terms = begin_pairs(state, self._form)
            running.begin(terms, picture)
        elif name in ("line", "sample"):
            if not link_for_phones(session, self._shared_tables):
                raise InputError(
                    words("Phones do not have this data. Share it, or choose other data.")
                )
            picture, terms = (begin_lines if name == "line" else begin_samples)(state)
            running.begin(terms, picture)
        else:
            running.put(None)
            session.act(Act("lesson", name.removesuffix("-lesson")))

    def _share_table(self, _: Act) -> None:
        self._shared_tables.add(self.session.state.data.source.own)
        self._keep(self._code)
        self.session.commit(self.session.state)

    def _save(self, _: Act) -> None:
        name = f"class-{self._code}.csv"
        outlet_of(self.session).save(name, "text/csv", self._running.register.as_csv())
        self.refresh()
        self.session.report(words("Look for {name} in your downloads.", name=name))

    def _end(self, _: Act) -> None:
        if not self.connection.is_ready:
            raise InputError(NO_CONNECTION)
        self.connection.ask("end", {}, self._complain_if_refused)

    # The session's Companion

    def round_in_view(self, state: State) -> Round | None:
        return self._running.round if self._running.is_in_view(state) else None

    def takes(self, act: Act) -> bool:
        terms, running = self.round_in_view(self.session.state), self._running
        has_own_card = terms and not terms.is_from_guide
        if act.name in self._commands:
            self._commands[act.name](act)
        elif act.name.startswith("class-type-"):
            self._form[act.name.removeprefix("class-type-")] = act.value
        elif has_own_card and act.name in ("forward", "leave"):
            (running.advance if act.name == "forward" else running.finish)()
        else:
            spare_the_class_points(terms, act)
            return False
        return True

    def _turn_in_dialog(self, dialog: str, is_forward: bool) -> None:
        session, names = self.session, [*dialogs.OFFERED, ""]
        if dialog == "class" and not is_forward:
            self._cursor = names[(names.index(self._cursor) + 1) % len(names)]
            self.refresh()
        elif is_forward and (dialog == "class-pair" or (dialog == "class" and self._cursor)):
            session.act(Act("class-begin", self._cursor if dialog == "class" else "pair-form"))
        else:
            session.act(Act("dialog"))

    def turn_page(self, is_forward: bool) -> bool:
        session, running = self.session, self._running
        state, hall = session.state, running.hall
        if not self._code:
            return False
        terms = self.round_in_view(state)
        if state.page.dialog:
            self._turn_in_dialog(state.page.dialog, is_forward)
        elif terms and terms.kind in VOTES and terms.phase == SHOWN and not is_forward:
            running.vote_again()
        elif terms and not terms.is_from_guide:
            (running.advance if is_forward else running.go_back)()
        elif (
            terms
            and hall
            and hall.entries
            and terms.kind in VOTES
            and terms.phase == OPEN
            and is_forward
        ):
            running.show_votes()
        elif not (session.guide and session.guide.turn_page(is_forward)) and is_forward:
            self._cursor = next(iter(dialogs.OFFERED))
            session.act(Act("dialog", "class"))
        return True

    def guard(self, state: State) -> State:
        return state

    def dressed(self, state: State) -> State:
        hall = self._running.hall if self.round_in_view(state) else None
        return ACTIVITIES[hall.round.kind].dressed(state, hall) if hall else state

    def present(
        self, state: State, stage: Stage, scene: Scene, card: Card | None
    ) -> tuple[Scene, Card | None]:
        if hall := self._running.hall if self.round_in_view(state) else None:
            return ACTIVITIES[hall.round.kind].on_projector(state, stage, scene, card, hall)
        return scene, card

    def _before_the_class(self) -> Markup:
        start = button(
            words("Start a class"), Act("class-start"), "primary", attributes='data-class="start"'
        )
        resume = button(words("Go on with {code}", code=self._earlier_code), Act("class-resume"))
        has_failed = self.connection.has_failed
        said = NO_CONNECTION if has_failed else self._standing
        return strip_of(
            said, resume if self._earlier_code else NOTHING, start, is_trouble=has_failed
        )

    def _next_step(self, state: State) -> Markup:
        terms = self._running.round
        if (
            self._cue
            and not self._cue["link"]
            and state.data.source.own not in ("", *self._shared_tables)
        ):
            return button(words("Share this table with the class"), Act("class-share"))
        if terms and terms.kind in VOTES and terms.phase == SHOWN:
            return button(words("Vote again"), Act("class-again"))
        if terms and terms.kind in VOTES and terms.phase == OPEN and terms.is_from_guide:
            return button(votes.SHOW_VOTES, Act("class-votes"))
        return NOTHING

    def strip(self, state: State) -> Markup:
        if not self._code:
            return self._before_the_class()
        connection, hall = self.connection, self._running.hall
        said = say(
            "Class {code} · {joined} joined · {answered} answered",
            code=html('<b data-class="code">{code}</b>', code=self._code),
            joined=_count("joined", self._running.register.joined),
            answered=_count("answered", len(hall.entries) if hall else 0),
        )
        if not connection.is_ready:
            said = sentences(
                said, html("· {why}", why=NO_CONNECTION if connection.has_failed else CONNECTING)
            )
        elif self._cue and not self._cue["link"]:
            said = sentences(said, say("· Phones do not have this data."))
        return strip_of(
            said,
            self._next_step(state),
            button(words("QR code"), Act("dialog", "class-code")),
            dialog_button(words("Ask"), "class"),
            is_trouble=connection.has_failed,
        )
