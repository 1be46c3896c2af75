"""What the Fit view says of its picture."""

from functools import cache

from app.state.state import State
from app.text.markup import Markup, html, say, sentences
from app.views.fit.settings import FitSettings
from app.views.scene import Stage
from regression_core.rounding import is_perfect


def _on_springs(settings: FitSettings) -> Markup:
    if not settings.is_let_go:
        return say("The springs pull on your line. Let it go, and they will find the best line.")
    if settings.sprung is None:
        return say("At rest, the springs hold the best line. Pull the line away and let go.")
    return say("Each spring stores its stretch², so the line settles where the total is least.")


def _on_your_line(stage: Stage, settings: FitSettings, gap: float) -> Markup:
    if not settings.best:
        return say("Move your line by its handles to shrink the total. Then show the best line.")
    if stage.digits.masked:
        return say("No line leaves a smaller total than the best line. How close is yours?")
    if gap <= stage.digits.spread * 1e-12:
        return say("Your line leaves as little as the best line does. No line can do better.")
    return say(
        "Your line leaves <b>{gap}</b> more than the best line. Can you close the gap?",
        gap=stage.digits.total.never_zero(gap),
    )


def _on_the_best_line(state: State, stage: Stage) -> Markup:
    data, plot = state.data, state.plot
    # While a point is held, the data is taken as edited without a pass over it.
    is_edited = stage.is_point_moving(state) or data.is_edited
    if not is_edited and data.notice and not stage.digits.masked:
        return html("{notice}", notice=data.notice)
    if plot.squares and not (is_edited or data.source.notice):
        return say(
            "Drag a point. Each square is one miss, squared, and the line leaves the least area."
        )
    return _on_the_least(plot.squares, stage.may_add_points)


@cache
def _on_the_least(has_squares: bool, may_add_points: bool) -> Markup:
    least = say("No other line has a smaller total of squared residuals.")
    if has_squares:
        least = say("No other line leaves less area in squares.")
    if may_add_points:
        return sentences(least, say("Tap a point to edit it, or a gap to add one."))
    return least


def sentence(state: State, stage: Stage, settings: FitSettings, total: float | None) -> Markup:
    """`total` is that of the steered line, if there is one."""
    fit = state.data.points.fit
    if settings.springs:
        return _on_springs(settings)
    if total is not None and fit.ss_residual is not None:
        return _on_your_line(stage, settings, total - fit.ss_residual)
    if not settings.best:
        return say("The best line is hidden. Where would you draw it? Try “Your line”.")
    if fit.n == 2:
        return say("One line passes exactly through two points, so the total is 0.")
    if fit.r2 == 1 and is_perfect(fit):
        return say("Every point is on the line, so there are no misses and the total is 0.")
    if settings.residual_plot:
        return say("Misses above and below the line cancel, so their sum cannot rank lines.")
    if state.data.swapped:
        return say(
            "With `X` and `Y` swapped, the misses run the other way: another line, the same r."
        )
    return _on_the_best_line(state, stage)
