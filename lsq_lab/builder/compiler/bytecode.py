"""Turn a zip of sources into a zip of .pyc files and a table of their imports."""

import ast
import json
import marshal
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

from .deferral import parse_with_deferrals
from .imports import find_imports
from .named_tuples import write_out_named_tuples
from .slimming import drop_line_numbers, drop_types, slim

_HEADER = MAGIC_NUMBER + bytes(12)  # there is no source beside it to compare dates with
_WITHOUT_DOCSTRINGS = 2
_OWN = ("app/", "regression_core/")


def convert(source_path: str, target_path: str) -> None:
    imports = {}
    with ZipFile(source_path) as sources, ZipFile(target_path, "w") as target:
        for path in sources.namelist():
            tree = parse_with_deferrals(sources.read(path), path)
            slim(tree)
            if path.startswith(_OWN):
                write_out_named_tuples(tree)
                drop_types(tree)
            else:
                drop_line_numbers(tree)
            ast.fix_missing_locations(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=_WITHOUT_DOCSTRINGS)
            name = path.removesuffix(".py").replace("/", ".")
            is_built_in = name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name)
            bytecode = b"" if is_built_in else _HEADER + marshal.dumps(code)
            target.writestr(ZipInfo(path + "c"), bytecode)
            imports[path + "c"] = find_imports(tree, path)
        target.writestr(ZipInfo("imports.json"), json.dumps(imports))
