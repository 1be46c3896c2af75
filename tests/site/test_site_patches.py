"""A patch to the JavaScript of Pyodide or PyScript that no longer applies stops the build."""

import subprocess

import pytest

from lsq_lab.builder.workshop import BUILDER, NODE_MODULES, install_node_packages


def run_with_patches(code, folder):
    """Run `code` as if `folder` were the checkout, and return what it complains of."""
    install_node_packages()
    script = f"import * as patches from '{(BUILDER / 'patches.mjs').as_uri()}'; {code}"
    command = ["node", "--input-type=module", "--eval", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyodide/pyodide.mjs", "instantiateStreaming"),
        ("pyodide/pyodide.asm.mjs", "loadDynlib"),
        ("@pyscript/core/src/stdlib.js", "optional"),
    ],
)
def test_changed_source_is_refused(tmp_path, name, text):
    code = f"patches.patched('{name}')"
    assert run_with_patches(code, NODE_MODULES.parent) == ""
    copy = tmp_path / "node_modules" / name
    copy.parent.mkdir(parents=True)
    copy.write_bytes((NODE_MODULES / name).read_bytes().replace(text.encode(), b"renamed"))
    assert f"{name} no longer holds" in run_with_patches(code, tmp_path)


def test_patch_of_a_file_that_is_not_bundled_is_refused(tmp_path):
    assert "no longer uses" in run_with_patches("patches.requireAllApplied()", tmp_path)
