"""Giving a lesson out: its link, QR code, iframe code and file, and what to do if it is large."""

from app.editor.checking import CheckedStep, site_tables
from app.editor.documents import finished
from app.lessons.feature import Lessons
from app.lessons.files.keys import Table
from app.lessons.files.mistakes import Mistake, report
from app.lessons.files.reading import check_lesson
from app.lessons.files.toml_text import MOST_CHARACTERS, toml_of
from app.lessons.files.travelling import LIMITS, Handout
from app.opening.links import Opener, page_set_up
from app.sharing import qr_code
from app.sharing.links import iframe_for
from app.sharing.pieces import Desk, file_stem, warning
from app.sharing.share_dialogs import code_for, doubt_about_address
from app.shell.dialog import Dialog
from app.state.act import Act
from app.state.link_points import MOST_PACKED_CHARACTERS
from app.state.link_text import Values, pairs_text
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.text.numbers import grouped
from app.views.parts.lists import group, item
from app.views.parts.widgets import button, row, small

_SAFE_EVERYWHERE = 2000  # characters: past it, some mail programs and course sites cut a link
_SHORT_LINK = say(
    "Whoever builds the site can give the saved file a short link, with"
    " <code>lsq-lab build DIR --lesson FILE</code>."
)


def mistake_list(mistakes: list[Mistake], name: str, can_be_edited: bool) -> Markup:
    lines = zip(report(mistakes, name), mistakes, strict=False)
    rows = (
        button(line, Act("editor", str(each.step), "step"), "item")
        if can_be_edited
        else html('<p class="about">{line}</p>', line=line)
        for line, each in lines
    )
    return join(rows, '<div class="mistakes">', "</div>")


class Giving:
    def __init__(self, desk: Desk, opener: Opener, lessons: Lessons) -> None:
        self._desk, self._session, self._opener, self._lessons = desk, desk.session, opener, lessons
        self._document: Table = {}
        self._doubts: list[Mistake] = []
        self._handout, self._mistakes, self._link = Handout(""), list[Mistake](), ""
        commands = {
            "save-lesson": self._save,
            "present-lesson": self._present,
            "lesson-qr": self._qr,
        }
        dialogs = {
            "give-out": Dialog(words("Give it out"), self._dialog),
            "lesson-qr": Dialog(
                words("Scan to open the lesson"), lambda _: code_for(self._link), back_to="give-out"
            ),
        }
        self._session.plug(commands, dialogs)

    def _address(self, values: Values) -> str:
        """It ends in a digit, since mail programs leave a closing dash out of a link."""
        return f"{self._desk.outlet.page_url}#{pairs_text(values | {'step': '1'})}"

    def open(self, draft: Table, steps: list[CheckedStep]) -> None:
        self._doubts = [
            Mistake(number, "", advice.text)
            for number, checked in enumerate(steps, 1)
            for advice in checked.advice.values()
        ]
        self._document, tables = finished(draft), site_tables(self._session.host.site)
        self._mistakes = check_lesson(self._document, tables, LIMITS).mistakes
        self._handout = Handout.of(self._document)
        values = self._handout.link_values()
        fits = (
            len(values["script"]) <= MOST_PACKED_CHARACTERS
            and len(self._handout.text.encode()) < MOST_CHARACTERS
        )
        self._link = self._address(values) if fits else ""
        if not self._mistakes:
            self._lessons.linked.add(
                values["lesson"], draft["title"], values["script"], is_given=True
            )
            self._lessons.linked.keep_notes(self._handout)
        self._desk.open("give-out")

    def play(self, handout: Handout, more: Values) -> None:
        session = self._session
        values = page_set_up(session.state) | handout.link_values(with_notes=True) | more
        self._opener.open(values, [], session.open)

    def _present(self, _: Act) -> None:
        self.play(self._handout, {})

    def _qr(self, _: Act) -> None:
        request = self._session.loader.request("dialog")
        request.need("qr", lambda: self._desk.open("lesson-qr"), self._session.complain)

    def _save(self, act: Act) -> None:
        stem = file_stem(self._document.get("title", ""), "lesson")
        if act.value == "for-students":
            self._desk.save(f"{stem}-for-students.toml", "application/toml", self._handout.text)
        else:
            self._desk.save(f"{stem}.toml", "application/toml", toml_of(self._document))

    def _by_link(self) -> Markup:
        desk, link = self._desk, self._link
        if not link:
            why = words(
                "This lesson is too large for a link. Give students its file: they open it under"
                " Data, with Open a file."
            )
            return join((warning(why), small(_SHORT_LINK)))
        long = words(
            "This link has {number} characters. Some mail programs and course sites cut a long"
            " link, so try it once where you put it.",
            number=grouped(len(link)),
        )
        no_code = words(
            "It is too long for a QR code. In a hall, present it to a live class, whose own code is"
            " short, or put the link on your course site."
        )
        code = iframe_for(self._address(self._handout.link_values() | {"ui": "embed"}))
        has_code = len(link) <= qr_code.MOST_CHARACTERS
        return join(
            (
                desk.copyable("link", words("Link for students"), words("Copy link"), link, 2),
                doubt_about_address(link),
                small(long) if len(link) > _SAFE_EVERYWHERE else NOTHING,
                desk.copyable("iframe", words("Course page"), words("Copy iframe code"), code, 2),
                item(words("Show a QR code"), words("For the phones in a room"), Act("lesson-qr"))
                if has_code
                else join((small(no_code), small(_SHORT_LINK))),
            )
        )

    def _for_the_teacher(self) -> Markup:
        desk, has_notes = self._desk, bool(self._handout.notes)
        own_link = self._address(self._handout.link_values(with_notes=True))
        present = item(
            words("Present it"), words("Here, or to a live class"), Act("present-lesson")
        )
        return group(
            words("For you"),
            NOTHING if self._mistakes else present,
            item(
                words("Save as a file"),
                words("All of it, with your notes. It opens here again"),
                Act("save-lesson"),
            ),
            item(
                words("Save for students"),
                words("The file without your notes"),
                Act("save-lesson", "for-students"),
            )
            if has_notes and not self._mistakes
            else NOTHING,
            desk.outcome("save"),
            desk.copyable(
                "notes", words("Link with your notes"), words("Copy my link"), own_link, 2
            )
            if has_notes and self._link and not self._mistakes
            else NOTHING,
        )

    def _dialog(self, _: State) -> Markup:
        back = row(button(words("Back to the editor"), Act("editor")), control="", kind="last")
        if self._mistakes:
            why = warning(words("Students cannot get it until these are mended."))
            listed = mistake_list(self._mistakes, words("Lesson"), True)
            return join((why, listed, self._for_the_teacher(), back))
        about = words(
            "The link holds the whole lesson and its plotted data. After a change, give out the new"
            " link. Students end with a hand-in, for Mark hand-ins under Learn."
        )
        doubts = group(words("Look again"), mistake_list(self._doubts, words("Lesson"), True))
        first = doubts if self._doubts else NOTHING
        return join((first, self._by_link(), small(about), self._for_the_teacher(), back))
