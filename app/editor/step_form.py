"""The form for one step."""

from app.editor.documents import table_of, value_at
from app.editor.fields import Form
from app.editor.live_numbers import IN_A_CONDITION, IN_ARITHMETIC, IN_WORDS
from app.lessons.files.keys import Table
from app.lessons.files.questions import (
    CHOICE,
    GOAL,
    LETTERS,
    MOST_SLIPS,
    NUMBER,
    POLL,
    WRITTEN,
    kind_of,
)
from app.lessons.files.reading import PARTS, Step
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import grouped
from app.views.parts.lists import group
from app.views.parts.widgets import button, icon_button, row, select, small

_KINDS = {
    "": words("Nothing: it only shows"),
    CHOICE: words("A choice, with a right answer"),
    POLL: words("An opinion poll"),
    NUMBER: words("A typed number"),
    WRITTEN: words("A written answer"),
    GOAL: words("A goal, reached by dragging"),
}
_RIGHTNESS = {"wrong": words("Wrong"), "right": words("Right"), "when": words("Right when…")}
# name: (its label, and the keys that it sets)
FREEDOMS: dict[str, tuple[str, Table]] = {
    "look": (words("Only look"), {"fixed": True, "show": ["working", "side"]}),
    "drag": (words("Drag"), {"fixed": False, "show": ["working", "side"]}),
    "controls": (
        words("Drag, and use the controls"),
        {"fixed": False, "show": ["controls", "working", "side"]},
    ),
    "all": (words("Change anything, even the data"), {"fixed": False, "show": [*PARTS]}),
}
_LEADS = {
    "answer": words("The view’s own answer"),
    "line": words("The line’s equation"),
    "r": words("Correlation"),
    "none": words("Nothing"),
}


def _menu(label: str, act: Act, current: str, options: dict[str, str]) -> Markup:
    return select(label, act.key or act.name, act, current, options)


def _freedom(step: Step) -> str:
    if step.is_fixed:
        return "look"
    return "drag" if "controls" not in step.show else "all" if "data" in step.show else "controls"


def _picture(form: Form, step: Step, lesson: Form) -> Markup:
    if "link" not in form.table:
        add = button(words("Give it a picture"), Act("pick", "link"))
        return group(
            words("Picture"), small(words("This step is words alone.")), row(add, control="")
        )
    table = table_of(lesson.table, form.table)
    freedoms = {name: label for name, (label, _) in FREEDOMS.items()}
    return group(
        words("Picture"),
        row(
            button(words("Change the picture"), Act("pick", "link")),
            button(words("Words alone"), Act("unset", "link")),
            control="",
            kind="wraps",
        ),
        *map(form.remark, ("link", "picture", "show", "show_after", "lead")),
        _menu(words("Students can"), Act("freedom"), _freedom(step), freedoms),
        _menu(words("Above the picture"), Act("write", key="lead"), step.lead, _LEADS),
        lesson.text(words("Name of the data"), f"table.{table}.title") if table else NOTHING,
    )


def _part(field: str, label: str, can_go: bool, *fields: Markup) -> Markup:
    remove = icon_button(
        "remove", words("Remove: {part}", part=label), Act("drop", field), not can_go
    )
    return html(
        '<div class="part" role="group" aria-label="{label}">{fields}{remove}</div>',
        label=label,
        fields=join(fields),
        remove=remove,
    )


def _option(form: Form, number: int, is_poll: bool) -> Markup:
    field, label = (
        f"options.{number}",
        words("Option {letter}", letter=LETTERS[(number - 1) % len(LETTERS)]),
    )
    right = value_at(form.table, f"{field}.right", False)
    rightness = "when" if isinstance(right, str) else "right" if right else "wrong"
    fields = [form.text(label, f"{field}.text", live=IN_WORDS)]
    if not is_poll or right:
        fields.append(_menu(words("It is"), Act("rightness", key=field), rightness, _RIGHTNESS))
    if rightness == "when":
        fields.append(
            form.text(words("Condition"), f"{field}.right", live=IN_A_CONDITION, example="b > 0")
        )
    if not is_poll and rightness != "right":
        fields.append(
            form.text(words("Hint for whoever chooses it"), f"{field}.slip", live=IN_WORDS)
        )
    return _part(field, label, len(form.table["options"]) > 2, *fields)


def _options(form: Form, is_poll: bool) -> list[Markup]:
    count = len(form.table["options"])
    add = button(words("Add an option"), Act("append", "options"), disabled=count >= len(LETTERS))
    options = (_option(form, number, is_poll) for number in range(1, count + 1))
    return [*options, form.remark("options"), row(add, control="")]


def _number(form: Form) -> list[Markup]:
    count = len(form.table.get("slips", []))
    slips = (
        _part(
            f"slips.{number}",
            label := words("Slip {number}", number=grouped(number)),
            True,
            form.text(
                words("{slip}: the answer that it gives", slip=label),
                f"slips.{number}.answer",
                live=IN_ARITHMETIC,
            ),
            form.text(words("What to say"), f"slips.{number}.slip", live=IN_WORDS),
        )
        for number in range(1, count + 1)
    )
    add = button(words("Name a common slip"), Act("append", "slips"), disabled=count >= MOST_SLIPS)
    return [
        form.text(words("Right answer"), "answer", live=IN_ARITHMETIC, example="a + b * 12"),
        form.text(
            words("May be off by"), "within", example=words("0.05 or 2%. Empty: two decimals")
        ),
        *slips,
        form.remark("slips"),
        row(add, control=""),
    ]


def _question(form: Form) -> Markup:
    kind, fields = kind_of(form.table), []
    if kind in (CHOICE, POLL):
        fields = _options(form, kind == POLL)
    elif kind == NUMBER:
        fields = _number(form)
    elif kind == WRITTEN:
        fields = [form.text(words("Model answer"), "model", 3, IN_WORDS)]
    elif kind == GOAL:
        fields = [form.text(words("Goal"), "goal", live=IN_A_CONDITION, example="r < 0")]
    if kind in (CHOICE, NUMBER, GOAL):
        fields.append(form.text(words("Hint after a wrong try"), "hint", live=IN_WORDS))
    return group(words("Question"), _menu(words("It asks for"), Act("kind"), kind, _KINDS), *fields)


def _afterwards(form: Form) -> Markup:
    has_reveal = bool(form.table.get("reveal"))
    label = words("Change the second picture") if has_reveal else words("Set up a second picture")
    buttons = (
        button(label, Act("pick", "reveal")),
        button(words("No second picture"), Act("unset", "reveal")) if has_reveal else NOTHING,
    )
    return group(
        words("After the answer"),
        form.text(words("Explanation"), "explain", 2, IN_WORDS),
        row(*buttons, control="", kind="wraps") if "link" in form.table else NOTHING,
        form.remark("reveal"),
    )


def step_form(form: Form, step: Step, lesson: Form) -> Markup:
    example = words("What to see, do or answer. **Two stars** make bold.")
    return join(
        (
            form.text(words("Step title"), "title"),
            form.text(words("Words"), "text", 3, IN_WORDS, example),
            _question(form),
            _afterwards(form),
            _picture(form, step, lesson),
            group(
                words("For you"),
                form.text(words("Begins a section called"), "section"),
                form.text(
                    words("Presenter’s notes"),
                    "notes",
                    2,
                    example=words("Students never get these"),
                ),
            ),
        )
    )
