"""The editor: which draft is open, what is being picked or inserted, and its commands."""

import json
from functools import partial
from typing import Protocol, cast

from app.editor import layout
from app.editor.checking import CheckedStep, Checker
from app.editor.documents import ACCEPTED, put
from app.editor.drafts import Draft, draft_titles
from app.editor.edits import EDITS, add_step, change_step
from app.editor.fields import Form, field_id
from app.editor.giving import Giving
from app.editor.library import Library
from app.editor.live_numbers import IN_WORDS, live_number_list
from app.editor.pictures import reveal_link, start_link
from app.editor.preview import SIZES, EditorPage, Preview, playable
from app.editor.step_form import FREEDOMS
from app.lessons.feature import Lessons
from app.lessons.files.keys import Table
from app.lessons.play.marker import live_for
from app.lessons.play.walk import PREVIEW, placed
from app.opening.links import Opener
from app.session.guide import Command
from app.sharing.pieces import Desk
from app.shell.dialog import Dialog
from app.state.act import Act
from app.state.link_text import pairs_text
from app.state.records import Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup, join
from app.views.parts.widgets import button, row

KEPT_AS = "editor"
_PREVIEW_PAUSE = 0.3  # seconds without a change


class EditorHost(Protocol):
    def editor_page(self) -> EditorPage: ...


class Editor:
    def __init__(self, desk: Desk, opener: Opener, lessons: Lessons) -> None:
        self._desk, self._session = desk, (session := desk.session)
        self._page = cast(EditorHost, session.host).editor_page()
        self._checker, self._preview = Checker(session, self._refresh), Preview()
        self._giving = Giving(desk, opener, lessons)
        self.library = Library(session, lessons, self._giving, self._edit)
        self._draft = Draft(session.host, next(iter(draft_titles(session.host)), ""))
        self._is_open, self._picking, self._changes = False, "", 0
        self._inserting = Act(""), ("", "")  # the button that was pressed, and its field's text
        edits: dict[str, Command] = dict.fromkeys(EDITS, self._apply)
        edits |= {"mend": self._follow_advice, "accept": self._follow_advice}
        edits |= {"live-numbers": self._list_numbers, "pick": self._pick}
        commands: dict[str, Command] = {
            "insert": self._insert,
            "preview": self._choose_preview,
            "use-picture": self._use_picture,
            "try-lesson": self._try,
            "give-out": lambda _: self._giving.open(self._draft.document, self._steps),
            "close-editor": self._close,
        }
        dialogs = {
            "editor": Dialog(words("Write a lesson"), self._editor, commands=edits),
            "live-numbers": Dialog(words("Live numbers"), self._numbers, back_to="editor"),
            "preview": Dialog(words("Preview"), lambda _: self._preview.markup(), back_to="editor"),
        }
        session.plug(commands, dialogs)
        session.banner = lambda: (
            layout.strip(self._draft, self._picking) if self._is_open else NOTHING
        )
        session.listeners.append(self._noticed)

    # Opening and closing

    def act(self, act: Act) -> None:
        if act.key == "add":
            self._add_picture()
        elif act.key == "resume":
            self._resume()
        elif act.key == "step":
            self._draft.step = int(act.value) or self._draft.step
            self._edit(self._draft)
        elif act.value:
            self.library.copy(act.value)
        else:
            self._edit(self._draft)

    def _edit(self, draft: Draft) -> None:
        self._draft, self._is_open, self._picking = draft, True, ""
        self._session.commit(self._session.state.with_dialog("editor"))

    def _resume(self) -> None:
        """After a reload, as this tab left it."""
        name, step, self._picking, is_in_form = json.loads(self._session.host.kept(KEPT_AS))
        self._draft, self._is_open = Draft(self._session.host, name), True
        self._draft.step = min(step, len(self._draft.steps))
        self._checker.steps(self._draft.document)  # which sends for their tables
        self._session.commit(self._session.state.with_dialog("editor" * is_in_form))

    def _close(self, _: Act) -> None:
        self._is_open = False
        self._refresh()

    def _refresh(self) -> None:
        self._session.commit(self._session.state)

    def _noticed(self, state: State) -> None:
        draft, host = self._draft, self._session.host
        place = [draft.name, draft.step, self._picking, state.page.dialog == "editor"]
        host.keep(KEPT_AS, json.dumps(place) if self._is_open else "")
        self._changes += 1
        if state.page.dialog in ("editor", "preview"):
            host.later(partial(self._show_preview, self._changes), _PREVIEW_PAUSE)

    # The form

    @property
    def _steps(self) -> list[CheckedStep]:
        return self._checker.steps(self._draft.document)

    def _editor(self, _: State) -> Markup:
        document = self._draft.document
        mistakes = self._checker.above_the_steps(document) if self._draft.steps else {}
        above = Form(document, mistakes, act="write-above")
        return layout.editor(
            self._draft, self._steps, above, self._preview.markup(), self._session.host.site
        )

    def _apply(self, act: Act) -> None:
        EDITS[act.name](self._draft, act)
        self._refresh()
        if self._draft.has_forked:
            self._draft.has_forked = False
            self._session.report(
                words("Another tab changed this lesson. Both versions are under My lessons.")
            )
        if act.name == "edit-step":
            self._page.scroll_to("step-tools")
        elif act.name == "add-words":
            self._page.focus(field_id("text"))
        elif act.name == "append":
            first = "text" if act.value == "options" else "answer"
            self._page.focus(field_id(f"{act.value}.{len(self._draft.current[act.value])}.{first}"))

    def _follow_advice(self, act: Act) -> None:
        field = act.value

        def edit(step: Table) -> None:
            advice = self._steps[self._draft.step - 1].advice.get(field)
            if advice and act.name == "mend":
                put(step, field, advice.mended)
            elif advice:
                step.setdefault(ACCEPTED, {})[field] = advice.text

        if self._draft.steps:
            change_step(self._draft, edit)
        self._refresh()
        self._page.focus(field_id(field))

    def _list_numbers(self, act: Act) -> None:
        self._inserting = act, self._page.around_caret(field_id(act.key))
        self._session.commit(self._session.state.with_dialog("live-numbers"))

    def _numbers(self, _: State) -> Markup:
        checked, pressed = self._steps[self._draft.step - 1], self._inserting[0]
        is_after = pressed.key in ("explain", "model")
        live = checked.pictures and live_for(checked.step, checked.pictures[is_after])
        back = row(button(words("Back to the editor"), Act("editor")), control="", kind="last")
        return join((live_number_list(pressed.value, live), back))

    def _insert(self, act: Act) -> None:
        pressed, (before, after) = self._inserting
        before += " " * before[-1:].isalnum() + (
            f"{{{act.value}}}" if pressed.value == IN_WORDS else act.value
        )
        change_step(self._draft, lambda step: put(step, pressed.key, before + after))
        self._edit(self._draft)
        self._page.focus(field_id(pressed.key), before)

    # Pictures

    def _add_picture(self) -> None:
        state, site = self._session.state, self._session.host.site

        def make(document: Table) -> Table:
            link, unmasking = start_link(document, state, site), {"reveal": "mask=0"}
            return {"link": link, "text": "", **FREEDOMS["drag"][1]} | (
                unmasking if state.page.masked else {}
            )

        add_step(self._draft, make)
        self._edit(self._draft)
        self._page.focus(field_id("title"))

    def _pick(self, act: Act) -> None:
        """Undo brings back whatever was on the page."""
        session, self._picking = self._session, act.value
        state = session.state.with_dialog("").having(Lesson())
        has_picture = act.value != "new" and "link" in self._draft.current
        if pictures := has_picture and self._steps[self._draft.step - 1].pictures:
            state = placed(pictures[act.value == "reveal"], state)
        elif session.guide:
            session.act(Act("leave"))
            state = session.state.with_dialog("")
        session.open(state)

    def _use_picture(self, _: Act) -> None:
        state, site, draft = self._session.state, self._session.host.site, self._draft
        pictures, key = self._steps[draft.step - 1].pictures, self._picking

        def edit(document: Table) -> None:
            step = document["step"][draft.step - 1]
            if key == "link":
                step |= ({} if "link" in step else FREEDOMS["drag"][1]) | {
                    "link": start_link(document, state, site)
                }
            elif pictures is None:
                raise InputError(words("This step’s data could not be loaded."))
            elif link := reveal_link(document, pictures[0], state, site):
                step["reveal"] = link
            else:
                raise InputError(words("This is still the first picture. Change something first."))

        draft.change(edit)
        self._edit(draft)

    # Seeing it

    def _choose_preview(self, act: Act) -> None:
        self._preview.chosen[act.key] = act.value
        self._refresh()

    def _show_preview(self, changes: int) -> None:
        if changes == self._changes and self._draft.steps:
            page = self._session.state.page
            values = self._preview.values(self._draft, self._steps) | {
                "theme": page.theme,
                "lang": page.language,
            }
            url = f"{self._desk.outlet.page_url}#{pairs_text(values)}"
            self._page.show_preview(url, SIZES[self._preview.chosen["size"]])

    def _try(self, _: Act) -> None:
        handout = playable(self._draft, self._steps)
        self._giving.play(handout, {"lesson": PREVIEW, "step": str(self._draft.step)})
