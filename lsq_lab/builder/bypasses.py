"""English in the code that would reach a person without passing through the catalogue."""

import ast
import re
from collections.abc import Iterator

from lsq_lab.builder.messages import MARKERS
from lsq_lab.builder.workshop import STATIC

EXEMPT = "# Not translated:"  # and why, on the line above a statement
EXEMPT_FILE = "# Nothing here is translated:"
_MARKUP = re.compile(
    r"Least Squares Lab|Python|<[^<>]*>|^[^<>]*>|<[^<>]*$|\{[^{}]*\}?|`[^`]*`|\S+=\"[^\"]*\""
)
_SPOKEN_ATTRIBUTE = re.compile(r'(?:aria-label|title|placeholder|alt)="([^"]*)"')
# Two words in a row, or one with a capital. Names in the code have neither.
_ENGLISH = re.compile(r"\b[A-Za-z]+ [a-z]{2,}\b(?![-_(=])|^\s*(?!Yhat)[A-Z][a-z]{2,}[.:…!]?\s*$")
_ANY_WORD = re.compile("[A-Za-z][a-z]{2,}")
_CLASS_NAMES = {
    name
    for sheet in STATIC.glob("styles/*.css")
    for name in re.findall(r"\.([a-z][\w-]*)", sheet.read_text("utf-8"))
}
# Their text is a pattern, a list of words to look for, or a message to a programmer.
_FOR_PROGRAMMERS = (
    "compile",
    "split",
    "TypeError",
    "ValueError",
    "TypeVar",
    "cast",
    "closest",
    "matches",
)


def _is_english(text: str) -> bool:
    shown = " | ".join(
        (
            _MARKUP.sub("|", text),
            *(_MARKUP.sub("|", each) for each in _SPOKEN_ATTRIBUTE.findall(text)),
        )
    )
    if re.search(r"</?\w+[ >]", text):
        return bool(_ANY_WORD.search(shown))
    return bool(_ENGLISH.search(shown)) and not _CLASS_NAMES.issuperset(text.split())


def _unmarked(node: ast.AST, lines: list[str]) -> Iterator[ast.Constant]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.stmt() if lines[node.lineno - 2].lstrip().startswith(EXEMPT):
            return
        case ast.Module() if any(line.startswith(EXEMPT_FILE) for line in lines):
            return
        case ast.Expr(value=ast.Constant()) | ast.arg() | ast.Compare():
            children = [each for each in children if not isinstance(each, ast.Constant | ast.Tuple)]
        case ast.Constant(value=str(text)) if _is_english(text):
            yield node
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            if name in _FOR_PROGRAMMERS:
                return
            marked = node.args[: len(MARKERS.get(name, ()))]
            children = [
                each for each in children if not (each in marked and isinstance(each, ast.Constant))
            ]
        case ast.FunctionDef(returns=returns) | ast.AnnAssign(annotation=returns):
            children = [each for each in children if each is not returns]
    for child in children:
        yield from _unmarked(child, lines)


def bypasses_in(source: str) -> Iterator[tuple[int, str]]:
    for constant in _unmarked(ast.parse(source), source.split("\n")):
        yield constant.lineno, str(constant.value)
