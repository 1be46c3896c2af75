"""Decide which modules travel together. Imports are followed, so no list can go stale."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lsq_lab.builder.modules import Module
from lsq_lab.builder.sources import OWN_PACKAGES


@dataclass(frozen=True)
class Bundle:
    packages: tuple[str, ...]  # kept out of every other bundle
    also: tuple[str, ...] = ()  # imported by name or from C, where no import statement shows it
    is_extra: bool = False  # large, so not saved for offline use until it is wanted


_CODECS = "cp437 cp1252 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"

ON_DEMAND = {
    "reader": Bundle(("app.reader",), tuple(f"encodings.{name}" for name in _CODECS.split())),
    "zip": Bundle(("zipfile",), ("encodings.cp437",)),
    "workbooks": Bundle(("python_calamine",), ("datetime",), True),
    "numpy": Bundle(("app.sampling", "numpy"), ("numpy.*", "secrets", "threading"), True),
    "further": Bundle(
        (
            *(f"app.views.{view}" for view in ("test", "check", "groups", "logs")),
            *("regression_core.influence", "regression_core.groups"),
        )
    ),
    "lessons": Bundle(("app.lessons",), ("tomllib",)),
    "sharing": Bundle(("app.sharing",), ("csv",)),
    "homework": Bundle(("app.homework",)),
    "marking": Bundle(("app.marking",)),
    "editor": Bundle(("app.editor", "app.browser.editor_page"), ("encodings.utf_16_le",)),
    "help": Bundle(("app.help",)),
    "classroom": Bundle(("app.classroom", "app.browser.class_socket")),
    "qr": Bundle(("segno",)),
    "tracebacks": Bundle(("traceback",)),  # the boot script loads this once the app is running
}

# What CPython and Pyodide import from C and JavaScript while they start.
_INTERPRETER = (
    *("encodings.utf_8", "encodings.aliases", "sitecustomize", "importlib", "warnings"),
    *("_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper"),
    *("pyodide.code", "pyodide.ffi"),
)
# PyScript, and what starts the app and reads its settings.
_PAGE = ("pyscript", "first_screen", "annotationlib", "encodings.ascii", "encodings.latin_1")
_LATER = ("heapq",)  # for `Counter.most_common`


# With whatever these import as they load, the first screen can be shown and dragged.
_FIRST_SCREEN = ("app.browser.language", "app.browser.main", "app.views.fit.view")


def plan_bundles(modules: dict[str, Module]) -> dict[str, set[str]]:
    """Return the modules of `interpreter`, of `app`, of the `rest` and of each on-demand bundle."""
    plan = {"interpreter": _reach(modules, _INTERPRETER, None)}
    own = [f"{package}.*" for package in OWN_PACKAGES]
    first = _reach(modules, (*_PAGE, *_FIRST_SCREEN), None, follows_later_imports=False)
    plan["app"] = first - plan["interpreter"]
    plan["rest"] = _reach(modules, (*own, *_LATER), None) - first - plan["interpreter"]
    at_start = plan["interpreter"] | plan["app"] | plan["rest"]
    for name, bundle in ON_DEMAND.items():
        roots = [f"{package}.*" if is_own(package) else package for package in bundle.packages]
        plan[name] = _reach(modules, (*roots, *bundle.also), name) - at_start
    return plan


def is_own(module: str) -> bool:
    return module.partition(".")[0] in OWN_PACKAGES


def bundle_of(module: str) -> str | None:
    if re.fullmatch(r"app\.views\.\w+(\.settings)?", module):  # links need these from the start
        return None
    for name, bundle in ON_DEMAND.items():
        if any(f"{module}.".startswith(f"{package}.") for package in bundle.packages):
            return name
    return None


def _reach(
    modules: dict[str, Module],
    roots: Iterable[str],
    bundle: str | None,
    follows_later_imports: bool = True,
) -> set[str]:
    """Return the modules that `roots` lead to. `a.*` stands for a whole package."""
    waiting = [name for root in roots for name in _expand(modules, root)]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in found or name not in modules or bundle_of(name) not in (None, bundle):
            continue
        found.add(name)
        waiting += (name.rpartition(".")[0], *modules[name].imports)
        if is_own(name) and follows_later_imports:
            waiting += modules[name].later_imports
    return found


def _expand(modules: dict[str, Module], root: str) -> list[str]:
    if not root.endswith(".*"):
        return [root]
    return [name for name in modules if f"{name}.".startswith(root[:-1])]
