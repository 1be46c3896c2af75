"""The marking dialog. Hand-ins stay in this page's memory, and go when it closes."""

import re
from collections.abc import Callable, Iterator
from time import monotonic

from app.homework.outcomes import NOT_PROOF
from app.lessons.feature import Lessons
from app.lessons.play.walk import Walk
from app.marking.exports import MOST_SUBMISSIONS, submissions_in, too_many
from app.marking.gradebook import gradebook
from app.marking.pile import Entry, entries_in, lessons_among, marked, with_repeats_noted
from app.marking.results import headline, results
from app.session.loader import Request
from app.sharing.pieces import Desk, file_stem, warning
from app.shell.dialog import Dialog
from app.state.act import Act
from app.state.records import Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import grouped
from app.text.users_text import quoted
from app.views.parts.widgets import button, row, select, small

_SLICE_SECONDS = 0.15  # of work, between two paints
_SCRIPT = re.compile(r"[#&?]script=([\w-]+)")
_BOX = (
    '<textarea id="pasted-hand-ins" rows="2" aria-label="{label}" placeholder="{label}"'
    ' spellcheck="false"></textarea>'
)


class Marking:
    def __init__(self, desk: Desk, lessons: Lessons) -> None:
        self._desk, self._session, self._lessons = desk, desk.session, lessons
        self._files: list[tuple[str, bytes]] = []  # yet to be read
        self._pile: list[Entry] = []
        self._marked: list[Entry] = []
        self._chosen = self._missing = self._title = ""
        self._results, self._headline = NOTHING, ("", "")
        commands = {
            "paste": self._paste,
            "mark-lesson": self._choose,
            "save-gradebook": self._save,
            "clear-hand-ins": self._clear,
        }
        dialog = Dialog(words("Mark hand-ins"), self._dialog, commands=commands)
        self._session.plug({}, {"marking": dialog})

    def open(self) -> None:
        """The lesson of any hand-ins that are waiting may since have come."""
        self._desk.open("marking")
        if self._missing:
            self.mark()

    def add(self, name: str, content: bytes) -> None:
        self._files.append((name, content))
        if len(self._files) == 1:
            self._desk.open("marking")
            self._session.loader.request("marking")
            self._in_slices(self._session.loader.request("hand-ins"), self._read(), self.mark)

    def _in_slices(self, request: Request, work: Iterator[float], then: Callable[[], None]) -> None:
        until = monotonic() + _SLICE_SECONDS
        for share in work:
            if monotonic() > until:
                request.report(words("Marking…"), share)
                request.later(lambda: self._in_slices(request, work, then))
                return
        request.report("")
        then()

    def _read(self) -> Iterator[float]:
        """A file that is refused adds nothing, and takes nothing away."""
        while self._files:
            found: list[Entry] = []
            try:
                for submission in submissions_in(*self._files[0]):
                    for entry in entries_in(submission):
                        found.append(entry)
                        if len(self._pile) + len(found) > MOST_SUBMISSIONS:
                            raise too_many()
                        yield 0.0
                self._pile += found
            except InputError as error:
                self._session.complain(str(error))
            del self._files[0]

    def mark(self) -> None:
        lessons, request = lessons_among(self._pile), self._session.loader.request("marking")
        name = self._chosen if self._chosen in lessons else next(iter(lessons), "")
        entries: list[Entry] = []

        def marking(walk: Walk) -> Iterator[float]:
            for entry in self._pile:
                entries.append(marked(entry, walk))
                yield len(entries) / len(self._pile)

        def found(walk: Walk) -> None:
            def begin() -> None:
                self._in_slices(request, marking(walk), lambda: self._show(entries, walk.title))

            walk.get_ready_to_mark(request, begin, lacking)

        def lacking(cause: str) -> None:
            advice = words(
                "These hand-ins are for {title}, which this browser does not have."
                " Paste the link that you gave out, or open the lesson’s file.",
                title=quoted(lessons[name][0]),
            )
            self._show([], "", cause if self._lessons.has(name) else advice)

        if not name:
            self._show(self._pile, "")
        elif self._lessons.has(name):
            self._lessons.find(request, name, found, lacking)
        else:
            lacking("")

    def _show(self, entries: list[Entry], title: str, missing: str = "") -> None:
        self._marked, self._title, self._missing = with_repeats_noted(entries), title, missing
        self._results, self._headline = results(self._marked), headline(self._marked)
        self._session.show(self._session.state)

    def _paste(self, act: Act) -> None:
        if not act.value.strip():
            raise InputError(words("First paste the hand-ins into the box."))
        if link := _SCRIPT.search(act.value):
            self._lessons.from_link(Lesson(script=link[1]))
        if link and "LSQ" not in act.value.replace(link[1], "").upper():
            self.mark()
        else:
            self.add(words("Pasted text"), act.value.encode(errors="replace"))

    def _choose(self, act: Act) -> None:
        self._chosen = act.value
        self.mark()

    def _clear(self, _: Act) -> None:
        self._pile = []
        self.mark()

    def _save(self, act: Act) -> None:
        name = f"{file_stem(self._title, 'hand-ins')}-gradebook.csv"
        self._desk.save(name, "text/csv", gradebook(self._marked, act.value))

    def _lesson_menu(self) -> Markup:
        lessons = lessons_among(self._pile)
        titles = {name: f"{title} ({grouped(count)})" for name, (title, count) in lessons.items()}
        menu = select(words("Lesson"), "lesson", Act("mark-lesson"), self._chosen, titles)
        return row(menu, control="", kind="last") if len(lessons) > 1 else NOTHING

    def _summary(self) -> Markup:
        if not self._marked:
            return warning(self._missing) if self._missing else NOTHING
        said, facts = self._headline
        heading = html(
            '<div class="going-on" role="status"><p><b>{said}</b><small>{facts}</small></p></div>',
            said=" · ".join(filter(None, (self._title, said))),
            facts=facts,
        )
        saves = (
            button(words("Save the gradebook"), Act("save-gradebook", ","), "primary"),
            button(words("Save with semicolons"), Act("save-gradebook", ";")),
        )
        return join((heading, row(*saves, control="", kind="wraps"), self._desk.outcome("save")))

    def _dialog(self, _: State) -> Markup:
        how = words(
            "Drop in your course site’s export of all submissions: a zip, a CSV, or the files"
            " themselves. They are marked in this page, and are neither sent nor stored."
        )
        ways = (
            button(words("Choose files"), Act("choose-file"), "" if self._pile else "primary"),
            button(
                words("Add pasted text"), Act("paste"), attributes='data-value-of="pasted-hand-ins"'
            ),
            button(words("Clear all"), Act("clear-hand-ins")) if self._pile else NOTHING,
        )
        return join(
            (
                self._summary(),
                self._lesson_menu(),
                self._results,
                small(f"{how} {NOT_PROOF}"),
                html(_BOX, label=words("Or paste hand-ins here")),
                row(*ways, control="", kind="wraps"),
            )
        )
