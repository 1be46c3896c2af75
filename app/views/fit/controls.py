"""The Fit view's few controls, and the dialog that holds the rest."""

from functools import cache, lru_cache

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.views.fit.settings import FitSettings
from app.views.parts.lines import line_steps
from app.views.parts.readout import BEST_LINE, YOUR_LINE
from app.views.parts.widgets import button, field, icon, row, section, switch_for, toggle
from regression_core import Line

_MISSES = {
    "vertical": words("Vertical"),
    "horizontal": words("Horizontal"),
    "perpendicular": words("Perpendicular"),
    "absolute": words("Absolute"),
}
_A, _B = html("`a`"), html("`b`")
_SPRINGS = toggle(words("Springs"), Act("springs"), True)
_SPRINGS_ROWS = {
    True: row(_SPRINGS, button(words("Pull the line away"), Act("pull"))),
    False: row(_SPRINGS, button(words("Let go of the line"), Act("set", "1", "best"))),
}
_MISSES_ROW = row(
    button(words("Add an outlier"), Act("outlier")),
    button(words("Vertical misses"), Act("misses", "vertical")),
)


@cache
def _toggles(resid: bool, squares: bool | None, has_line: bool) -> Markup:
    more = html("{label}{icon}", label=words("More"), icon=icon("down"))
    return row(
        switch_for(words("Residuals"), "resid", resid, "resid"),
        NOTHING if squares is None else switch_for(words("Squares"), "squares", squares, "squares"),
        toggle(YOUR_LINE, Act("your-line"), has_line, "line"),
        button(more, Act("dialog", "options"), attributes='data-control="options"'),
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
    squares = None if misses == "absolute" else state.plot.squares  # nothing is squared there
    toggles = _toggles(state.plot.resid, squares, line is not None)
    if line:
        return join((_line_row(line, line_steps(state.data), settings.best), toggles))
    if settings.springs:
        return join((_SPRINGS_ROWS[settings.is_let_go], toggles))
    return toggles if misses == "vertical" else join((_MISSES_ROW, toggles))


def options(state: State) -> Markup:
    settings = state.of(FitSettings)
    show = section(
        words("Show"),
        switch_for(BEST_LINE, "best", settings.best),
        switch_for(words("Means"), "means", state.plot.means),
        toggle(words("Springs"), Act("springs"), settings.springs),
        switch_for(words("Residual plot"), "resid-plot", settings.residual_plot),
        switch_for(words("Line without a point"), "without", settings.without),
    )
    misses = section(
        words("Which misses?"),
        *(
            toggle(name, Act("misses", kind), kind == settings.misses_shown)
            for kind, name in _MISSES.items()
        ),
        toggle(say("Swap `X` and `Y`"), Act("swap"), state.data.swapped),
    )
    compare = section(
        words("Compare lines"),
        toggle(words("Four given lines"), Act("candidates"), settings.compared),
        button(words("Keep your line"), Act("keep-line"), disabled=not settings.line),
    )
    points = section(
        words("Points"),
        button(words("Add a point"), Act("add")),
        button(words("Add an outlier"), Act("outlier")),
        button(words("Fit the axes"), Act("fit-axes")),
        button(words("Clear the plot"), Act("clear")),
        button(words("Reset"), Act("reset")),
    )
    return join((show, misses, compare, points))
