"""The headline: totals with their bars, then the best line's equation and r."""

from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, filled, say
from app.text.numbers import MASK, as_term, grouped
from app.views.scene import Readout, Rival, Stage
from regression_core import Fit

TOTAL = words("Total of the squared residuals")
BEST_LINE = words("Best line")
YOUR_LINE = words("Your line")


def stat(name: str, hole: str, tag: str = "b") -> str:
    """The template of a readout, with holes for its text and for its `full_value`."""
    return f'<{tag} data-stat="{name}" data-value="{{{hole}_value}}">{{{hole}}}</{tag}>'


def _total(name: str, hole: str) -> str:
    number = stat(name, hole).replace("<b", '<b data-characters="{width}"')
    return f'{number}<span class="bar" data-share="{{{hole}_share}}"></span>'


_CAPTION = '<p class="caption">{caption}</p>'
_ALONE = f'{_CAPTION}<div class="total alone">{_total("ss-residual", "total")}</div>'
_AGAINST = (
    f'{_CAPTION}<div class="total"><span class="steered">{{rival_name}}</span>'
    f"{_total('ss-line', 'rival')}</div>"
    f'<div class="total least"><span class="best">{{best_name}}</span>'
    f"{_total('ss-residual', 'total')}</div>"
)
_A, _B = stat("intercept", "a", "span"), stat("slope", "b", "span")
_EQUATIONS = {
    "a": f'<span class="best">Ŷ = {_A} {_B}X</span>',
    "b": f'<span class="best">ŷ = {_B}x {_A}</span>',
    "none": f'<span class="quiet">{{why}}</span><span hidden>{_A}{_B}</span>',
}
_COUNTS = (
    f'<span class="r">r = {stat("r", "r")}</span>'
    f'<span class="count">n = {stat("n", "n", "span")}</span>'
)
_LAST_LINES = {
    name: f'<p class="equation" data-size="{{size}}" data-length="{{length}}">{line}{_COUNTS}</p>'
    for name, line in _EQUATIONS.items()
}
_SS_Y = f"<span hidden>{stat('ss-y', 'ss_y')}</span>"


def full_value(number: float | None) -> str:
    """A readout's data-value: every digit, or nothing where the statistic is undefined."""
    return "" if number is None else repr(number)


def share(part: float | None, whole: float) -> str:
    return f"{min(1.0, part / whole):.1%}" if part and whole else "0"


def rival(name: str, total: float | None, stage: Stage) -> Rival:
    return Rival(name, total, stage.digits.total.of(total))


def readout(
    state: State,
    stage: Stage,
    against: Rival | None = None,
    full_bar: float = 0.0,
    is_best_hidden: bool = False,
    caption: str = TOTAL,
) -> Readout:
    fit, digits = state.data.points.fit, stage.digits
    # A little more than the flat line's total, which the best line never exceeds.
    full_bar = full_bar or digits.spread * 1.25
    if is_best_hidden and fit.line:
        return Readout(fit, caption, MASK, MASK, MASK, MASK, True, full_bar, against)
    intercept, slope = fit.line or (None, None)
    a, b, r = digits.intercept.of(intercept), digits.slope.of(slope), digits.ratio(fit.r)
    return Readout(fit, caption, digits.least_total(fit), a, b, r, False, full_bar, against)


def why_no_equation(shown: Readout) -> str:
    return words("The best line is hidden") if shown.is_best_hidden else words("No line")


def readout_markup(shown: Readout, stage: Stage) -> Markup:
    fit, digits, length = shown.fit, stage.digits, stage.digits.equation_length
    intercept, slope = fit.line or (None, None)
    holes = {
        "caption": shown.caption,
        "width": digits.total_width,
        "total": shown.total,
        "total_value": full_value(fit.ss_residual),
        "total_share": "0" if shown.is_best_hidden else share(fit.ss_residual, shown.full_bar),
        "size": "smallest" if length > 19 else "smaller" if length > 13 else "",
        "length": str(length),
        "a_value": full_value(intercept),
        "b_value": full_value(slope),
        "r": shown.r,
        "r_value": full_value(fit.r),
        "n": grouped(fit.n),
        "n_value": str(fit.n),
    }
    template = _AGAINST if shown.rival else _ALONE
    if shown.rival:
        holes["rival_name"], holes["best_name"] = shown.rival.name, BEST_LINE
        holes["rival"], holes["rival_value"] = shown.rival.text, full_value(shown.rival.total)
        holes["rival_share"] = share(shown.rival.total, shown.full_bar)
    if not shown.has_equation:
        template += _LAST_LINES["none"]
        holes |= {"why": why_no_equation(shown), "a": "", "b": ""}
    elif stage.notation == "b":
        template += _LAST_LINES["b"]
        holes["a"], holes["b"] = as_term(shown.intercept), shown.slope
    else:
        template += _LAST_LINES["a"]
        holes["a"], holes["b"] = shown.intercept, as_term(shown.slope)
    if shown.ss_y:
        template += _SS_Y
        holes["ss_y"], holes["ss_y_value"] = shown.ss_y, full_value(fit.ss_y)
    return filled(template, holes)


def why_undefined(fit: Fit, stage: Stage) -> Markup | None:
    """A sentence on why there is no line, or no r."""
    if fit.r is not None:
        return None
    if fit.n < 2 and not stage.may_add_points:
        return say("A line needs two points.")
    if fit.n == 0:
        return say("The plot is empty. Tap it to add points: a line needs two.")
    if fit.n == 1:
        return say("Many lines pass through one point, so none is best. Tap to add another.")
    if fit.line is None:
        return say("Every point has the same `X`, so there is no slope to find. Drag one sideways.")
    return say(
        "Every point has the same `Y`. A flat line fits, but r is undefined: `Y` never varies."
    )
