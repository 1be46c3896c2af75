"""Changes to a lesson's tables. A field is named by its path, such as "options.2.text"."""

import json
from typing import Any

from app.lessons.files.keys import STEP_KEYS, Table
from app.lessons.files.questions import CHOICE, GOAL, KEYS_OF, NUMBER, POLL, WRITTEN, kind_of
from app.text.catalogue import words

_SPARE = "spare"  # what a step's other kinds held, so that changing back loses nothing
ACCEPTED = "accepted"  # by field, the advice that its author has waved away
_MAKES_A_KIND = ("answer", "model", "goal", "link", "text")  # these count even when empty
_BLANK: dict[str, Table] = {
    "": {},
    CHOICE: {"options": [{"text": "", "right": True}, {"text": ""}]},
    POLL: {"poll": True, "options": [{"text": ""}, {"text": ""}]},
    NUMBER: {"answer": ""},
    WRITTEN: {"model": ""},
    GOAL: {"goal": ""},
}


def _holder(table: Table, field: str) -> tuple[Table, str]:
    *within, key = field.split(".")
    return (table[within[0]][int(within[1]) - 1] if within else table), key


def value_at(table: Table, field: str, otherwise: Any = "") -> Any:
    holder, key = _holder(table, field)
    return holder.get(key, otherwise)


def put(table: Table, field: str, value: object) -> None:
    holder, key = _holder(table, field)
    holder[key] = value


def set_kind(step: Table, kind: str) -> None:
    earlier, spare = kind_of(step), step.setdefault(_SPARE, {})
    spare[earlier] = {key: step.pop(key) for key in KEYS_OF.get(earlier, ()) if key in step}
    step |= spare.pop(kind, None) or json.loads(json.dumps(_BLANK[kind]))
    options = spare[earlier].get("options")
    if options and "options" in step and not any(each.get("text") for each in step["options"]):
        step["options"] = [{"text": each.get("text", "")} for each in options]
    if kind in (CHOICE, GOAL) and "link" in step:
        step["fixed"] = kind == CHOICE  # a drag could make a plain "Yes" wrong


def as_draft(document: Table, notes: dict[str, str]) -> Table:
    """A well-shaped file, with every option as a table and each step's notes in place."""
    steps = []
    for number, step in enumerate(document.get("step", []), 1):
        step = step | ({"notes": notes[str(number)]} if str(number) in notes else {})
        options = [
            {"text": each} if isinstance(each, str) else each for each in step.get("options", [])
        ]
        steps.append(step | ({"options": options} if options or step.get("poll") else {}))
    return {"title": ""} | document | {"step": steps}


def _tidy(table: Table) -> Table:
    return {
        key: [_tidy(each) if isinstance(each, dict) else each for each in value]
        if isinstance(value, list)
        else value
        for key, value in table.items()
        if key in _MAKES_A_KIND or not (value == "" or value is False)
    }


def finished_step(step: Table) -> Table:
    return _tidy({key: step[key] for key in STEP_KEYS if key in step})


def finished(document: Table) -> Table:
    """As its file has it: with no empty fields, and no table that has gone out of use."""
    steps = [finished_step(step) for step in document["step"]]
    links = "&".join(f"{step.get('link', '')}&{step.get('reveal', '')}&" for step in steps)
    tables = [each for each in document.get("table", []) if f"data={each.get('id')}&" in links]
    above = _tidy({key: document[key] for key in document if key not in ("step", "table")})
    return above | {"step": steps} | ({"table": tables} if tables else {})


def table_of(document: Table, step: Table) -> int:
    """The number of the lesson's own table that a step plots, or 0."""
    link, tables = f"{step.get('link', '')}&", enumerate(document.get("table", []), 1)
    return next((number for number, each in tables if f"data={each.get('id')}&" in link), 0)


def step_name(step: Table) -> str:
    return str(step.get("title") or step.get("text", "")[:60]).strip() or words("No words yet")
