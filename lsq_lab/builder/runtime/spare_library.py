"""A safety net: an import of what has not arrived yet, or was trimmed away, fetches it at once."""

import sys
from collections.abc import Sequence
from importlib import machinery


def _holds(bundle: str, module: str) -> bool:
    with open(f"{__file__.rpartition('/')[0]}/{bundle}-modules.txt", "rb") as names:
        return module.encode() in names.read().split()


class SpareLibrary:
    """The last finder on `sys.meta_path`, so it hears only of imports that are about to fail."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> machinery.ModuleSpec | None:
        bundle = next((each for each in ("rest", "spare") if _holds(each, name)), None)
        if bundle is None:
            return None
        from lab_host import installAtOnce

        installAtOnce(bundle, name)
        sys.path_importer_cache.clear()
        return machinery.PathFinder.find_spec(name, path)
