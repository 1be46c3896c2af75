"""The headline: totals with their bars, then the best line's equation and r."""

from functools import lru_cache

from app.state.state import State
from app.text.markup import Html
from app.text.notation import as_term
from app.text.numbers import MASK, fixed
from app.views.scene import Stage
from regression_core import Fit

_BAR = '<span class="bar" data-share="{}"></span>'
_A = '<span class="term" data-stat="intercept" data-value="{}">{}</span>'
_B = '<span class="term" data-stat="slope" data-value="{}">{}</span>'
_R = (
    '<span class="r">r = <b data-stat="r" data-value="{}">{}</b></span>'
    '<span class="count">n = <span data-stat="n" data-value="{}">{}</span></span></p>'
)
_EQUATIONS = {
    "a": f'<p class="equation" data-size="{{}}"><span class="best">Ŷ = {_A} {_B}X</span>{_R}',
    "b": f'<p class="equation" data-size="{{}}"><span class="best">ŷ = {_B}x {_A}</span>{_R}',
}
_NO_EQUATION = (
    f'<p class="equation"><span class="quiet">{{}}</span><span hidden>{_A}{_B}</span>{_R}'
)
_CAPTION = '<p class="caption">{}</p>'
_BEST_TOTAL = (
    f'<b data-characters="{{}}" data-stat="ss-residual" data-value="{{}}">{{}}</b>{_BAR}</div>'
)
_ALONE = f'{_CAPTION}<div class="total alone">{_BEST_TOTAL}'
_AGAINST = (
    f'{_CAPTION}<div class="total"><span class="own">{{}}</span>'
    f'<b data-characters="{{}}" data-stat="ss-line" data-value="{{}}">{{}}</b>{_BAR}</div>'
    f'<div class="total least"><span class="best">Best line</span>{_BEST_TOTAL}'
)


def value(number: float | None) -> str:
    """A readout's data-value: every digit, or nothing where the statistic is undefined."""
    return "" if number is None else repr(number)


def stat(name: str) -> str:
    """A readout, with holes for its `value` and its text."""
    return f'<b data-stat="{name}" data-value="{{}}">{{}}</b>'


def share(part: float | None, whole: float) -> str:
    return f"{min(1.0, part / whole):.1%}" if part and whole else "0"


def usual_full_bar(stage: Stage) -> float:
    """A little more than the flat line's total, which the best line never exceeds."""
    return stage.digits.spread * 1.25


@lru_cache(maxsize=2)
def _characters(full_bar: float, places: int) -> str:
    """Room for any total that the bar can show, so that bars stay put and line up."""
    text = fixed(full_bar, places)
    return str(max(5.0, len(text) - 0.5 * text.count(",")))


def readout(
    state: State,
    stage: Stage,
    rival: tuple[str, float | None] | None = None,
    full_bar: float = 0.0,
    best_hidden: bool = False,
    caption: str = "Total of the squared residuals",
) -> Html:
    """`rival` is another line's name and total, which then stands against the best total."""
    fit, digits = state.data.points.fit, stage.digits
    least, line, count = fit.ss_residual, fit.line, str(fit.n)
    full_bar = full_bar or usual_full_bar(stage)
    room = _characters(full_bar, digits.total.places)
    if best_hidden and line:
        totals: tuple[str, ...] = (room, value(least), MASK, "0")
    else:
        totals = (room, value(least), digits.total.of(least), share(least, full_bar))
    template = _ALONE
    if rival:
        name, total = rival
        template = _AGAINST
        totals = (name, room, value(total), digits.total.of(total), share(total, full_bar), *totals)
    if line is None or best_hidden:
        why = "The best line is hidden" if line else "No line"
        terms: tuple[str, ...] = (why, value(fit.intercept), "", value(fit.slope), "")
        template += _NO_EQUATION
    else:
        a, b = digits.intercept.of(line.intercept), digits.slope.of(line.slope)
        template += _EQUATIONS[state.course]
        if state.course == "b":
            terms = (digits.equation_size, repr(line.slope), b, repr(line.intercept), as_term(a))
        else:
            terms = (digits.equation_size, repr(line.intercept), a, repr(line.slope), as_term(b))
    r = MASK if best_hidden and line else digits.ratio.of(fit.r)
    return template, (caption, *totals, *terms, value(fit.r), r, count, f"{fit.n:,}")


def why_undefined(fit: Fit) -> Html | None:
    """A sentence on why there is no line, or no r."""
    if fit.n == 0:
        return "The plot is empty. Tap it to add points: a line needs two.", ()
    if fit.n == 1:
        return "Many lines pass through one point, so none is best. Tap to add another.", ()
    if fit.line is None:
        return "Every point has the same `X`, so there is no slope to find. Drag one sideways.", ()
    if fit.r is None:
        return (
            "Every point has the same `Y`. A flat line fits, but r is undefined: `Y` never varies.",
            (),
        )
    return None
