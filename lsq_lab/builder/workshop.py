"""The checkout's folders, its outside tools, and a cache that several builds can share."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from lsq_lab.errors import LabError
from lsq_lab.files import digest

BUILDER = Path(__file__).resolve().parent
ROOT = BUILDER.parents[1]
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
_KEEP_SECONDS = 24 * 3600


def cached(kind: str, inputs: list[bytes], make: Callable[[], bytes]) -> bytes:
    """Return what `make` returns, calling it only if these inputs are new."""
    path = CACHE / f"{kind}-{digest(*inputs)}"
    CACHE.mkdir(exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not path.exists():
            partial = path.with_name(f"{path.name}.partial")
            partial.write_bytes(make())
            partial.replace(path)
        os.utime(path)
        return path.read_bytes()


def forget_unused() -> None:
    for lock in CACHE.glob("*.lock"):
        entry = lock.with_suffix("")
        if entry.is_file() and entry.stat().st_mtime < time.time() - _KEEP_SECONDS:
            entry.unlink(missing_ok=True)
            lock.unlink(missing_ok=True)


def run(program: str, *arguments: str | Path) -> bytes:
    found = shutil.which(program)
    if found is None:
        raise LabError(f"Building from source needs Node.js 20 or newer; {program} was not found.")
    result = subprocess.run([found, *arguments], cwd=ROOT, capture_output=True, check=False)
    if result.returncode:
        raise LabError(f"{program} failed:\n{result.stderr.decode(errors='replace')[-4000:]}")
    return result.stdout


def converted_in_pyodide(module: str, content: bytes) -> bytes:
    """Return what a module of `compiler` makes of `content`, in the browser's own Python."""

    def convert() -> bytes:
        with tempfile.TemporaryDirectory() as name:
            file = Path(name, "content")
            file.write_bytes(content)
            run("node", BUILDER / "compiler/run.mjs", module, file)
            return file.read_bytes()

    compiler = [path.read_bytes() for path in sorted(BUILDER.glob("compiler/*.*"))]
    return cached(module, [content, npm_lock(), *compiler], convert)


def npm_lock() -> bytes:
    return (ROOT / "package-lock.json").read_bytes()


def install_node_packages(*, with_checkers: bool = False) -> None:
    """The checkers are large, and a teacher who only builds the site has no use for them."""
    stamp = NODE_MODULES / ".installed"
    everything = npm_lock() + b"with checkers"
    wanted = everything if with_checkers else npm_lock()
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "npm.lock"):
        if not stamp.exists() or stamp.read_bytes() not in (wanted, everything):
            report("Installing JavaScript packages with npm")
            choice = "--include=dev" if with_checkers else "--omit=dev"
            run("npm", "ci", choice, "--ignore-scripts", "--no-audit", "--no-fund")
            stamp.write_bytes(wanted)


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
