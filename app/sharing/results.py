"""The fit in words and numbers, in the chosen notation."""

from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, as_plain, html, say
from app.text.notation import equation, in_plain
from app.text.numbers import grouped
from app.views.digits import digits_for
from app.views.parts.readout import SUM
from app.views.parts.summaries import summaries
from app.views.scene import Readout
from app.views.split.working import split_of


def _equation_or_reason(shown: Readout, notation: str) -> Markup:
    if shown.fit.line and shown.is_withheld:
        return say("The best line is hidden")
    if shown.fit.line:
        return say("Best line: {line}", line=equation(shown.intercept, shown.slope, notation))
    if shown.fit.n < 2:
        return say("No line: it needs two points")
    return say("No line: every `X` is the same")


def _figures(state: State, shown: Readout) -> list[Markup]:
    # Where the screen keeps the line back, the sums would give it away.
    is_withheld = shown.is_withheld
    fit, digits = shown.fit, digits_for(state.data, is_withheld)
    lines = [html("n = {n}", n=grouped(fit.n)), _equation_or_reason(shown, state.page.notation)]
    if fit.line:
        lines.append(html("{name}: {total}", name=SUM, total=shown.total))
        ratios = html("r = {r}, r² = {r2}", r=shown.r, r2=digits.ratio(fit.r2))
        lines.append(say("r is undefined: `Y` never varies") if fit.r is None else ratios)
    if fit.n and shown.rival:
        lines.append(say("{name}: sum {total}", name=shown.rival.name, total=shown.rival.text))
    lines += summaries(state.data, is_withheld)
    if split := split_of(fit, digits, digits):
        template = "`SS_total` = {whole}, `SS_regression` = {taken}, `SS_residual` = {left}"
        lines.append(html(template, whole=split.whole, taken=split.taken, left=split.left))
    return lines


def results_text(state: State, shown: Readout) -> str:
    data, notation = state.data, state.page.notation
    named = (
        words("{symbol}: {name}", symbol=in_plain(symbol, notation), name=name)
        for symbol, name in zip(("`X`", "`Y`"), data.names, strict=True)
        if name
    )
    figures = (as_plain(line, notation) for line in _figures(state, shown))
    return "\n".join(filter(None, (data.title, *named, *figures, data.credit)))
