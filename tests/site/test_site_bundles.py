"""Which modules travel in which bundle, and what the compiler changes on the way."""

import ast

import pytest

from lsq_lab.builder.bundles import plan_bundles
from lsq_lab.builder.compiler.deferral import defer_import, parse_with_deferrals
from lsq_lab.builder.compiler.imports import find_imports
from lsq_lab.builder.compiler.slimming import slim
from lsq_lab.builder.modules import Module, module_name


def plan(sources):
    return plan_bundles(
        {
            module_name(path): Module(path, b"", *find_imports(ast.parse(source), path))
            for path, source in sources.items()
        }
    )


def test_imports_are_followed_up_to_the_edge_of_a_bundle():
    bundles = plan(
        {
            "app/__init__.py": "",
            "app/browser/__init__.py": "",
            "app/browser/main.py": "import app.views",
            "app/views.py": "def f():\n import json\n from .reader import text",
            "app/reader/__init__.py": "",
            "app/reader/text.py": "import csv, json\nif TYPE_CHECKING:\n import decimal",
            "json/__init__.py": "from . import decoder\ndef main():\n import argparse",
            "json/decoder.py": "try:\n import _json\nexcept ImportError:\n import decimal",
            **dict.fromkeys(["csv.py", "argparse.py", "decimal.py"], ""),
        }
    )
    assert bundles["app"] == {"app", "app.browser", "app.browser.main", "app.views"}
    assert bundles["rest"] == {"json", "json.decoder"}
    assert bundles["reader"] == {"app.reader", "app.reader.text", "csv"}


def test_deferred_import_happens_at_first_use():
    tree = ast.parse("from absent import value\ndef use():\n return value")
    defer_import(tree, "absent")
    exec(compile(tree, "", "exec"), names := {})
    with pytest.raises(ModuleNotFoundError):
        names["use"]()


def test_deferral_refuses_source_it_was_not_written_for():
    with pytest.raises(ValueError, match="no longer holds"):
        parse_with_deferrals(b"", "pyodide/__init__.py")
    with pytest.raises(ValueError, match="parameter"):
        defer_import(ast.parse("import html\ndef show(html): return html"), "html")


def test_slimming_keeps_the_annotations_that_are_read_at_run_time():
    kept = "class Point(NamedTuple):\n    x: float\n\n@show.register\ndef _(x: int):\n    pass\n\n"
    tree = ast.parse(kept + "def double(x: int) -> int:\n    pass")
    slim(tree)
    assert ast.unparse(tree) == kept + "def double(x):\n    pass"
