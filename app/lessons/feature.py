"""From a lesson's id to its guide. Each is imported, fetched and read only when first opened."""

import os
import tomllib
from collections.abc import Callable
from functools import lru_cache, partial

from app.lessons.files.reading import LessonFile, read_lesson
from app.lessons.files.toml_text import toml_of
from app.lessons.files.translating import reworded
from app.lessons.files.travelling import LIMITS, Handout
from app.lessons.learn import contents, join_menu, learn_menu
from app.lessons.linked import Linked
from app.lessons.play.walk import PREVIEW, Walk
from app.opening.links import Arrival, Opener
from app.session.loader import Failed, Request
from app.session.session import Session
from app.shell.dialog import Dialog
from app.shell.site import BUILT_IN_LESSONS, entry_named
from app.state.act import Act
from app.state.link_data import carries_points
from app.state.records import Lesson
from app.state.state import State
from app.text import catalogue
from app.text.catalogue import translated, words
from app.text.errors import InputError
from app.text.numbers import grouped
from app.text.users_text import quoted
from app.views.registry import link_format

_LONGEST_GAME_NUMBER = 18
_MOST_MISTAKES_SAID = 3


@lru_cache(maxsize=8)
def _read(text: str, name: str, is_the_sites: bool) -> LessonFile:
    return read_lesson(text, name, limits=None if is_the_sites else LIMITS)


@lru_cache(maxsize=2)
def _in_this_language(text: str) -> str:
    if catalogue.in_use.code == "en":
        return text
    return toml_of({"language": catalogue.in_use.code} | reworded(tomllib.loads(text), translated))


def _refusal(name: str, cause: str) -> str:
    return words("The lesson {name} cannot be opened. {cause}", name=quoted(name), cause=cause)


class Lessons:
    def __init__(self, session: Session, opener: Opener) -> None:
        self._session, self._opener = session, opener
        self._walk: Walk | None = None
        self.linked = Linked(session.host)
        session.listeners.append(self._note)
        learn = Dialog(words("Learn"), partial(learn_menu, session.host, self.linked))
        joining = Dialog(words("Join a class"), join_menu)
        commands = {"game": self._join_game, "join-class": self._join_class}
        session.plug(commands, {"learn": learn, "join": joining})

    def _note(self, state: State) -> None:
        if self._walk and self._session.guide is self._walk:
            self._walk.note(state)

    def _from_text(self, entrance: Lesson, text: str) -> Walk:
        from app.lessons.play.lesson_walk import LessonWalk

        file_name = words("Lesson") if entrance.script else entrance.name
        lesson = _read(text, file_name, not entrance.script)
        return LessonWalk(self._session, self._opener, entrance, lesson, self.linked.notes(text))

    def _game_or_practice(self, name: str) -> Walk | None:
        if name == "beat-the-line":
            from app.lessons.games.beat_the_line import BeatTheLine

            return BeatTheLine(self._session, self._opener)
        if name == "guess-r":
            from app.lessons.games.guess_r import GuessR

            return GuessR(self._session, self._opener)
        if name in ("practice", "practice-tests"):
            from app.lessons.practice.walk import Practice

            return Practice(self._session, self._opener, name)
        return None

    def has(self, name: str) -> bool:
        site = self._session.host.site["lessons"]
        return bool(name in BUILT_IN_LESSONS or entry_named(site, name) or self.linked.script(name))

    def find_text(
        self, request: Request, name: str, then: Callable[[str], None], failed: Failed
    ) -> None:
        """The file of a built-in lesson, of the course's, or of one that came in a link."""
        if name in BUILT_IN_LESSONS:
            path = os.path.join(os.path.dirname(__file__), "built_in", f"{name}.toml")
            with open(path, "rb") as file:
                then(_in_this_language(file.read().decode()))
        elif entry := entry_named(self._session.host.site["lessons"], name):
            request.fetch(
                entry["url"],
                words("Loading the lesson…"),
                lambda content: then(content.decode(errors="replace")),
                lambda cause: failed(_refusal(name, cause)),
            )
        elif script := self.linked.script(name):
            then(Handout.in_link(script).text)
        else:
            absent = words(
                "This site has no lesson called {name}. Press Learn to see them all.",
                name=quoted(name),
            )
            request.upgrade(absent, failed)

    def find(
        self, request: Request, name: str, then: Callable[[Walk], None], failed: Failed
    ) -> None:
        def found(text: str) -> None:
            try:
                walk = self._from_text(Lesson(name, script=self.linked.script(name)), text)
            except ValueError as mistake:
                failed(_refusal(name, str(mistake).partition("\n")[0]))
            else:
                then(walk)

        if walk := self._game_or_practice(name):
            then(walk)
        else:
            self.find_text(request, name, found, failed)

    def from_link(self, lesson: Lesson) -> Walk:
        """Its name comes from its text, so that it cannot pass for another lesson."""
        try:
            handout = Handout.in_link(lesson.script, lesson.notes)
            if lesson.notes:
                self.linked.keep_notes(handout)
            name = PREVIEW if lesson.name == PREVIEW else handout.name
            walk = self._from_text(Lesson(name, script=lesson.script), handout.text)
        except ValueError as mistake:
            cause = " ".join(str(mistake).split("\n")[:_MOST_MISTAKES_SAID])
            raise InputError(
                words("The lesson in this link cannot be opened. {cause}", cause=cause)
            ) from None
        if name != PREVIEW:
            self.linked.add(name, walk.title, lesson.script)
        return walk

    def _take_over(self, walk: Walk) -> None:
        session = self._session
        session.interrupt()
        if session.guide is None and session.is_ready:
            is_work = session.state.data.is_students_work
            self._opener.shelf.set_aside(link_format().text(session.state) if is_work else "")
        self._walk = walk

    def open_dialog(self, name: str) -> None:
        """The list of lessons, or the contents of one."""
        session = self._session

        def list_steps(walk: Walk) -> None:
            if walk.file:
                body = partial(contents, session.host, name, walk.file)
                session.plug({}, {"contents": Dialog(walk.file.title, body)})
                session.show(session.state.with_dialog("contents"))

        if name:
            self.find(session.loader.request("dialog"), name, list_steps, session.complain)
        else:
            session.show(session.state.with_dialog("learn"))

    def choose(self, name: str, step: int = 0) -> None:
        """With no step, it goes on from where it was left."""
        session = self._session

        def begin(walk: Walk) -> None:
            self._take_over(walk)
            if step:
                walk.open_at(session.state.having(walk.entrance), step)
            else:
                walk.resume(session.state.having(walk.entrance))

        self.find(session.loader.request(), name, begin, session.complain)

    def _join_class(self, act: Act) -> None:
        if not act.value.strip():
            raise InputError(words("First type the code that is on the presenter’s screen."))
        state = link_format().with_setting(self._session.state, "class", act.value)
        self._session.commit(state.with_dialog(""))

    def _join_game(self, act: Act) -> None:
        digits = "".join(act.value.split())
        if not (digits.isdecimal() and len(digits) <= _LONGEST_GAME_NUMBER):
            raise InputError(words("First type the game’s number. It has only digits, like 4821."))
        if walk := self._game_or_practice(act.key):
            self._take_over(walk)
            walk.start(self._session.state.having(Lesson(act.key, seed=int(digits))), False, False)

    def _only_step_was_edited(self, state: State) -> bool:
        """Someone typed another step into the address, whose picture is still the old step's."""
        shown = self._session.state
        at_old_step = state.having(state.lesson._replace(step=shown.lesson.step))
        has_moved = state.lesson.step != shown.lesson.step
        return has_moved and link_format().values(at_old_step) == link_format().values(shown)

    def open(self, arrival: Arrival) -> None:
        values, lesson = arrival.values, arrival.state.lesson

        def refuse(cause: str) -> None:
            arrival.show(arrival.state.having(Lesson()).saying(cause))

        def begin(walk: Walk) -> None:
            if lesson.step > walk.length:
                refuse(
                    words(
                        "The lesson {name} has no step {step}: it has {steps}.",
                        name=quoted(lesson.name),
                        step=grouped(lesson.step),
                        steps=grouped(walk.length),
                    )
                )
                return
            entrance = walk.entrance
            state = arrival.state.having(
                lesson._replace(name=entrance.name, script=entrance.script, notes="")
            )
            self._take_over(walk)
            if self._only_step_was_edited(state):
                walk.start(walk.at_step(state, lesson.step), True, False)
            else:
                is_whole = "v" in values or "edits" in values or carries_points(values)
                walk.start(state, "step" in values, is_whole)

        if not lesson.script:
            self.find(arrival.request, lesson.name, begin, refuse)
            return
        try:
            walk = self.from_link(lesson)
        except InputError as error:
            refuse(str(error))
        else:
            begin(walk)
