"""Arithmetic on named numbers, such as `a + b * 6`. Python parses it, but never runs it."""

import ast
import math
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from app.lessons.files.live import Live, Undefined, known
from app.lessons.files.mistakes import LessonError, unknown
from app.lessons.files.quantities import NUMBERS, WORDS, shown
from app.text import numbers
from app.text.catalogue import phrase, words
from app.text.numbers import Figure, bracketed, figure, fixed, grouped, places_for, rounded
from app.text.users_text import quoted
from app.views.parts.worked import beside

Formula = Callable[[Sequence[float]], float]
_LONGEST = 200


_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "²": " ** 2", "^": "**"}
    | {"√": "sqrt"}
)


_LONE_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")
_MEANT = {"slope": "b", "intercept": "a", "correlation": "r", "sum": "SS_residual"}
# Not 1,250, which may be a thousand and more. Within brackets a comma parts two arguments.
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)(?!\d{3}\b)|(?<=\b0),(?=\d)")


def as_code(source: str) -> str:
    """With the signs that people write by hand, or that a word processor puts in, made plain."""
    code = " ".join(source.replace("r²", "r2").translate(_SIGNS).split())
    code = _LONE_EQUALS.sub("==", code)
    return code if "(" in code else _DECIMAL_COMMA.sub(".", code)


def _as_printed(source: str) -> str:
    printed = re.sub(r" ?\*\* ?2", "²", source).replace("sqrt", "√")
    return printed.replace("*", "×").replace("-", "−").replace(".", numbers.marks.decimal)


def _root(value: float) -> float:
    if value < 0:
        raise Undefined
    return math.sqrt(value)


_FUNCTIONS: dict[str, Callable[[float], float]] = {"sqrt": _root, "abs": abs}


def _same(left: float, right: float) -> bool:
    return math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-9)


_OPERATORS: dict[type, Callable[[Any, Any], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Eq: _same,
    ast.NotEq: lambda left, right: not _same(left, right),
    ast.Lt: lambda left, right: left < right and not _same(left, right),
    ast.Gt: lambda left, right: left > right and not _same(left, right),
    ast.LtE: lambda left, right: left < right or _same(left, right),
    ast.GtE: lambda left, right: left > right or _same(left, right),
}


def parsed(source: str) -> ast.expr:
    try:
        if source.isascii() and len(source) <= _LONGEST:
            return ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError):
        pass
    raise LessonError(
        words(
            "{text} cannot be read. Use names, numbers, + - * / and brackets.", text=quoted(source)
        )
    )


def name_and_arguments(node: ast.expr, source: str) -> tuple[str, list["Expression"]]:
    """Of `name` or `name(…)`. Anything else has no name."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.keywords:
        parts = (source[part.col_offset : part.end_col_offset] for part in node.args)
        return node.func.id, [Expression(part) for part in parts]
    return node.id if isinstance(node, ast.Name) else "", []


def require_arguments(name: str, given: int, wanted: int) -> None:
    if given != wanted:
        raise LessonError(
            words(
                "{name} takes {wanted} in brackets after it, not {given}.",
                name=quoted(name),
                wanted=grouped(wanted),
                given=grouped(given),
            )
        )


class Expression:
    """It may end in ":2" for two decimal places.

    Its methods raise ArithmeticError where the data leave it undefined.
    """

    def __init__(self, source: str) -> None:
        source, colon, places = source.partition(":")
        if colon and places.strip() not in tuple("0123456789"):
            raise LessonError(
                words("{text} should be a number of decimal places, 0 to 9.", text=quoted(places))
            )
        self.source, self.places = as_code(source), int(places) if colon else None
        self.names: list[tuple[str, list[Expression], ast.expr]] = []  # from left to right
        tree = parsed(self.source)
        self.formula = self._compiled(tree)
        self.is_condition = isinstance(tree, ast.Compare | ast.BoolOp)

    def _compiled(self, node: ast.expr) -> Formula:
        match node:
            case ast.Constant(value=int(number) | float(number)) if abs(number) <= 1e50:
                return lambda _: float(number)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                inner = self._compiled(operand)
                return lambda values: -inner(values)
            case (
                ast.BinOp(left=left, op=sign, right=right)
                | ast.Compare(left=left, ops=[sign], comparators=[right])
            ) if type(sign) in _OPERATORS:
                apply, first, second = _OPERATORS[type(sign)], *map(self._compiled, (left, right))
                return lambda values: apply(first(values), second(values))
            case ast.BinOp(left=left, op=ast.Pow(), right=ast.Constant(value=2)):
                base = self._compiled(left)
                return lambda values: base(values) ** 2
            case ast.Call(func=ast.Name(id=called), args=[argument], keywords=[]) if (
                called in _FUNCTIONS
            ):
                function, inside = _FUNCTIONS[called], self._compiled(argument)
                return lambda values: function(inside(values))
            case ast.Compare(left=left, ops=[low, high], comparators=[middle, right]):
                halves = ast.Compare(left, [low], [middle]), ast.Compare(middle, [high], [right])
                if {type(low), type(high)} <= _OPERATORS.keys():
                    return self._compiled(ast.BoolOp(ast.And(), [*halves]))
            case ast.BoolOp(op=word, values=operands):
                combine = all if isinstance(word, ast.And) else any
                parts = [self._compiled(part) for part in operands]
                return lambda values: combine(part(values) for part in parts)
        name, arguments = name_and_arguments(node, self.source)
        if not name or name in WORDS:
            part = self.source[node.col_offset : node.end_col_offset]
            raise LessonError(words("{text} cannot be used in arithmetic.", text=quoted(part)))
        if name in _FUNCTIONS:
            require_arguments(name, len(arguments), 1)
        if name not in NUMBERS:
            known_names = [*NUMBERS, *WORDS, *_FUNCTIONS]
            known_names = [_MEANT[name.lower()]] if name.lower() in _MEANT else known_names
            raise unknown(phrase("There is no number called {name}."), name, known_names)
        require_arguments(name, len(arguments), NUMBERS[name].arguments)
        self.names.append((name, arguments, node))
        return operator.itemgetter(len(self.names) - 1)

    def _inputs(self, live: Live) -> list[float]:
        return [
            known(NUMBERS[name].read(live, *(part.value(live) for part in arguments)))
            for name, arguments, _ in self.names
        ]

    def _of(self, inputs: Sequence[float]) -> float:
        if not math.isfinite(value := self.formula(inputs)):
            raise Undefined
        return value

    def value(self, live: Live) -> float:
        return self._of(self._inputs(live))

    def _as_shown(self, live: Live) -> tuple[list[Figure], float, int]:
        """The named numbers as they are shown, the true result, and the places that it gets."""
        inputs = self._inputs(live)
        places = [NUMBERS[name].places(live) for name, _, _ in self.names]
        true, most = self._of(inputs), max(places, default=2)
        if self.places is not None:
            most = self.places
        elif not self.source.isidentifier():
            most = max(most, min(most + 3, places_for(true, 3)))
        pairs = zip(inputs, places, strict=True)
        return [Figure(shown(*pair), rounded(*pair)) for pair in pairs], true, most

    def _calculated(self, figures: list[Figure], true: float) -> float:
        is_a_name = self.source.isidentifier()
        return true if is_a_name else self._of([known(each.value) for each in figures])

    def calculated(self, live: Live) -> float:
        """What a calculator gives from the numbers as they are shown."""
        figures, true, _ = self._as_shown(live)
        return self._calculated(figures, true)

    def _written(self, value: float, places: int) -> str:
        return shown(value, places) if self.places is None else fixed(value, places)

    def text(self, live: Live) -> str:
        figures, true, places = self._as_shown(live)
        return self._written(self._calculated(figures, true), places)

    def working(self, live: Live) -> str:
        """The arithmetic with the numbers put in, and its result."""
        figures, true, places = self._as_shown(live)
        written, end = "", 0
        for (text, _), (_, _, node) in zip(figures, self.names, strict=True):
            written += _as_printed(self.source[end : node.col_offset])
            end = node.end_col_offset or 0
            is_squared = self.source[end:].lstrip().startswith("**")
            is_bracketed = (written and not written.endswith("(")) or is_squared
            written += bracketed(text) if is_bracketed else text
        result = self._calculated(figures, true)
        aside = beside(figure(result, places), true, places).aside
        written += _as_printed(self.source[end:])
        return f"{written} = {self._written(result, places)} {aside}".rstrip()
