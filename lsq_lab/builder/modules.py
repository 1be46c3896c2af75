"""Compile sources with the browser's own Python, and learn what each module imports."""

import json
from dataclasses import dataclass

from lsq_lab.builder.sources import Files, unzipped, zipped
from lsq_lab.builder.workshop import converted_in_pyodide


@dataclass(frozen=True)
class Module:
    path: str
    content: bytes  # empty if the interpreter has the module built in
    imports: tuple[str, ...] = ()  # as soon as the module runs
    later_imports: tuple[str, ...] = ()  # inside its functions


def module_name(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def compile_modules(files: Files) -> dict[str, Module]:
    sources = zipped({path: content for path, content in files.items() if path.endswith(".py")})
    compiled = unzipped(converted_in_pyodide("bytecode", sources))
    imports = json.loads(compiled.pop("imports.json"))
    modules = [Module(path, code, *map(tuple, imports[path])) for path, code in compiled.items()]
    modules += [Module(path, content) for path, content in files.items() if path.endswith(".so")]
    return {module_name(module.path): module for module in modules}
