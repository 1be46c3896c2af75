"""What the editor's controls do to a draft."""

from collections.abc import Callable

from app.editor.documents import put, set_kind
from app.editor.drafts import Draft
from app.editor.step_form import FREEDOMS
from app.lessons.files.keys import Table
from app.lessons.files.travelling import LIMITS
from app.state.act import Act
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped
from app.text.users_text import typed_lines

_RIGHT = {"wrong": False, "right": True, "when": "b > 0"}
_NEW_PART = {"options": {"text": ""}, "slips": {"answer": "", "slip": ""}}


def change_step(draft: Draft, edit: Callable[[Table], object], field: str = "") -> None:
    def on_the_step(document: Table) -> None:
        edit(document["step"][draft.step - 1])

    draft.change(on_the_step, field=field)


def add_step(draft: Draft, make: Callable[[Table], Table]) -> None:
    """After the step in hand."""
    if len(draft.steps) >= LIMITS.steps:
        raise InputError(
            words("A lesson may have at most {most} steps.", most=grouped(LIMITS.steps))
        )
    draft.change(
        lambda document: document["step"].insert(draft.step, make(document)), draft.step + 1
    )


def _typed(act: Act) -> str:
    return typed_lines(act.value.encode(errors="replace").decode())


def _write(draft: Draft, act: Act) -> None:
    change_step(draft, lambda step: put(step, act.key, _typed(act)), act.key)


def _write_above(draft: Draft, act: Act) -> None:
    draft.change(lambda document: put(document, act.key, _typed(act)), field=f"lesson.{act.key}")


def _move(draft: Draft, act: Act) -> None:
    place, goal = draft.step - 1, draft.step - 1 + int(act.value)
    if 0 <= goal < len(draft.steps):
        draft.change(lambda each: each["step"].insert(goal, each["step"].pop(place)), goal + 1)
        draft.step = goal + 1  # even if the two were alike


def _copy(draft: Draft, _: Act) -> None:
    step = draft.current
    add_step(draft, lambda _: {key: step[key] for key in step if key != "section"})


def _drop(draft: Draft, act: Act) -> None:
    key, number = act.value.split(".")
    change_step(draft, lambda step: step[key].pop(int(number) - 1))


def _unset(draft: Draft, act: Act) -> None:
    keys = ("link", "reveal", "picture") if act.value == "link" else (act.value,)
    change_step(draft, lambda step: [step.pop(key, None) for key in keys])


def _edit_step(draft: Draft, act: Act) -> None:
    draft.step = int(act.value)


EDITS: dict[str, Callable[[Draft, Act], None]] = {
    "write": _write,
    "write-above": _write_above,
    "edit-step": _edit_step,
    "move-step": _move,
    "copy-step": _copy,
    "delete-step": lambda draft, _: draft.change(lambda each: each["step"].pop(draft.step - 1)),
    "add-words": lambda draft, _: add_step(draft, lambda _: {"text": ""}),
    "own-numbers": lambda draft, _: draft.change(
        lambda document: put(document, "own_numbers", not document.get("own_numbers"))
    ),
    "kind": lambda draft, act: change_step(draft, lambda step: set_kind(step, act.value)),
    "freedom": lambda draft, act: change_step(
        draft, lambda step: step.update(FREEDOMS[act.value][1])
    ),
    "rightness": lambda draft, act: change_step(
        draft, lambda step: put(step, f"{act.key}.right", _RIGHT[act.value])
    ),
    "append": lambda draft, act: change_step(
        draft, lambda step: step.setdefault(act.value, []).append(dict(_NEW_PART[act.value]))
    ),
    "drop": _drop,
    "unset": _unset,
    "undo": lambda draft, _: draft.undo(),
    "redo": lambda draft, _: draft.redo(),
}
