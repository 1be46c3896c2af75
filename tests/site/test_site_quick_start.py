"""The build's short cuts give what Python's usual ways would, and the wasm loses nothing in use."""

import ast
import copy
import json
import marshal
import sys
import typing

import pytest

from lsq_lab.builder import workshop
from lsq_lab.builder.compiler.imports import find_imports
from lsq_lab.builder.compiler.named_tuples import write_out_named_tuples
from lsq_lab.builder.compiler.slimming import drop_types
from lsq_lab.builder.modules import Module, module_name
from lsq_lab.builder.packs import in_one_file
from lsq_lab.builder.runtime import first_screen, quick_records

RECORD = """
size: int = 3
class Plot(NamedTuple):
    "A record."
    name: str
    count: Annotated[int, "setting"] = size + 1
    marks: tuple[int, ...] = ()

    @property
    def twice(self):
        return 2 * self.count

def matched(plot):
    match plot:
        case Plot(name, 4):
            return name
"""


def outcome(expression, names):
    try:
        return repr(eval(expression, names))
    except (AttributeError, KeyError, TypeError, ValueError):
        return "refused"


@pytest.mark.parametrize(
    "expression",
    [
        "Plot('a'), Plot('a', marks=(1,)), Plot(count=2, name='b').twice, [*Plot('a')]",
        "Plot('a')._replace(marks=(2,), name='b'), Plot('a')._replace(), Plot('a')._asdict()",
        "Plot('a') == ('a', 4, ()), hash(Plot('a')) == hash(('a', 4, ())), Plot._fields",
        "matched(Plot('a')), matched(Plot('a', 5)), deepcopy(Plot('a', 1))",
        "Plot.__annotations__['count'].__metadata__",
        "Plot()",
        "Plot('a', other=1)",
        "Plot('a')._replace(other=1)",
        "setattr(Plot('a'), 'name', 'b')",
        "setattr(Plot('a'), 'other', 'b')",
    ],
)
def test_a_written_out_record_behaves_as_a_named_tuple(expression, monkeypatch):
    monkeypatch.setitem(sys.modules, "quick_records", quick_records)
    usual, quick = (vars(typing) | {"deepcopy": copy.deepcopy} for _ in range(2))
    exec(RECORD, usual)
    tree = ast.parse(RECORD)
    write_out_named_tuples(tree)
    drop_types(tree)
    exec(compile(ast.fix_missing_locations(tree), "", "exec"), quick)
    assert issubclass(quick["Plot"], quick_records.Record)
    assert outcome(expression, quick) == outcome(expression, usual)


def test_a_module_runs_once_after_its_package_and_its_imports(monkeypatch):
    sources = {
        "shop/__init__.py": "from shop.till import opened\nopened.append('shop')",
        "shop/till.py": "opened = ['till']",
        "shop/door.py": "from . import opened, sign\nopened.append('door ' + sign.text)",
        "shop/sign.py": "import shop\nshop.opened.append('sign')\ntext = 'open'",
    }
    modules = {
        module_name(path): Module(
            f"{path}c",
            bytes(16) + marshal.dumps(compile(source, path, "exec")),
            *find_imports(ast.parse(source), path),
        )
        for path, source in sources.items()
    }
    for name in modules:
        monkeypatch.setitem(sys.modules, name, None)  # so that it is taken out afterwards
    waiting = marshal.loads(in_one_file(modules))
    first_screen.load("shop.door", waiting)
    assert sys.modules["shop"].opened == ["till", "shop", "sign", "door open"] and not waiting


_IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const [indexURL, code] = process.argv.slice(1);
console.log((await loadPyodide({ indexURL })).runPython(code));
"""
_ROUND_TRIPS = """
import json
def survives(codec):
    try:
        return "日本".encode(codec).decode(codec) == "日本"
    except UnicodeError:
        return "refused"
json.dumps({codec: survives(codec) for codec in ("utf_8", "utf_16", "gbk", "cp932", "big5")})
"""


def test_the_emptied_code_pages_refuse_and_unicode_is_whole(tmp_path):
    workshop.install_node_packages()
    for path in (workshop.NODE_MODULES / "pyodide").glob("py*"):
        content = path.read_bytes()
        if path.suffix == ".wasm":
            content = workshop.converted_in_pyodide("codec_tables", content)
        (tmp_path / path.name).write_bytes(content)
    said = workshop.run("node", "--input-type=module", "-e", _IN_PYODIDE, tmp_path, _ROUND_TRIPS)
    refused = dict.fromkeys(("gbk", "cp932", "big5"), "refused")
    assert json.loads(said) == {"utf_8": True, "utf_16": True, **refused}
