"""What the Fit view says of its picture."""

from functools import cache

from app.state.state import State
from app.text.markup import Markup, html, say, sentences
from app.views.fit.settings import FitSettings
from app.views.parts.meaning import slope_in_words, two_groups
from app.views.scene import Stage
from regression_core.rounding import is_perfect

_FIRST_WORDS = say(
    "Drag a point. Its <dfn residual>residual</dfn> is its distance above or below the line."
    " Each residual makes a square."
)


def _on_springs(settings: FitSettings) -> Markup:
    if not settings.is_let_go:
        return say("The springs pull on your line. Let it go, and they will find the best line.")
    if settings.sprung is None:
        return say("The springs hold the line where the sum is least. Pull it away and let go.")
    return say("A longer spring pulls harder. The line stops where the sum is least.")


def _on_your_line(stage: Stage, settings: FitSettings, gap: float) -> Markup:
    if stage.digits.masked:
        return say("Drag the green rings until the squares look as small as they can be.")
    if not settings.best:
        return say("Drag the green rings to make the sum small. Then show the best line.")
    if gap <= stage.digits.spread * 1e-12:
        return say("Your line’s sum is as small as the best line’s. No line can do better.")
    return say(
        "Your sum is <b>{gap}</b> more than the least. Drag the green rings to get closer.",
        gap=stage.digits.total.never_zero(gap),
    )


def _on_the_best_line(state: State, stage: Stage) -> Markup:
    data, plot = state.data, state.plot
    if stage.digits.masked:
        return say("What do you think the sum is? Make a guess, then press Reveal.")
    slope = data.points.fit.slope
    if slope is not None and (data.logs or two_groups(data)):
        return slope_in_words(data, stage, slope)
    # While a point is held, the data is taken as edited without a pass over it.
    is_edited = stage.is_point_moving(state) or data.is_edited
    if not is_edited and data.notice:
        return html("{notice}", notice=data.notice)
    if plot.squares and not (is_edited or data.source.notice):
        return _FIRST_WORDS
    return _on_the_least(stage.may_add_points)


@cache
def _on_the_least(may_add_points: bool) -> Markup:
    least = say("The <dfn best-line>best line</dfn> has the smallest sum of any line.")
    if may_add_points:
        return sentences(least, say("Tap a point to edit it, or a gap to add one."))
    return least


def sentence(state: State, stage: Stage, settings: FitSettings, total: float | None) -> Markup:
    """`total` is that of the steered line, if there is one."""
    fit = state.data.points.fit
    if settings.springs:
        return _on_springs(settings)
    if settings.panels_shown == "lines":
        return say("Which line has the smallest squares? Tap a small plot to make it your line.")
    if settings.panels_shown:
        return say("Each way to measure has its own best line. Tap a small plot to see it large.")
    if total is not None and fit.ss_residual is not None:
        return _on_your_line(stage, settings, total - fit.ss_residual)
    if not settings.best:
        return say("The best line is hidden. Where would you draw it? Try your own line.")
    if settings.pointed:
        return say(
            "A <dfn residual>residual</dfn> is + above the line and − below."
            " Tap a point to choose it, or to let it fade."
        )
    if fit.n == 2 and not stage.digits.masked:
        return say("One line passes exactly through two points, so the sum is 0.")
    if fit.r2 == 1 and is_perfect(fit) and not stage.digits.masked:
        return say("Every point is on the line, so every residual is 0.")
    if settings.residual_plot:
        return say(
            "The + and − <dfn residual>residuals</dfn> cancel out. That is why we square them."
        )
    if state.data.swapped:
        return say(
            "With `X` and `Y` swapped, the line is fitted again. <dfn r>r</dfn> stays the same."
        )
    return _on_the_best_line(state, stage)
