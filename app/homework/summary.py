"""The summary with which a lesson, a game or a set of problems ends, and its hand-in."""

from app.homework.hand_in import LONGEST_NAME, HandIn
from app.homework.outcomes import NAMES, NOT_PROOF, Totals, lettered
from app.lessons.play import marks
from app.lessons.play.marks import Mark
from app.lessons.play.walk import Walk
from app.sharing.host_api import PREFIX
from app.sharing.pieces import Desk, file_stem, warning
from app.shell.dialog import Dialog
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import grouped
from app.text.users_text import printable, typed_lines
from app.views.parts.lists import group
from app.views.parts.widgets import button, row, small

_SIGNS = {marks.RIGHT: "✓", marks.SECOND_TRY: "✓", marks.WRONG: "✗", marks.SKIPPED: "–"}
_LINE = (
    '<li class="{outcome}"><span class="sign" aria-hidden="true">{sign}</span>'
    '<span><b>{title}</b><small>{how}</small><span class="quoted">{written}</span></span></li>'
)
_NAME = (
    '<label class="entry"><span>{label}</span><input type="text" autocomplete="name"'
    f' maxlength="{LONGEST_NAME}" data-typing="student-name" data-key="name"'
    ' value="{name}"></label>'
)
_AFTERWARDS = group(
    words("Play and practise"),
    row(
        button(words("Beat the line"), Act("lesson", "beat-the-line")),
        button(words("Guess r"), Act("lesson", "guess-r")),
        button(words("Practise"), Act("lesson", "practice")),
        control="",
        kind="wraps",
    ),
)


def _line(mark: Mark) -> Markup:
    how, is_written = NAMES[mark.outcome], mark.outcome == marks.WRITTEN
    if mark.outcome == marks.SCORED:
        how = words("{earned} out of {most}", earned=grouped(mark.earned), most=grouped(mark.most))
    elif mark.outcome in (marks.WRONG, marks.SECOND_TRY) and mark.answer:
        how = words("{outcome}. First try: {answer}", outcome=how, answer=lettered(mark))
    elif mark.answer and not is_written:
        how = f"{how} · {lettered(mark)}"
    return html(
        _LINE,
        outcome=mark.outcome,
        sign=_SIGNS.get(mark.outcome, "•"),
        title=words("{step}. {title}", step=grouped(mark.step), title=mark.title),
        how=how,
        written=typed_lines(mark.answer) if is_written else "",
    )


class Summary:
    def __init__(self, desk: Desk, walk: Walk) -> None:
        self._desk, self._session, self._walk = desk, desk.session, walk
        self._work = walk.work(self._session.state)
        self._marks = walk.marks(self._work)
        self._totals, self._student = Totals.of(self._marks), str(walk.answers.recall("name", ""))
        commands = {
            "student-name": self._rename,
            "save-hand-in": self._save,
            "send-hand-in": self._send,
            "start-afresh": lambda _: walk.start_afresh(),
        }
        dialogs = {
            "summary": Dialog(words("Your summary"), self._summary),
            "hand-in": Dialog(words("Hand it in"), self._handing_in, back_to="summary"),
            "afresh": Dialog(words("Start afresh?"), self._afresh, closes_on_choice=True),
        }
        self._session.plug(commands, dialogs)
        desk.open("summary")
        if desk.outlet.is_in_iframe:
            self._tell(is_sent=False)

    def _hand_in(self, is_whole: bool = True) -> str:
        """Its first lines are for people. Marking reads only the code."""
        walk, work, totals = self._walk, self._work, self._totals
        student = self._student.strip() if is_whole else ""
        if not is_whole:
            asked = {mark.step for mark in self._marks if mark.outcome != marks.WRITTEN}
            work = work._replace(tries={at: work.tries[at] for at in asked & work.tries.keys()})
        title, attempt = walk.title[:LONGEST_NAME], walk.answers.attempt
        code = HandIn(walk.entrance.name, walk.edition, title, attempt, student, work).code
        lines = (title, student, totals.score if totals.most else "", totals.effort, code)
        return "\n".join(filter(None, lines))

    def _tell(self, is_sent: bool) -> None:
        """The student's name and written answers leave only by their own press of a button."""
        totals, questions = self._totals, []
        for mark in self._marks:
            is_withheld = mark.outcome == marks.WRITTEN and not is_sent
            questions.append(mark._asdict() | ({"answer": None} if is_withheld else {}))
        self._desk.outlet.tell_parent(
            {
                "type": PREFIX + "summary",
                "lesson": self._walk.entrance.name,
                "title": self._walk.title,
                "sent": is_sent,
                "student": self._student.strip() if is_sent else None,
                "earned": totals.earned,
                "most": totals.most,
                "questions": questions,
                "handIn": self._hand_in(is_sent),
            }
        )

    def _rename(self, act: Act) -> None:
        self._student = printable(act.value[:LONGEST_NAME])
        self._walk.answers.remember("name", self._student)
        self._desk.open("hand-in")

    def _save(self, _: Act) -> None:
        stem = file_stem(f"{self._student} {self._walk.title}", "hand-in")
        self._desk.save(f"{stem}.txt", "text/plain", self._hand_in())

    def _send(self, _: Act) -> None:
        self._tell(is_sent=True)
        self._desk.note("save", words("Sent to the page around this frame."))

    def _handing_in(self, _: State) -> Markup:
        desk, ways = self._desk, [button(words("Save as a file"), Act("save-hand-in"))]
        shared = NOTHING
        if desk.outlet.is_in_iframe:
            ways.append(button(words("Send to the course page"), Act("send-hand-in")))
            shared = small(
                words(
                    "The page around this frame can see your marks."
                    " It gets your name and written answers only if you send them."
                )
            )
        parts = (
            small(
                words(
                    "Type your name. Then copy the whole hand-in, and paste it where your teacher"
                    " asked for it."
                )
            ),
            html(_NAME, label=words("Your name"), name=self._student),
            desk.copyable("hand-in", words("Hand-in"), words("Copy hand-in"), self._hand_in(), 3),
            row(*ways, control="", kind="wraps"),
            desk.outcome("save"),
            shared,
            small(NOT_PROOF),
        )
        return join(parts)

    def _summary(self, state: State) -> Markup:
        totals, is_open = self._totals, self._session.guide is self._walk
        heading = html(
            '<div class="going-on"><p><b>{score}</b><small>{effort}</small></p></div>',
            score=totals.score if totals.most else self._walk.title,
            effort=totals.effort,
        )
        hand_in = button(words("Hand it in"), Act("dialog", "hand-in"), "primary")
        is_over = is_open and self._walk.is_at_end(state)
        onward = (
            button(words("Leave"), Act("leave"))
            if is_over
            else button(words("Continue"), Act("dialog"))
        )
        is_built_in = self._walk.file and state.lesson.name in BUILT_IN_LESSONS
        afresh = button(words("Start afresh"), Act("dialog", "afresh"))
        return join(
            (
                heading,
                row(hand_in, onward, control="", kind="last"),
                join(map(_line, self._marks), '<ol class="outcomes">', "</ol>"),
                _AFTERWARDS if is_over and is_built_in else NOTHING,
                row(afresh, control="", kind="last") if is_open else NOTHING,
            )
        )

    def _afresh(self, _: State) -> Markup:
        why = words(
            "This deletes your name and your answers here, and goes back to the start."
            " Copy your hand-in first, if you need it."
        )
        keep = button(words("Keep my answers"), Act("dialog", "summary"), "primary")
        delete = button(words("Delete them"), Act("start-afresh"))
        return join((warning(why), row(keep, delete, control="", kind="last wraps")))
