"""The Test view's scene, in its four parts."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from app.data.domain import Domain, widened
from app.drawing import styles
from app.drawing.axes import Axes
from app.drawing.marks import Mark
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.text.numbers import UNDEFINED, figure, grouped, places_for
from app.views.contract import View
from app.views.digits import Format
from app.views.parts.estimates import level_item, p_text, se_format, slope_texts
from app.views.parts.focus import points_and_focus
from app.views.parts.lists import beside, group
from app.views.parts.meaning import named
from app.views.parts.options import SHOW, nudge_item
from app.views.parts.readout import lead_of, why_undefined
from app.views.parts.remarks import Remarks
from app.views.parts.scatter import line_marks, scatter_axes
from app.views.parts.widgets import choice, row, small
from app.views.parts.worked import worked
from app.views.scene import Answer, Lead, Picture, Readout, Scene, Stage, Working
from app.views.test import lights, wording
from app.views.test.intervals import intervals
from app.views.test.settings import TestSettings
from app.views.test.shuffles import MOST_POINTS, wake
from app.views.test.t_curve import t_curve
from app.views.test.tables import MEANINGS, Tables
from regression_core.inference import Estimate, intercept_test, slope_test, typical_residual
from regression_core.student_t import critical_t

_NAMES = {
    "s": words("Scatter"),
    "t": words("t test"),
    "interval": words("Interval"),
    "tables": words("Tables"),
}
_S, _P = say("The typical residual, s"), say("The p value")
_ON_S = say(
    "The band reaches <dfn s>s</dfn> above and below the line. Less scatter gives a smaller SE."
)


class _Part(NamedTuple):
    lead: Lead
    marks: list[Mark]
    sentence: Markup
    working: Working | None = None
    side: Picture | None = None


def _scatter(state: State, stage: Stage, axes: Axes, test: Estimate | None) -> _Part:
    fit, digits, givens = state.data.points.fit, stage.digits, stage.givens
    s = typical_residual(fit)
    if test is None or s is None or fit.line is None:
        return _Part(lead_of(stage, _S, Answer(UNDEFINED, "s")), [], NOTHING, Remarks(()))
    places = max(
        digits.y.places, places_for(typical_residual(stage.rest.data.points.fit) or 1.0, 3)
    )
    lead = lead_of(stage, _S, Answer(Format(places, False).of(s), "s", s), colour="miss")
    if not givens.masked:
        aside = html("= √({total} / {df})", total=givens.least_total(fit), df=grouped(test.df))
        lead = lead._replace(aside=aside, aside_colour="ink")
    shown_s, ss_x = (
        Format(places, digits.masked).figure(s),
        figure(fit.ss_x, places_for(fit.ss_x, 4)),
    )
    se = worked(lambda s, ss: s / sqrt(ss), (shown_s, ss_x), test.se, se_format(digits).places)
    formulas = (
        html("s = √(`SS_residual` / (n − 2))"),
        say(
            "SE of `b` = s / √`SS_X` = {s} / √{ss} = <b>{se}</b> <small>{aside}</small>",
            s=shown_s.text, ss=ss_x.text, se=se.answer.text, aside=se.aside,
        ),
    )  # fmt: skip
    return _Part(lead, lights.band(state, stage, axes, fit.line, s), _ON_S, Remarks(formulas))


def _p_lead(stage: Stage, test: Estimate | None) -> Lead:
    p = test.p if test else None
    lead = lead_of(stage, _P, Answer(p_text(p), "p", p), colour="other")
    if test is None or test.t is None or stage.givens.masked:
        return lead
    b, se = stage.givens.slope.figure(test.value), se_format(stage.givens).figure(test.se)
    t = worked(lambda b, se: b / se, (b, se), test.t, 2)
    if stage.digits.masked or not t.unrounded:
        aside = html("t = {b} / {se} = {t}", b=b.text, se=se.text, t=stage.digits.sds.of(test.t))
    else:  # the rounded numbers would not come out on a calculator
        aside = say("t = `b` / SE = {t}", t=stage.digits.sds.of(test.t))
    return lead._replace(aside=aside, note=say("df {df}", df=grouped(test.df)), aside_colour="ink")


def _t_test(state: State, stage: Stage, axes: Axes, test: Estimate | None) -> _Part:
    data = state.data
    return _Part(
        _p_lead(stage, test),
        lights.no_link(axes, data.points.fit) if test else [],
        wording.conclusion(data, stage, test) if test else NOTHING,
        Remarks(wording.hypotheses(data)),
        t_curve(state, stage, test, state.of(TestSettings).shuffles),
    )


def _interval(state: State, stage: Stage, axes: Axes, test: Estimate | None) -> _Part:
    level, fit, side = state.plot.level, state.data.points.fit, intervals(state, stage, test)
    caption = say("{level}% interval for the population’s slope, β", level=grouped(level))
    if test is None:
        return _Part(lead_of(stage, caption, Answer(UNDEFINED)), [], NOTHING, Remarks(()), side)
    texts, givens = slope_texts(test, stage.digits), stage.givens
    ends = Answer(words("{low} to {high}", low=texts.low, high=texts.high))
    formula = say(
        "`b` ± t* × SE = {b} ± {reach} × {se}",
        b=givens.slope.of(test.value),
        reach=Format(3, givens.masked).of(critical_t(test.df, level / 100)),
        se=se_format(givens).never_zero(test.se),
    )
    source = say("t* is from the t curve with {df} df.", df=grouped(test.df))
    found = [] if stage.digits.masked else lights.wedge(axes, fit, test.low, test.high)
    return _Part(
        lead_of(stage, caption, ends, colour="best"),
        found + lights.no_link(axes, fit),
        wording.on_the_interval(stage, test, level),
        Remarks((formula, source)),
        side,
    )


def _tables(state: State, stage: Stage, axes: Axes, test: Estimate | None) -> _Part:
    lit, x_name = state.of(TestSettings).lit, named(state.data.names, stage.notation)[0]
    tables = Tables(state.data.points.fit, stage.givens, x_name, lit, stage.digits.masked)
    return _Part(
        _p_lead(stage, test), lights.lit_marks(state, stage, axes, lit), MEANINGS[lit], tables
    )


_PARTS = {"s": _scatter, "t": _t_test, "interval": _interval, "tables": _tables}


def _domains(rest: State) -> tuple[Domain, Domain]:
    data, settings = rest.data, rest.of(TestSettings)
    test = intercept_test(data.points.fit)
    if settings.part != "tables" or settings.lit not in lights.OF_THE_INTERCEPT or test is None:
        return data.x_domain, data.y_domain
    room = (data.x_domain[1] - min(0.0, data.x_domain[0])) / 20
    heights = min(0.0, test.value - test.se), max(0.0, test.value + test.se)
    return widened(data.x_domain, -room, room), widened(data.y_domain, *heights)


@lru_cache(maxsize=4)
def _controls(part: str) -> Markup:
    return row(
        choice(words("Part of the test"), Act("set", key="part"), part, _NAMES), SHOW, kind="packed"
    )


def scene(state: State, stage: Stage) -> Scene:
    fit, name = state.data.points.fit, state.of(TestSettings).part
    axes = stage.axes or scatter_axes(stage, _domains(stage.rest))
    test, intercept = slope_test(fit, state.plot.level / 100), intercept_test(fit)
    part = _PARTS[name](state, stage, axes, test)
    t, p = (test.t, test.p) if test else (None, None)
    also = {
        "s": typical_residual(fit), "se-slope": test and test.se, "t": t, "p": p,
        "se-intercept": intercept and intercept.se, "f": t and t * t,
    }  # fmt: skip
    found = part.marks + line_marks(axes, fit.line, styles.BEST)
    found += points_and_focus(state, stage, axes, None)
    return Scene(
        Picture("scatter", axes, found),
        Readout(fit, stage.digits, part.lead, also=also),
        why_undefined(fit, stage) or (wording.why_no_test(fit) if t is None else part.sentence),
        _controls(name),
        part.side,
        part.working,
    )


def _options(state: State) -> Markup:
    name, counts = words("Shuffles"), {str(count): grouped(count) for count in (0, 200, 2000)}
    shuffles = beside(
        name, choice(name, Act("set", key="shuffles"), str(state.of(TestSettings).shuffles), counts)
    )
    if len(state.data.points) > MOST_POINTS:
        shuffles = small(
            words("To shuffle more than {most} points, use Samples.", most=grouped(MOST_POINTS))
        )
    return join(
        (
            group(words("The test"), level_item(state), shuffles),
            group(words("On the plot"), nudge_item(state)),
        )
    )


VIEW = View(scene, wake=wake, options=_options, is_reported=True)
