"""Drop what only a type checker reads. Python 3.14 compiles each signature to a function."""

import ast


def slim(node: ast.AST) -> None:
    for block in ("body", "orelse", "handlers", "finalbody"):
        statements = getattr(node, block, [])
        for index, statement in enumerate(statements):
            decorators = _decorators(statement)
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                if "overload" in decorators:
                    statements[index] = ast.Pass()
                elif "register" not in decorators:  # singledispatch reads annotations
                    _drop_annotations(statement)
            elif isinstance(statement, ast.ClassDef) and "dataclass" in decorators:
                # Given no docstring, `dataclass` would write one through `inspect`, slowly.
                target = ast.Name("__doc__", ast.Store())
                statement.body.append(ast.Assign([target], ast.Constant(statement.name)))
            slim(statement)


def _decorators(node: ast.AST) -> list[str]:
    calls = map(ast.unparse, getattr(node, "decorator_list", ()))
    return [call.partition("(")[0].rpartition(".")[2] for call in calls]


def _drop_annotations(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    function.returns = None
    for argument in ast.iter_child_nodes(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None


class _Untyped(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        match node.annotation:
            case ast.Subscript(value=ast.Name(id="Annotated"), slice=ast.Tuple(elts=parts)):
                parts[0] = ast.Constant(None)
                return node
        return ast.Assign([node.target], node.value) if node.value else ast.Pass()


def drop_types(tree: ast.Module) -> None:
    """In our own code. A setting keeps what it declares, and no type is evaluated."""
    _Untyped().visit(tree)


def drop_line_numbers(tree: ast.Module) -> None:
    """In libraries. A traceback still names their functions, and has our own lines."""
    for node in ast.walk(tree):
        if "lineno" in node._attributes:
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
