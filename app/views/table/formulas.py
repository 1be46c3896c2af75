"""Each formula of the fit with the live numbers put in, one step feeding the next."""

import math
import operator
from collections.abc import Callable
from typing import NamedTuple

from app.text.markup import Markup, html, join
from app.text.numbers import MASK, Figure, bracketed, figure
from app.views.digits import Digits, ratio_places
from app.views.parts.worked import Worked, beside, fraction, root, worked
from app.views.table.cells import Method
from regression_core import Fit


class Step(NamedTuple):
    name: str
    inputs: dict[str, Figure]
    result: Worked


def _formulas(
    over: Callable[[str, str], str], root_of: Callable[[str], str]
) -> dict[str, tuple[str, str]]:
    """Each step in symbols, and then with holes for its numbers."""
    formulas = {
        "sp": ("`SP` = Σ(`X` − `M_X`)(`Y` − `M_Y`)", ""),
        "raw-sp": (
            f"`SP` = Σ`X``Y` − {over('Σ`X` Σ`Y`', 'n')}",
            "{products} − " + over("{sum_x} × {sum_y}", "{n}"),
        ),
        "b": (f"`b` = {over('`SP`', '`SS_X`')}", over("{sp}", "{ss_x}")),
        "a": ("`a` = `M_Y` − `b` × `M_X`", "{mean_y} − {b} × {mean_x}"),
        "r": (
            f"r = {over('`SP`', root_of('`SS_X` × `SS_Y`'))}",
            over("{sp}", root_of("{ss_x} × {ss_y}")),
        ),
        "r2": (f"r² = {over('`SP`²', '`SS_X` × `SS_Y`')}", over("{base}²", "{ss_x} × {ss_y}")),
    }
    for axis in "XY":
        formulas[f"mean {axis}"] = f"`M_{axis}` = {over(f'Σ`{axis}`', 'n')}", over("{total}", "{n}")
        formulas[f"ss {axis}"] = f"`SS_{axis}` = Σ(`{axis}` − `M_{axis}`)²", ""
        formulas[f"raw-ss-{axis}"] = (
            f"`SS_{axis}` = Σ`{axis}`² − {over(f'(Σ`{axis}`)²', 'n')}",
            "{squares} − " + over("{base}²", "{n}"),
        )
    return formulas


def _divided(top: str, bottom: str) -> str:
    is_product = "×" in bottom and not bottom.startswith("√")
    return f"{top} / ({bottom})" if is_product else f"{top} / {bottom}"


_ON_SCREEN = {
    name: f'<p class="formula"><span>{symbols}</span>{numbers and f"<span>= {numbers}</span>"}'
    "<span>= <b>{answer}</b></span><small>{aside}</small></p>"
    for name, (symbols, numbers) in _formulas(fraction, root).items()
}
_IN_SYMBOLS = {
    name: Markup(f'<p class="formula"><span>{symbols}</span></p>')
    for name, (symbols, _) in _formulas(fraction, root).items()
}
_IN_A_LINE = {
    name: " = ".join(filter(None, (symbols, numbers, "{answer} {aside}")))
    for name, (symbols, numbers) in _formulas(_divided, "√({})".format).items()
}
_LEADING = ("total", "squares", "products", "sp", "mean_y")  # need no brackets when negative


def _less_square(squares: float, total: float, n: float) -> float:
    return squares - total * total / n


def _less_product(products: float, sum_x: float, sum_y: float, n: float) -> float:
    return products - sum_x * sum_y / n


def _intercept(mean_y: float, b: float, mean_x: float) -> float:
    return mean_y - b * mean_x


def _r(sp: float, ss_x: float, ss_y: float) -> float:
    return sp / math.sqrt(ss_x) / math.sqrt(ss_y)


def _r2(sp: float, ss_x: float, ss_y: float) -> float:
    return sp / ss_x * sp / ss_y


class Formulas:
    """The steps from a table's sums to the line and r."""

    def __init__(self, fit: Fit, sums: list[Figure], method: Method, digits: Digits) -> None:
        self.steps: list[Step] = []
        self._is_masked = method.masked
        if fit.mean_x is None or fit.mean_y is None:
            return
        places, n, divide = method.places, figure(fit.n, 0), operator.truediv
        mean_x = self._step("mean X", divide, fit.mean_x, places.x.mean, total=sums[0], n=n)
        mean_y = self._step("mean Y", divide, fit.mean_y, places.y.mean, total=sums[1], n=n)
        find = self._from_raw_sums if method.by_sums else self._from_deviations
        ss_x, ss_y, sp = find(fit, sums, method)
        if fit.line:
            a, b = fit.line
            slope = self._step("b", divide, b, digits.slope.places + 2, sp=sp, ss_x=ss_x)
            a_places = digits.intercept.places
            self._step("a", _intercept, a, a_places, mean_y=mean_y, b=slope, mean_x=mean_x)
        if fit.r is not None and fit.r2 is not None:
            self._step("r", _r, fit.r, ratio_places(fit.r), sp=sp, ss_x=ss_x, ss_y=ss_y)
            self._step("r2", _r2, fit.r2, ratio_places(fit.r2), base=sp, ss_x=ss_x, ss_y=ss_y)

    def _step(
        self,
        name: str,
        formula: Callable[..., float],
        true: float,
        places: int,
        /,
        **inputs: Figure,
    ) -> Figure:
        result = worked(formula, list(inputs.values()), true, places)
        self.steps.append(Step(name, inputs, result))
        return result.onward

    def _from_deviations(self, fit: Fit, sums: list[Figure], method: Method) -> list[Figure]:
        places, (products, x_squares, y_squares) = method.places, sums[-3:]
        for name, total, true, count in (
            ("ss X", x_squares, fit.ss_x, places.xx),
            ("ss Y", y_squares, fit.ss_y, places.yy),
            ("sp", products, fit.sp, places.xy),
        ):
            result = Worked(total) if method.masked else beside(total, true, count)
            self.steps.append(Step(name, {}, result))
        return [step.result.onward for step in self.steps[-3:]]

    def _from_raw_sums(self, fit: Fit, sums: list[Figure], method: Method) -> list[Figure]:
        places, n, (x, y, xy, xx, yy) = method.places, figure(fit.n, 0), sums
        return [
            self._step("raw-ss-X", _less_square, fit.ss_x, places.xx, squares=xx, base=x, n=n),
            self._step("raw-ss-Y", _less_square, fit.ss_y, places.yy, squares=yy, base=y, n=n),
            self._step(
                "raw-sp", _less_product, fit.sp, places.xy, products=xy, sum_x=x, sum_y=y, n=n
            ),
        ]

    def _filled(self, templates: dict[str, str]) -> list[Markup]:
        return [
            html(
                templates[name],
                answer=result.answer.text or MASK,
                aside=result.aside,
                **{
                    hole: (str if hole in _LEADING else bracketed)(each.text or MASK)
                    for hole, each in inputs.items()
                },
            )
            for name, inputs, result in self.steps
        ]

    def markup(self) -> Markup:
        """The means and sums, then the rest: two columns, where there is room."""
        if self._is_masked:
            steps = [_IN_SYMBOLS[step.name] for step in self.steps]
        else:
            steps = self._filled(_ON_SCREEN)
        template = '<div class="formulas"><div>{sums}</div><div>{line}</div></div>'
        return html(template, sums=join(steps[:5]), line=join(steps[5:]))

    def lines(self) -> list[Markup]:
        return self._filled(_IN_A_LINE)
