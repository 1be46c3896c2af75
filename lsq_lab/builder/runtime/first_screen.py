"""Import our first screen's modules from the one file that lsq_lab/builder/packs.py put them in.

The build knows what each imports, so there is nothing to search for. Python's usual machinery
takes longer over a small module than running it does.
"""

import marshal
import sys
from types import ModuleType

_LIBRARY = __file__.rpartition("/")[0]
Waiting = dict[str, tuple[bool, tuple[str, ...], bytes]]


def start() -> None:
    with open(f"{_LIBRARY}/app/first-screen.bin", "rb") as file:
        waiting: Waiting = marshal.loads(file.read())
    load("app.browser.language", waiting)
    sys.modules["app.browser.language"].use_language()  # before any constant is translated
    for name in [*waiting]:
        load(name, waiting)
    sys.modules["app.browser.main"].start()


def load(name: str, waiting: Waiting) -> None:
    parent, _, child = name.rpartition(".")
    if parent in waiting:
        load(parent, waiting)
    if name not in waiting:
        return
    is_package, imports, bytecode = waiting.pop(name)
    module = sys.modules[name] = ModuleType(name)
    module.__package__ = name if is_package else parent
    if is_package:
        module.__path__ = [f"{_LIBRARY}/{name.replace('.', '/')}"]
    for each in imports:
        load(each, waiting)
    exec(marshal.loads(bytecode), vars(module))
    if parent:
        setattr(sys.modules[parent], child, module)
