"""The Fit view's few controls, and the dialog that holds the rest."""

from functools import cache, lru_cache

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.views.fit.settings import FitSettings
from app.views.parts.lines import line_steps
from app.views.parts.lists import group, item, option_item, setting_item, switch_item
from app.views.parts.options import SHOW, means_item, nudge_item, residuals_item, squares_item
from app.views.parts.readout import BEST_LINE, YOUR_LINE
from app.views.parts.widgets import button, field, row, switch_for, toggle
from regression_core import Line

# kind: (name, description)
MISS_NAMES = {
    "vertical": (words("Up or down"), words("Residuals, squared. This is least squares")),
    "horizontal": (words("Sideways"), words("Horizontal distances, squared")),
    "perpendicular": (words("Right angles"), words("The shortest way to the line, squared")),
    "absolute": (words("Not squared"), words("Up or down, as plain distances")),
}
_A, _B = html("`a`"), html("`b`")
_SPRINGS = toggle(words("Springs"), Act("springs"), True)
_SPRINGS_ROWS = {
    True: row(_SPRINGS, button(words("Pull the line away"), Act("pull"))),
    False: row(_SPRINGS, button(words("Let go of the line"), Act("set", "1", "best"))),
}
_MISSES_ROW = row(
    button(words("Add an outlier"), Act("outlier")),
    button(words("Back to residuals"), Act("misses", "vertical")),
)
_POINTING_ROW = row(button(words("Show all the residuals again"), Act("point-out")))


@cache
def _toggles(resid: bool | None, squares: bool | None, has_line: bool) -> Markup:
    """None: that switch is not offered."""
    return row(
        NOTHING if resid is None else switch_for(words("Residuals"), "resid", resid, "resid"),
        NOTHING if squares is None else switch_for(words("Squares"), "squares", squares, "squares"),
        toggle(
            YOUR_LINE if has_line else words("Try your own line"),
            Act("your-line"),
            has_line,
            "line",
        ),
        SHOW,
        control="",
    )


@cache
def _best_switch(best: bool) -> Markup:
    return switch_for(BEST_LINE, "best", best, "line")


@lru_cache(maxsize=1)
def _line_row(line: Line, steps: Line, best: bool) -> Markup:
    return row(
        field(_A, Act("type-line", key="a"), line.intercept, steps.intercept),
        field(_B, Act("type-line", key="b"), line.slope, steps.slope),
        _best_switch(best),
        control="line",
    )


def controls(state: State, settings: FitSettings) -> Markup:
    line, misses = None if settings.springs else settings.line, settings.misses_shown
    resid = None if "options" in state.page.controls else state.plot.resid  # else under Show
    squares = None if misses == "absolute" else state.plot.squares  # nothing is squared there
    toggles = _toggles(resid, squares, line is not None)
    if line:
        return join((_line_row(line, line_steps(state.data), settings.best), toggles))
    if settings.springs:
        return join((_SPRINGS_ROWS[settings.is_let_go], toggles))
    if misses != "vertical":
        return toggles if settings.panels else join((_MISSES_ROW, toggles))
    return join((_POINTING_ROW, toggles)) if settings.pointed else toggles


def _on_the_plot(state: State, settings: FitSettings) -> Markup:
    return group(
        words("On the plot"),
        setting_item(BEST_LINE, words("The least-squares line"), "best", settings.best),
        residuals_item(state),
        squares_item(state),
        means_item(state),
        nudge_item(state),
    )


def _closer_looks(settings: FitSettings) -> Markup:
    return group(
        words("Look closer"),
        switch_item(
            words("Point out residuals"),
            words("Choose up to three points. The rest fade"),
            Act("point-out"),
            settings.pointed,
        ),
        switch_item(
            words("Springs"),
            words("Each point pulls the line until it rests"),
            Act("springs"),
            settings.springs,
        ),
        switch_item(
            words("Residual plot"),
            words("The residuals alone, in a second plot"),
            Act("residual-plot"),
            settings.residual_plot and not settings.panels_shown,
        ),
        switch_item(
            words("Line without a point"),
            words("See how much one point moves the line"),
            Act("toggle", key="without"),
            settings.without,
        ),
    )


def _comparisons(settings: FitSettings) -> Markup:
    return group(
        words("Compare lines"),
        switch_item(
            words("Four given lines"),
            words("Which has the smallest sum?"),
            Act("candidates"),
            settings.compared,
        ),
        switch_item(
            words("Lines side by side"),
            words("A small plot for each line, with its squares"),
            Act("panels", "lines"),
            settings.panels_shown == "lines",
        ),
        item(
            words("Keep your line"),
            words("Leave a copy on the plot, and try another"),
            Act("keep-line"),
            disabled=not settings.line,
        ),
    )


def _ways_to_measure(state: State, settings: FitSettings) -> Markup:
    return group(
        words("Measure from a point to the line"),
        *(
            option_item(name, about, Act("misses", kind), kind == settings.misses_shown)
            for kind, (name, about) in MISS_NAMES.items()
        ),
        switch_item(
            words("All four side by side"),
            words("Each way has its own best line"),
            Act("panels", "misses"),
            settings.panels_shown == "misses",
        ),
        switch_item(
            words("Swap X and Y"),
            words("Predict the other way round"),
            Act("swap"),
            state.data.swapped,
        ),
    )


def options(state: State) -> Markup:
    settings = state.of(FitSettings)
    points = group(
        words("Points"),
        item(words("Add a point"), words("Then drag it, or type its place"), Act("add")),
        item(words("Add an outlier"), words("A point far from the line"), Act("outlier")),
        item(words("Clear the plot"), words("Then tap to place your own points"), Act("clear")),
    )
    return join(
        (
            _on_the_plot(state, settings),
            _closer_looks(settings),
            _comparisons(settings),
            _ways_to_measure(state, settings),
            points,
        )
    )
