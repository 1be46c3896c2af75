"""The editor's dialogs and its strip, put together."""

from app.editor.checking import CheckedStep
from app.editor.documents import step_name
from app.editor.drafts import Draft
from app.editor.fields import Form
from app.editor.step_form import step_form
from app.lessons.play.marks import VERSIONS
from app.sharing.pieces import warning
from app.shell.site import Site
from app.state.act import Act
from app.text.catalogue import words, words_n
from app.text.markup import NOTHING, Markup, aria, html, join
from app.text.numbers import grouped
from app.text.users_text import printable
from app.views.parts.lists import switch_item
from app.views.parts.widgets import button, icon_button, row, select, small

ADD = words("Add as a step")
UNTITLED = words("Untitled lesson")
_IDLE = 'aria-disabled="true"'  # a disabled button would drop the keyboard's focus
_EDITOR = (
    '<div class="editor">{tools}<div class="sheets" data-scroll="sheets">'
    '<section class="outline" aria-label="{steps}" data-scroll="outline">{outline}</section>'
    '<section class="step-form" aria-label="{step}" data-scroll="form">{form}</section>'
    "{preview}</div></div>"
)
_STEP = (
    '<li><span class="section">{section}</span><button type="button" class="item step"'
    ' data-act="edit-step" data-value="{number}" aria-current="{is_current}"><span>{number}</span>'
    ' <b>{name}</b> <i class="{kind}">{flag}</i></button></li>'
)


def _tools(draft: Draft) -> Markup:
    is_empty = not draft.steps
    return row(
        icon_button("undo", words("Undo"), Act("undo"), not draft.can_undo),
        icon_button("redo", words("Redo"), Act("redo"), not draft.can_redo),
        button(words("My lessons"), Act("dialog", "drafts")),
        button(words("Preview"), Act("dialog", "preview"), "narrow-only", is_empty),
        button(words("Try it"), Act("try-lesson"), disabled=is_empty),
        button(words("Give it out"), Act("give-out"), "primary", is_empty),
        control="",
        kind="wraps",
    )


def _listed(draft: Draft, number: int, checked: CheckedStep) -> Markup:
    step, mistakes = draft.steps[number - 1], len(checked.mistakes)
    flag = words_n("{count} problem", "{count} problems", mistakes) if mistakes else ""
    return html(
        _STEP,
        section=printable(step.get("section", "")),
        number=str(number),
        is_current=aria(number == draft.step),
        name=printable(step_name(step)),
        kind="mistake" if mistakes else "advice",
        flag=flag or (words("Look again") if checked.advice else ""),
    )


def _outline(
    draft: Draft, steps: list[CheckedStep], lesson: Form, languages: dict[str, str]
) -> Markup:
    written_in = printable(draft.document.get("language", "en"))
    has_own = bool(draft.document.get("own_numbers"))
    unsafe = words(
        "This browser is not saving. Use Give it out to save a file before you close the tab."
    )
    listed = (_listed(draft, number, checked) for number, checked in enumerate(steps, 1))
    return join(
        (
            NOTHING if draft.is_safe else warning(unsafe),
            lesson.text(words("Lesson title"), "title"),
            *map(lesson.remark, ("notation", "show")),
            join(listed, '<ol class="steps">', "</ol>"),
            row(
                button(words("+ Picture"), Act("pick", "new"), "" if steps else "primary"),
                button(words("+ Words alone"), Act("add-words")),
                control="",
                kind="wraps",
            ),
            switch_item(
                words("Each student has their own numbers"),
                words("One of {versions} versions", versions=grouped(VERSIONS)),
                Act("own-numbers"),
                has_own,
            ),
            select(
                words("Written in"),
                "written-in",
                Act("write-above", key="language"),
                written_in,
                {written_in: written_in} | languages,
            ),
        )
    )


def _step_tools(draft: Draft) -> Markup:
    number, count = draft.step, len(draft.steps)
    return row(
        html(
            '<h3 id="step-tools">{place}</h3>',
            place=words("Step {step} of {steps}", step=grouped(number), steps=grouped(count)),
        ),
        icon_button(
            "up", words("Move up"), Act("move-step", "-1", "up"), attributes=_IDLE * (number == 1)
        ),
        icon_button(
            "down",
            words("Move down"),
            Act("move-step", "1", "down"),
            attributes=_IDLE * (number == count),
        ),
        icon_button("copy", words("Copy this step"), Act("copy-step")),
        icon_button("remove", words("Delete this step"), Act("delete-step")),
        control="",
        kind="step-tools",
    )


def editor(
    draft: Draft, steps: list[CheckedStep], lesson: Form, preview: Markup, site: Site
) -> Markup:
    how = words(
        "A lesson is a row of steps. Press + Picture, set up any picture on the page, and add it as"
        " a step. Then write its words and its question here. Your draft is saved as you type."
    )
    form = small(how)
    if steps:
        checked = steps[draft.step - 1]
        fields = Form(draft.current, checked.mistakes, checked.advice)
        form = join((_step_tools(draft), step_form(fields, checked.step, lesson)))
    return html(
        _EDITOR,
        tools=_tools(draft),
        steps=words("Steps"),
        outline=_outline(
            draft, steps, lesson, {each["code"]: each["name"] for each in site["languages"]}
        ),
        step=words("This step"),
        form=form,
        preview=preview if steps else NOTHING,
    )


def strip(draft: Draft, picking: str) -> Markup:
    """`picking` is the key of the step whose picture is being set up, if any."""
    step, back = grouped(draft.step), button(words("Edit"), Act("editor"))
    if picking in ("link", "reveal"):
        said = (
            words("Set up the picture for step {step}.", step=step)
            if picking == "link"
            else words("Set up what step {step} shows after the answer.", step=step)
        )
        buttons = [
            button(words("Use this picture"), Act("use-picture"), "primary"),
            button(words("Cancel"), Act("editor")),
        ]
    else:
        title = printable(draft.document["title"]).strip() or UNTITLED
        count = words_n("{count} step", "{count} steps", len(draft.steps))
        said = words("Set up any picture.") if picking else f"{title} · {count}"
        close = icon_button("close", words("Put the lesson away"), Act("close-editor"))
        buttons = [button(ADD, Act("editor", key="add"), "primary"), back, close]
    return html('<div class="strip"><p>{said}</p>{buttons}</div>', said=said, buttons=join(buttons))
