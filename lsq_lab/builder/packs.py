"""Write each bundle as packs, the files that static/boot/packs.js unpacks.

A pack is a 4-byte length, a JSON list of [path, size] of that length, and the files end to end.
It is not compressed, because the host's gzip or brotli does better over the whole. It is named
.wasm because any host that compresses the interpreter then compresses the pack too.
"""

import json
import marshal
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from lsq_lab.builder import sources
from lsq_lab.builder.bundles import bundle_of, is_own, plan_bundles
from lsq_lab.builder.modules import Module, compile_modules, module_name
from lsq_lab.builder.sources import Files

_PYC_HEADER_BYTES = 16
_REPEATABLE_MARSHAL = 2  # later versions write the same data differently from run to run


def python_packs(wheels: list[Files]) -> dict[str, dict[str, bytes]]:
    """Return each bundle's packs by name. Our code is apart, so a release changes little."""
    own = sources.own_sources()
    others = {path: data for wheel in wheels for path, data in sources.importable(wheel).items()}
    groups = (sources.standard_library(), others, sources.runtime_sources(), own)
    with ThreadPoolExecutor() as pool:  # each group is cached by itself
        standard, *rest = pool.map(compile_modules, groups)
    modules = {name: module for group in (standard, *rest) for name, module in group.items()}
    resources = _resources(own | others)

    spare = standard | {name: modules[name] for name in modules if name.startswith("pyscript.")}
    packs = {"spare": {"spare-library": pack(_files(spare.values()))}}
    plan = plan_bundles(modules)
    for bundle, names in plan.items():
        together = set(filter(is_own, names)) if bundle == "app" else set()
        files = _files(modules[name] for name in names - together)
        if together:
            files["app/first-screen.bin"] = in_one_file({name: modules[name] for name in together})
        files |= {path: data for path, data in resources.items() if _belongs(path, bundle, names)}
        if bundle == "interpreter":
            files["spare-modules.txt"] = " ".join(sorted(spare)).encode()
            files["rest-modules.txt"] = " ".join(sorted(plan["rest"])).encode()
        ours = {path: data for path, data in files.items() if is_own(module_name(path))}
        theirs = {path: data for path, data in files.items() if path not in ours}
        parts = {f"{bundle}-library": theirs, f"{bundle}-code": ours}
        packs[bundle] = {name: pack(part) for name, part in parts.items() if part}
    return packs


def pack(files: Files) -> bytes:
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths], separators=(",", ":")).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *(files[path] for path in paths)])


def in_one_file(modules: dict[str, Module]) -> bytes:
    """As runtime/first_screen.py reads them."""
    entries = {
        name: (
            module.path.endswith("/__init__.pyc"),
            tuple(each for each in module.imports if each in modules),
            module.content[_PYC_HEADER_BYTES:],
        )
        for name, module in sorted(modules.items())
    }
    return marshal.dumps(entries, _REPEATABLE_MARSHAL)


def _files(modules: Iterable[Module]) -> Files:
    return {module.path: module.content for module in modules if module.content}


def _resources(files: Files) -> Files:
    return {path: data for path, data in files.items() if not path.endswith((".py", ".so"))}


def _belongs(resource: str, bundle: str, modules: set[str]) -> bool:
    name = module_name(resource)
    if is_own(name):
        return (bundle_of(name) or "app") == bundle
    return name.partition(".")[0] in modules
