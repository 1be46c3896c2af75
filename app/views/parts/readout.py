"""The headline: a view's one large answer, with the line or the arithmetic that it comes from."""

from functools import cache

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, as_plain, html, join, say
from app.text.notation import equation
from app.text.numbers import MASK, as_term
from app.views.parts.widgets import button
from app.views.scene import Answer, Lead, Readout, Rival, Stage
from regression_core import Fit, Line

SUM = say("Sum of squared residuals")
BEST_LINE = words("Best line")
YOUR_LINE = words("Your line")
REVEAL = Act("set", "0", "mask")
_COEFFICIENTS, _B_IS, _A_IS = say("Slope and intercept"), html("`b` = "), html("`a` = ")
_ALWAYS_THERE = ("n", "slope", "intercept", "r", "ss-residual")


def stat(name: str, hole: str, tag: str = "b") -> str:
    """The template of a readout, with holes for its text and for its `full_value`."""
    return f'<{tag} data-stat="{name}" data-value="{{{hole}_value}}">{{{hole}}}</{tag}>'


_A, _B = stat("intercept", "a", "span"), stat("slope", "b", "span")
_A_FIRST, _B_FIRST = f"`Yhat` = {_A} {_B}`X`", f"`Yhat` = {_B}`X` {_A}"
_LEAD = (
    '<div class="lead" data-length="{length}"><p class="caption">{caption}</p>'
    '<p class="{answer_kind}" data-length="{answer_length}">{answers}</p>'
    '<p class="{aside_kind}" data-length="{aside_length}">{aside}</p>'
    '<p class="{note_kind}">{note}</p></div>{unseen}'
)
_VEILED = html(
    '<span class="veiled" role="img" aria-label="{label}">?</span>', label=words("Hidden")
)


def full_value(number: float | None) -> str:
    """A readout's data-value: every digit, or nothing where the statistic is undefined."""
    return "" if number is None else repr(number)


def share(part: float | None, whole: float) -> str:
    return f"{min(1.0, part / whole):.1%}" if part and whole else "0"


def line_text(line: Line, stage: Stage, more: int = 1) -> str:
    """The equation of a line that was chosen or given, and so is no secret."""
    digits = stage.unmasked
    a, b = digits.intercept.short(line.intercept, more), digits.slope.short(line.slope, more)
    return equation(a, b, stage.notation)


def lead_of(stage: Stage, caption: Markup, *answers: Answer, colour: str = "ink") -> Lead:
    """Behind the mask, it has a way to its answers in their place."""
    if stage.digits.masked:
        return Lead(caption, (), colour, reveal=REVEAL)
    return Lead(caption, answers, colour)


def readout(state: State, stage: Stage, lead: Lead) -> Readout:
    return Readout(state.data.points.fit, stage.digits, lead)


def least_readout(state: State, stage: Stage) -> Readout:
    """The best line's sum, and its equation."""
    fit, digits = state.data.points.fit, stage.digits
    lead = lead_of(stage, SUM, Answer(digits.least_total(fit), "ss-residual", fit.ss_residual))
    if fit.line is None:
        lead = lead._replace(aside=say("No line"), aside_colour="muted")
    elif not digits.masked:
        lead = lead._replace(shows_best_line=True)
    return Readout(fit, digits, lead)


def line_readout(state: State, stage: Stage, name: str, line: Line, total: float | None) -> Readout:
    """The sum and the equation of a line that the student steers."""
    fit, digits = state.data.points.fit, stage.digits
    text = digits.least_total(fit) if total == fit.ss_residual else digits.total.of(total)
    lead = lead_of(stage, SUM, Answer(text, "ss-line", total))._replace(
        aside=html("{line}", line=line_text(line, stage)),
        note=html("{name}", name=name),
        aside_colour="best" if line == fit.line and not digits.masked else "steered",
    )
    return Readout(fit, digits, lead, rival=Rival(name, total, text))


def coefficients_lead(line: Line | None, stage: Stage) -> Lead:
    """The best line's two numbers."""
    (a, b), digits = line or (None, None), stage.digits
    slope = Answer(digits.slope.of(b), "slope", b, _B_IS)
    intercept = Answer(digits.intercept.of(a), "intercept", a, _A_IS)
    return lead_of(stage, _COEFFICIENTS, slope, intercept, colour="best")


def lead_lines(shown: Readout, notation: str) -> tuple[Markup, Markup]:
    """The answers and what stands beside them, as plain messages for a slide or for speech."""
    lead = shown.lead or Lead(NOTHING, ())
    parts = (html("{name}{text}", name=each.name, text=each.text) for each in lead.answers)
    answers = [*parts] or [html("{mask}", mask=MASK)]
    listed = join([answers[0], *(html(", {next}", next=each) for each in answers[1:])])
    if lead.shows_best_line:
        return listed, html("{line}", line=equation(shown.intercept, shown.slope, notation))
    return listed, lead.aside


@cache
def _answer_template(name: str) -> str:
    return "<span>{name}" + (stat(name, "text") if name else "<b>{text}</b>") + "</span>"


def _answer(answer: Answer) -> Markup:
    value = {"text_value": full_value(answer.value)} if answer.stat else {}
    return html(_answer_template(answer.stat), name=answer.name, text=answer.text, **value)


def _length(answer: Answer) -> int:
    """In digits' widths, of which the two spaces in a name take one."""
    named = len(as_plain(answer.name, "a")) - 1 if answer.name.template else 0
    return len(answer.text) + named


@cache
def _unseen_template(names: tuple[str, ...]) -> str:
    return "".join(f'<b hidden data-stat="{name}" data-value="{{}}"></b>' for name in names)


def _unseen(shown: Readout, seen: list[str]) -> Markup:
    """The statistics that the page promises to scripts, whether or not they are in view."""
    fit = shown.fit
    always = (fit.n, fit.slope, fit.intercept, fit.r, fit.ss_residual)
    values = dict(zip(_ALWAYS_THERE, always, strict=True), **shown.also)
    if shown.rival:
        values["ss-line"] = shown.rival.total
    for name in seen:
        values.pop(name, None)
    return Markup(_unseen_template(tuple(values)), tuple(map(full_value, values.values())))


def _best_equation(shown: Readout, notation: str) -> Markup:
    a, b = shown.intercept, shown.slope
    a, b = (as_term(a), b) if notation == "b" else (a, as_term(b))
    a_value, b_value = full_value(shown.fit.intercept), full_value(shown.fit.slope)
    return html(
        _B_FIRST if notation == "b" else _A_FIRST, a=a, b=b, a_value=a_value, b_value=b_value
    )


def _stepped(characters: float, least: int) -> str:
    """Long numbers are set smaller and never cut. In steps, so that the type seldom changes."""
    return str(max(least, 2 * int(characters / 2 + 0.99)))


def readout_markup(shown: Readout, stage: Stage) -> Markup:
    lead = shown.lead
    if lead is None:
        return _unseen(shown, [])
    seen, aside = [answer.stat for answer in lead.answers], lead.aside
    answers, aside_length = join(map(_answer, lead.answers)), sum(map(len, aside.values)) + 5
    if lead.shows_best_line:
        aside, seen = _best_equation(shown, stage.notation), [*seen, "slope", "intercept"]
        aside_length = len(aside.values[1] + aside.values[3]) + 6
    if not lead.answers:
        can_reveal = lead.reveal and not (stage.rules.is_still or stage.rest.lesson.name)
        answers = (
            button(words("Reveal"), lead.reveal, "primary")
            if lead.reveal and can_reveal
            else _VEILED
        )
    answer_length = sum(map(_length, lead.answers))
    return html(
        _LEAD,
        length=_stepped(1.45 * answer_length + 0.58 * aside_length + 0.5, 18),
        caption=lead.caption,
        answer_kind=f"answer {lead.colour}",
        answer_length=_stepped(answer_length, 8),
        answers=answers,
        aside_kind=f"aside {lead.aside_colour}",
        aside_length=_stepped(aside_length, 22),
        aside=aside,
        note_kind=f"remark {lead.aside_colour}",
        note=lead.note,
        unseen=_unseen(shown, seen),
    )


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
    return say("Every point has the same `Y`. A flat line fits, but there is no r.")
