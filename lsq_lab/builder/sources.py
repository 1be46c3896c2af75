"""Every file that Python might import in the browser, by its path under sys.path."""

import io
import json
import re
import sys
import tempfile
import zipfile
from pathlib import Path

from lsq_lab.builder.workshop import BUILDER, NODE_MODULES, ROOT, cached, report, run

Files = dict[str, bytes]
OWN_PACKAGES = ("app", "regression_core")
_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
_FOR_DEVELOPERS = re.compile(
    r"\.dist-info/|/(tests|f2py|testing|_examples|_pyinstaller)/|_tests\.|/conftest\.py"
)


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def own_sources() -> Files:
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for package in OWN_PACKAGES
        for path in sorted((ROOT / package).rglob("*"))
        if path.is_file() and path.suffix not in (".pyc", ".md") and not path.name.startswith(".")
    }


def standard_library() -> Files:
    """Return Python's standard library, with Pyodide's own packages."""
    return unzipped((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes())


def runtime_sources() -> Files:
    """Return PyScript's package, and our modules that tune the interpreter."""
    folder = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
    pyscript = {f"pyscript/{path.name}": path.read_bytes() for path in folder.glob("*.py")}
    return pyscript | {path.name: path.read_bytes() for path in (BUILDER / "runtime").glob("*.py")}


def wheels() -> list[Files]:
    lines = (BUILDER / "wheels.txt").read_text().splitlines()
    return [unzipped(_wheel(line)) for line in lines if line and not line.startswith("#")]


def importable(wheel: Files) -> Files:
    return {
        path: content
        for path, content in wheel.items()
        if path.endswith((".py", ".so", ".json")) and not _FOR_DEVELOPERS.search(path)
    }


def pyodide_lock() -> str:
    """Return Pyodide's lock file without its packages, none of which we load through it."""
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}})


def _wheel(requirement: str) -> bytes:
    def download() -> bytes:
        report(f"Downloading {requirement.split()[0]} for the browser")
        with tempfile.TemporaryDirectory() as name:
            wanted = Path(name, "requirements.txt")
            wanted.write_text(requirement)
            options = ("--no-deps", "--only-binary=:all:", *_PLATFORM, "--dest", name)
            run(sys.executable, "-m", "pip", "download", *options, "-r", wanted)
            return next(Path(name).glob("*.whl")).read_bytes()

    return cached("wheel", [requirement.encode()], download)
