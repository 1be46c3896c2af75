"""The test in words: what is asked, and what may be concluded."""

from app.data.dataset import Dataset
from app.text.markup import Markup, say
from app.text.numbers import grouped, trimmed
from app.views.parts.estimates import CUT_OFF
from app.views.parts.meaning import named, two_groups
from app.views.scene import Stage
from regression_core import Fit
from regression_core.inference import Estimate


def why_no_test(fit: Fit) -> Markup:
    """Where there is a line."""
    if fit.n < 3:
        return say("A line fits any two points exactly. A test needs a third, to show the scatter.")
    return say(
        "Every point is on the line. With no scatter, s and the SE are 0, and there is no t or p."
    )


def hypotheses(data: Dataset) -> tuple[Markup, Markup]:
    if two_groups(data):
        return (
            say("<b>H₀</b>: β = 0. The two populations have the same mean."),
            say("<b>H₁</b>: β ≠ 0. Their means differ."),
        )
    return (
        say("<b>H₀</b>: β = 0. In the population there is no link."),
        say("<b>H₁</b>: β ≠ 0. `Y` does go with `X`, up or down."),
    )


def conclusion(data: Dataset, stage: Stage, test: Estimate) -> Markup:
    (x, y), groups, cut = named(data.names, stage.notation), two_groups(data), trimmed(CUT_OFF, 2)
    if stage.digits.masked:
        return say(
            "If β were 0, would chance often give a slope this steep? Guess, then press Reveal."
        )
    if test.p is None or test.p >= CUT_OFF:
        if groups:
            return say(
                "<dfn p>p</dfn> is not below {cut}: <b>too little evidence</b> that the groups"
                " differ in {y}.",
                cut=cut,
                y=y,
            )
        return say(
            "<dfn p>p</dfn> is not below {cut}: <b>too little evidence</b> that {y} goes with {x}.",
            cut=cut,
            x=x,
            y=y,
        )
    if groups:
        low, high = groups if test.value > 0 else groups[::-1]
        return say(
            "<dfn p>p</dfn> is below {cut}: <b>evidence</b> that mean {y} is higher for {high}"
            " than for {low}.",
            cut=cut,
            y=y,
            low=low,
            high=high,
        )
    if outcomes := data.scales[1].levels:
        return say(
            "<dfn p>p</dfn> is below {cut}: <b>evidence</b> that {outcome} is more common at"
            " higher {x}.",
            cut=cut,
            x=x,
            outcome=outcomes[test.value > 0],
        )
    if test.value < 0:
        return say(
            "<dfn p>p</dfn> is below {cut}: <b>evidence</b> that higher {x} goes with lower {y}.",
            cut=cut,
            x=x,
            y=y,
        )
    return say(
        "<dfn p>p</dfn> is below {cut}: <b>evidence</b> that higher {x} goes with higher {y}.",
        cut=cut,
        x=x,
        y=y,
    )


def on_the_interval(stage: Stage, test: Estimate, level: int) -> Markup:
    percent = grouped(level)
    if stage.digits.masked:
        return say("Which slopes could the population have? Guess, then press Reveal.")
    if test.low <= 0 <= test.high:
        return say(
            "About {level} in 100 such <dfn interval>intervals</dfn> catch β. This one"
            " <b>includes 0</b>, so β may be 0.",
            level=percent,
        )
    return say(
        "About {level} in 100 such <dfn interval>intervals</dfn> catch β. This one <b>leaves"
        " out 0</b>, the flat line.",
        level=percent,
    )
