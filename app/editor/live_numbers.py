"""The list from which a live number, or a goal, is put into a field."""

from app.lessons.files.live import Live
from app.lessons.files.prose import Prose
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.views.parts.lists import group
from app.views.parts.widgets import button, small

FIT = {
    "b": words("Slope"),
    "a": words("Intercept"),
    "r": words("Correlation"),
    "r2": "r²",
    "SS_residual": words("Sum of squared residuals"),
    "M_X": words("Mean of X"),
    "M_Y": words("Mean of Y"),
    "SD_X": words("SD of X"),
    "SD_Y": words("SD of Y"),
    "SS_X": words("Sum of squares of X"),
    "SS_Y": words("Sum of squares of Y"),
    "SP": words("Sum of products"),
    "SS_regression": words("Sum of squares of the regression"),
}
IN_VIEW = {
    "residual": words("The selected point’s residual"),
    "Yhat": words("The selected point’s prediction"),
    "X": words("The selected point’s X"),
    "Y": words("The selected point’s Y"),
    "leverage": words("The selected point’s leverage"),
    "cooks": words("The selected point’s Cook’s distance"),
    "at": words("X at the cursor"),
    "predict(at)": words("The prediction at the cursor"),
    "line_b": words("Slope of the line in view"),
    "line_a": words("Intercept of the line in view"),
    "line_total": words("Sum for the line in view"),
}
TEST = {
    "s": words("Typical residual, s"),
    "SE": words("Standard error of the slope"),
    "t": "t",
    "p": words("p value"),
    "low": words("Lower end of the interval"),
    "high": words("Upper end of the interval"),
}
_OTHERS = {
    "n": words("Number of points"),
    "df": words("Degrees of freedom"),
    "predict(10)": words("The prediction at X = 10 (change the 10)"),
    "sqrt(SS_residual / df)": words("A square root (change what is inside)"),
    "common_slope": words("Slope of parallel lines"),
    "gap": words("Gap between parallel lines"),
}
_WORDS = {
    "equation(a, b)": words("The best line’s equation"),
    "= a + b * 10": words("Worked arithmetic (change it)"),
    "x_name": words("The name of X"),
    "y_name": words("The name of Y"),
}
_CONDITIONS = {
    "r < 0": words("r is negative"),
    "r > 0.9": words("r is above 0.9"),
    "abs(r) < 0.1": words("r is near 0"),
    "b > 0": words("The slope is positive"),
    "b > 2": words("The slope is above 2"),
    "line_total < 1.1 * SS_residual": words("The line in view is within 10% of the least sum"),
    "abs(residual) < 0.1 * s": words("The selected point is on the line"),
    "p < 0.05": words("The p value is below 0.05"),
}
IN_WORDS, IN_ARITHMETIC, IN_A_CONDITION = "words", "arithmetic", "condition"


def _row(name: str, source: str, value: Markup) -> Markup:
    label = html("<b>{name}</b><span>{value}</span>", name=name, value=value)
    return button(label, Act("insert", source), "item live")


def _rows(title: str, names: dict[str, str], live: Live | None) -> Markup:
    """Only those that have a value in this picture."""
    said = {source: Prose(f"{{{source}}}").said(live) if live else None for source in names}
    rows = [
        _row(names[source], source, each.markup if each else NOTHING)
        for source, each in said.items()
        if each is None or each.is_defined
    ]
    return group(title, *rows) if rows else NOTHING


def live_number_list(place: str, live: Live | None) -> Markup:
    conditions = (
        _row(name, source, html("{code}", code=source)) for source, name in _CONDITIONS.items()
    )
    return join(
        (
            small(words("A live number follows the points when a student drags them.")),
            group(words("Conditions"), *conditions) if place == IN_A_CONDITION else NOTHING,
            _rows(words("The best line"), FIT, live),
            _rows(words("In this picture"), IN_VIEW, live),
            _rows(words("Words"), _WORDS, live) if place == IN_WORDS else NOTHING,
            _rows(words("The test"), TEST, live),
            _rows(words("More"), _OTHERS, live),
        )
    )
