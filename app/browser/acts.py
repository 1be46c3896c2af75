"""The Act that a control carries."""

from typing import Any

from app.state.act import Act


def attribute(element: Any, name: str) -> str:
    return str(element.getAttribute(name) or "")


def act_of(control: Any, value: str) -> Act:
    name, key, row = (attribute(control, f"data-{part}") for part in ("act", "key", "row"))
    return Act(name, value, key, int(row or 0))
