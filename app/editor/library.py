"""My lessons: the drafts in this browser, lessons to copy, and lesson files that are opened."""

from collections.abc import Callable

from app.editor.advice import ALWAYS_RIGHT
from app.editor.checking import site_tables
from app.editor.documents import ACCEPTED, as_draft
from app.editor.drafts import Draft, delete_draft, draft_titles
from app.editor.giving import Giving, mistake_list
from app.editor.layout import UNTITLED
from app.lessons.feature import Lessons
from app.lessons.files.mistakes import LessonError, Mistake
from app.lessons.files.reading import check_lesson
from app.lessons.files.toml_text import tables_in
from app.lessons.files.travelling import LIMITS, Handout
from app.lessons.learn import lesson_titles
from app.session.session import Session
from app.sharing.pieces import warning
from app.shell.dialog import Dialog
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, join
from app.text.users_text import printable, quoted
from app.views.parts.lists import group, item, tile
from app.views.parts.widgets import button, icon_button, row, small


class Library:
    def __init__(
        self, session: Session, lessons: Lessons, giving: Giving, edit: Callable[[Draft], None]
    ) -> None:
        self._session, self._host, self._lessons = session, session.host, lessons
        self._giving, self._edit = giving, edit
        self._doomed, self._refused = "", ("", list[Mistake]())
        commands = {
            "open-draft": lambda act: edit(Draft(self._host, act.value)),
            "ask-to-delete": self._ask_to_delete,
            "delete-draft": self._delete,
        }
        dialogs = {
            "drafts": Dialog(words("My lessons"), self._list),
            "delete-draft": Dialog(words("Delete this lesson?"), self._deleting),
            "refused-lesson": Dialog(words("This lesson file has mistakes"), self._mistakes),
        }
        session.plug(commands, dialogs)

    def copy(self, name: str) -> None:
        def found(text: str) -> None:
            document = as_draft(tables_in(text, name), self._lessons.linked.notes(text))
            for step in document["step"] if name in BUILT_IN_LESSONS else ():
                numbers = range(1, len(step.get("options", [])) + 1)  # they are tested under drags
                step[ACCEPTED] = {f"options.{number}.text": ALWAYS_RIGHT for number in numbers}
            title = words("{title} (my copy)", title=document["title"])
            self._edit(Draft(self._host, document=document | {"title": title}))

        session = self._session
        self._lessons.find_text(session.loader.request("dialog"), name, found, session.complain)

    def open_file(self, name: str, text: str) -> None:
        """It plays, unless it was opened to be edited or has mistakes. No draft is replaced."""
        session, dialog = self._session, self._session.state.page.dialog
        try:
            document = tables_in(text, name)
        except LessonError as error:
            session.complain(str(error))
            return
        mistakes = check_lesson(document, site_tables(self._host.site), LIMITS).mistakes
        if any(each.is_of_shape for each in mistakes):
            self._refused = name, mistakes
            session.show(session.state.saying().with_dialog("refused-lesson"))
        elif mistakes or dialog in ("drafts", "editor"):
            draft = Draft(self._host, document=as_draft(document, {}))
            draft.step = next((each.step for each in mistakes if each.step), draft.step)
            self._edit(draft)
            if mistakes:
                session.complain(
                    words("{file} has problems. Each is marked here.", file=quoted(name))
                )
        elif dialog == "marking":
            handout = Handout.of(document)
            self._lessons.linked.add(
                handout.name, document["title"], handout.link_values()["script"], True
            )
            session.act(Act("marking"))
        else:
            self._giving.play(Handout.of(document), {})

    def _mistakes(self, _: State) -> Markup:
        name, mistakes = self._refused
        how = small(words("Mend them in the file, and open it again."))
        return join((mistake_list(mistakes, name, False), how))

    def _ask_to_delete(self, act: Act) -> None:
        self._doomed = act.value
        self._session.show(self._session.state.with_dialog("delete-draft"))

    def _delete(self, _: Act) -> None:
        delete_draft(self._host, self._doomed)
        self._edit(Draft(self._host, next(iter(draft_titles(self._host)), "")))
        self._session.show(self._session.state.with_dialog("drafts"))

    def _deleting(self, _: State) -> Markup:
        title = printable(draft_titles(self._host).get(self._doomed, "")) or UNTITLED
        why = words(
            "{title} cannot be brought back. Links that you gave out go on working.",
            title=quoted(title),
        )
        keep = button(words("Keep it"), Act("dialog", "drafts"), "primary")
        return join(
            (
                warning(why),
                row(keep, button(words("Delete it"), Act("delete-draft")), control="", kind="last"),
            )
        )

    def _draft_row(self, name: str, title: str) -> Markup:
        title = printable(title).strip() or UNTITLED
        delete = icon_button(
            "remove", words("Delete {title}", title=title), Act("ask-to-delete", name)
        )
        return row(
            item(title, words("A draft"), Act("open-draft", name), tile("pencil")),
            delete,
            control="",
        )

    def _list(self, _: State) -> Markup:
        copies = (
            button(title, Act("editor", name), "item")
            for name, title in lesson_titles(self._host, self._lessons.linked).items()
        )
        fragile = words(
            "Drafts are only in this browser, and Safari deletes them after a week with no"
            " visit. Save a file of any that matters."
        )
        return join(
            (
                item(
                    words("New lesson"),
                    words("Start with no steps"),
                    Act("open-draft"),
                    tile("add"),
                ),
                item(
                    words("Open a lesson file"),
                    words("As a new draft"),
                    Act("choose-file"),
                    tile("file"),
                ),
                *(self._draft_row(*each) for each in draft_titles(self._host).items()),
                small(fragile),
                group(words("Copy and change"), *copies),
            )
        )
