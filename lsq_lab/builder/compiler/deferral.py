"""Put off imports that Pyodide and PyScript make for features we never use.

Every change names the exact text it expects, so a new version of either stops the build here.
"""

import ast

# In these files, each use of an imported name imports its module then, if it is ever reached.
DEFERRED = {
    "_pyodide/_base.py": ("textwrap", "tokenize"),
    "_pyodide/docstring.py": ("textwrap",),
    "_pyodide/jsbind.py": ("inspect",),
    "dataclasses.py": ("inspect",),
    "pyodide/code.py": ("inspect",),
    "pyscript/events.py": ("asyncio", "inspect"),
    "pyscript/util.py": ("inspect",),
    "urllib/parse.py": ("ipaddress",),
}

EDITS = {
    # runtime/stand_ins.py starts the event loop when asyncio is first used.
    "pyodide/__init__.py": {
        "from .webloop import _initialize_event_loop\n": "\n",
        "_initialize_event_loop()\ndel _initialize_event_loop": "",
    },
    "_pyodide/__init__.py": {
        "excepthook = traceback.print_exception": (
            "excepthook = lambda *error: traceback.print_exception(*error)"
        ),
    },
    "pyscript/display.py": {"import html\n": "\n", "html.escape(": '__import__("html").escape('},
    # Shortcuts for code that plainly needs no dedenting and ends in no semicolon.
    "_pyodide/_base.py": {
        "    if dedent:": '    if dedent and source.lstrip("\\n")[:1].isspace():',
        "and should_quiet(source)": (
            'and ("#" in source or source.rstrip().endswith(";")) and should_quiet(source)'
        ),
    },
    # This writes a docstring for each of Pyodide's C functions.
    "_pyodide/docstring.py": {"from inspect import _empty, signature": 'return ""'},
    # The same values, without asking `inspect` for them.
    "_pyodide/jsbind.py": {
        "no_default = Parameter.empty": "no_default = object()",
        "kwparam_defaults.append(p.default)": (
            "kwparam_defaults.append(no_default if p.default is Parameter.empty else p.default)"
        ),
        "func_to_sig_inner(_default_sig_stencil, None)": (
            "JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default,"
            " (), (), (), py2js_default, js2py_default_call_result)"
        ),
    },
}


def parse_with_deferrals(source: bytes, path: str) -> ast.Module:
    for old, new in EDITS.get(path, {}).items():
        if old.encode() not in source:
            raise ValueError(f"{path} no longer holds {old!r}")
        source = source.replace(old.encode(), new.encode())
    tree = ast.parse(source, path)
    for module in DEFERRED.get(path, ()):
        defer_import(tree, module)
    return tree


def defer_import(tree: ast.Module, module: str) -> None:
    """Drop the top-level import of `module`, and write `__import__(module)` where it was used."""
    expressions = {}
    for statement in tree.body[:]:
        if isinstance(statement, ast.Import) and ast.unparse(statement) == f"import {module}":
            expressions[module] = f"__import__({module!r})"
        elif isinstance(statement, ast.ImportFrom) and statement.module == module:
            for alias in statement.names:
                expression = f"__import__({module!r}, fromlist=['__name__']).{alias.name}"
                expressions[alias.asname or alias.name] = expression
        else:
            continue
        tree.body.remove(statement)
    if not expressions:
        raise ValueError(f"There is no import of {module} to defer")
    _Substitution(expressions).visit(tree)


class _Substitution(ast.NodeTransformer):
    def __init__(self, expressions: dict[str, str]) -> None:
        self.expressions = expressions

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self.expressions:
            return node
        if not isinstance(node.ctx, ast.Load):
            raise ValueError(f"{node.id} is assigned to, so its import cannot be deferred")
        expression = ast.parse(self.expressions[node.id], mode="eval").body
        for part in ast.walk(expression):
            ast.copy_location(part, node)
        return expression

    def visit_arg(self, node: ast.arg) -> ast.AST:
        if node.arg in self.expressions:
            raise ValueError(f"{node.arg} is a parameter, so its import cannot be deferred")
        return self.generic_visit(node)
