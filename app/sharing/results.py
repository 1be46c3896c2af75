"""The fit in words and numbers, in the chosen notation."""

from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, as_plain, html, say
from app.text.notation import equation, in_plain
from app.text.numbers import grouped
from app.views.digits import digits_for
from app.views.parts.estimates import slope_texts, with_sign
from app.views.parts.log_scales import without_a_log
from app.views.parts.readout import SUM, lead_lines
from app.views.parts.summaries import summaries
from app.views.registry import view_named
from app.views.scene import Readout, Scene
from app.views.split.working import split_of
from regression_core.inference import slope_test, typical_residual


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


def _test(state: State, shown: Readout) -> list[Markup]:
    test, digits = (
        slope_test(shown.fit, state.plot.level / 100),
        digits_for(state.data, shown.is_withheld),
    )
    if test is None or test.t is None:
        return []
    se, t, p, low, high = slope_texts(test, digits)
    s = digits.y_result.never_zero(typical_residual(shown.fit) or 0.0)
    return [
        say("s = {s}, SE of `b` = {se}", s=s, se=se),
        html("t({df}) = {t}, p {p}", df=grouped(test.df), t=t, p=with_sign(p)),
        say(
            "{level}% interval for β: {low} to {high}",
            level=grouped(state.plot.level),
            low=low,
            high=high,
        ),
    ]


def _of_the_view(state: State, scene: Scene) -> list[Markup]:
    lead, notation = scene.readout.lead, state.page.notation
    if not (lead and view_named(state.plot.view).is_reported):
        return []
    answers, aside = lead_lines(scene.readout, notation)
    led = html("{caption}: {answers}", caption=lead.caption, answers=answers)
    working = scene.working.lines(notation) if scene.working else []
    return [led, *([aside] if aside.values else []), *working]


def results_text(state: State, scene: Scene) -> str:
    data, notation, shown = state.data, state.page.notation, scene.readout
    named = (
        words("{symbol}: {name}", symbol=in_plain(symbol, notation), name=name)
        for symbol, name in zip(("`X`", "`Y`"), data.names, strict=True)
        if name
    )
    lines = (*_figures(state, shown), *_test(state, shown), *_of_the_view(state, scene))
    figures = (as_plain(line, notation).strip() for line in lines)
    return "\n".join(filter(None, (data.title, *named, without_a_log(data), *figures, data.credit)))
