"""Each formula of the fit with the live numbers put in, one step feeding the next."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from app.state.state import State
from app.text.markup import NOTHING, Html
from app.text.numbers import MASK, bracketed, places_for, trimmed
from app.views.digits import Digits
from app.views.scene import Stage
from app.views.worked import fraction, result, root
from regression_core import Fit


class SumPlaces(NamedTuple):
    x: int
    y: int
    xx: int
    yy: int
    xy: int


@lru_cache(maxsize=2)
def sum_places(fit: Fit, digits: Digits) -> SumPlaces:
    count = max(1, fit.n)
    sizes = (fit.ss_x / count, fit.ss_y / count, math.sqrt(fit.ss_x) * math.sqrt(fit.ss_y) / count)
    squares = (max(places_for(size, 3), 2 * (size < 1000)) for size in sizes)
    return SumPlaces(digits.x.places, digits.y.places, *squares)


def _step(name: str, symbols: str, numbers: str) -> str:
    worked = f"<span>= {numbers}</span>" if numbers else ""
    worked = worked.replace("<span>{}</span>", "{}").replace("{}", '<span class="live">{}</span>')
    return (
        f'<p class="formula"><span>{name} = {symbols}</span>{worked}'
        '<span>= <b class="live">{}</b></span><small class="live">{}</small></p>'
    )


_MEANS = "".join(
    _step(f"`M_{axis}`", fraction(f"Σ`{axis}`", "n"), fraction("{}", "{}")) for axis in "XY"
)
_SUMS = {
    "deviations": _step("`SS_X`", "Σ(`X` − `M_X`)²", "")
    + _step("`SS_Y`", "Σ(`Y` − `M_Y`)²", "")
    + _step("`SP`", "Σ(`X` − `M_X`)(`Y` − `M_Y`)", ""),
    "sums": "".join(
        _step(
            f"`SS_{axis}`",
            f"Σ`{axis}`² − {fraction(f'(Σ`{axis}`)²', 'n')}",
            "{} − " + fraction("{}²", "{}"),
        )
        for axis in "XY"
    )
    + _step("`SP`", f"Σ`X``Y` − {fraction('Σ`X` Σ`Y`', 'n')}", "{} − " + fraction("{} × {}", "{}")),
}
_LINE = _step("`b`", fraction("`SP`", "`SS_X`"), fraction("{}", "{}")) + _step(
    "`a`", "`M_Y` − `b` × `M_X`", "{} − {} × {}"
)
_CORRELATION = _step(
    "r", fraction("`SP`", root("`SS_X` × `SS_Y`")), fraction("{}", root("{} × {}"))
) + _step("r²", fraction("`SP`²", "`SS_X` × `SS_Y`"), fraction("{}²", "{} × {}"))


def formulas(state: State, stage: Stage, way: str, places: SumPlaces) -> Html:
    points, digits = state.data.points, stage.digits
    fit, n = points.fit, str(len(points))
    if fit.mean_x is None or fit.mean_y is None:
        return NOTHING
    values: list[str] = []

    def shown(number: float, places: int) -> str:
        return MASK if digits.masked else trimmed(number, places)

    def step(
        formula: Callable[..., float], inputs: tuple[str, ...], true: float, places: int
    ) -> str:
        """Fill a step's holes. The next starts from the true value, so errors do not pile up."""
        answer, _, aside = result(formula, inputs, true, places).partition(" ")
        values.extend((inputs[0], *map(bracketed, inputs[1:]), answer, aside))
        return shown(true, places) if aside else answer

    def divide(top: float, bottom: float) -> float:
        return top / bottom

    def less_square(squares: float, total: float, count: float) -> float:
        return squares - total * total / count

    raw = [shown(number, count) for number, count in zip(points.sums.raw(), places, strict=True)]
    mean_x = step(divide, (raw[0], n), fit.mean_x, places.x + 2)
    mean_y = step(divide, (raw[1], n), fit.mean_y, places.y + 2)
    if way == "sums":
        ss_x = step(less_square, (raw[2], raw[0], n), fit.ss_x, places.xx)
        ss_y = step(less_square, (raw[3], raw[1], n), fit.ss_y, places.yy)
        sp = step(
            lambda xy, x, y, n: xy - x * y / n, (raw[4], raw[0], raw[1], n), fit.sp, places.xy
        )
    else:
        ss_x, ss_y, sp = map(shown, (fit.ss_x, fit.ss_y, fit.sp), places[2:])
        values += ss_x, "", ss_y, "", sp, ""
    template = f"{_MEANS}{_SUMS[way]}</div><div>"  # two columns, where there is room
    if fit.line:
        template += _LINE
        b = step(divide, (sp, ss_x), fit.line.slope, digits.slope.places + 2)
        step(
            lambda y, b, x: y - b * x,
            (mean_y, b, mean_x),
            fit.line.intercept,
            digits.intercept.places,
        )
    if fit.r is not None and fit.r2 is not None:
        template += _CORRELATION
        step(lambda sp, x, y: sp / math.sqrt(x) / math.sqrt(y), (sp, ss_x, ss_y), fit.r, 3)
        step(lambda sp, x, y: sp / x * sp / y, (sp, ss_x, ss_y), fit.r2, 3)
        values[-5] = bracketed(sp)
    return f'<div class="formulas"><div>{template}</div></div>', tuple(values)
