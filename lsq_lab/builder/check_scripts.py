"""Lint and type-check the JavaScript, for `./run check`."""

import subprocess
import sys

from lsq_lab.builder.workshop import NODE_MODULES, ROOT, install_node_packages


def main() -> None:
    install_node_packages(with_checkers=True)
    biome, tsc = NODE_MODULES / "@biomejs/biome/bin/biome", NODE_MODULES / "typescript/bin/tsc"
    commands = [[str(biome), "check", "--error-on-warnings"]]
    commands += [[str(tsc), "--project", path.name] for path in sorted(ROOT.glob("tsconfig*.json"))]
    sys.exit(max(subprocess.call(["node", *command], cwd=ROOT) != 0 for command in commands))


if __name__ == "__main__":
    main()
