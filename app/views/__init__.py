"""One module per view, each with `scene(state, stage)`. A view is imported when first opened.

A view may also define `wake(state)`, which starts any motion that the State calls for,
`bundle(state)`, which names a download that it needs first, with `without_bundle(state)` for when
that fails, and `options(state, stage)`, a sheet.
"""

from functools import cache
from importlib import import_module
from types import ModuleType

TITLES = {
    "fit": "Fit",
    "sweep": "Sweep",
    "split": "r²",
    "predict": "Predict",
    "table": "By hand",
    "samples": "Samples",
}


@cache
def view_module(name: str) -> ModuleType:
    return import_module(f"app.views.{name}")
