"""The course's terms. A message marks one as <dfn residual>…</dfn>, which a tap then explains."""

from typing import NamedTuple

from app.text.catalogue import words
from app.text.markup import Markup, say


class Term(NamedTuple):
    name: str
    meaning: Markup


TERMS = {
    "residual": Term(
        words("Residual"),
        say(
            "How far a point is above or below the line: `Y` − `Yhat`. It is positive above the"
            " line, and negative below."
        ),
    ),
    "sum": Term(
        words("Sum of squared residuals"),
        say(
            "Square each residual, then add them up. It is the area of all the orange squares."
            " A smaller sum means that the line is closer to the points."
        ),
    ),
    "best-line": Term(
        words("Best line"),
        say(
            "The straight line with the smallest sum of squared residuals. It is also called the"
            " least-squares line, or the regression line."
        ),
    ),
    "prediction": Term(
        words("Prediction"),
        say("The height of the line at some `X`. It is written `Yhat`, and said “Y hat”."),
    ),
    "slope": Term(
        words("Slope"),
        say("How much the line rises when `X` goes up by 1. The best line’s slope is `b`."),
    ),
    "intercept": Term(
        words("Intercept"),
        say("The height of the line at `X` = 0. The best line’s intercept is `a`."),
    ),
    "flat-line": Term(
        words("Flat line"),
        say(
            "The line that ignores `X`, and predicts the mean of `Y` for everyone. Its sum of"
            " squared residuals is called `SS_total`."
        ),
    ),
    "r": Term(
        words("Correlation, r"),
        say(
            "How close the points are to a straight line, from −1 to 1. It has the same sign as"
            " the slope. Near 0, there is no straight-line pattern."
        ),
    ),
    "r2": Term(
        "r²",
        say("The share of the flat line’s sum that the best line takes away, from 0 to 1."),
    ),
    "sd": Term(
        words("Standard deviation, SD"),
        say("A typical distance from the mean. “2 SDs” is twice that far from the mean."),
    ),
    "outlier": Term(words("Outlier"), say("A point that is far from the pattern of the others.")),
    "population": Term(
        words("Population"),
        say("Everyone that you want to know about. The slope of its line is β, said “beta”."),
    ),
    "estimate": Term(
        words("Estimate"),
        say("A sample’s best guess at a number of the population. `b` is an estimate of β."),
    ),
    "se": Term(
        words("Standard error, SE"),
        say("How much the slope `b` typically changes from one sample to another."),
    ),
    "s": Term(
        words("Typical residual, s"),
        say("About how far a point is from the line: √(`SS_residual` / (n − 2))."),
    ),
    "df": Term(
        words("Degrees of freedom, df"),
        say("How many points are left to show the scatter. A line uses up two, so it is n − 2."),
    ),
    "null": Term(
        words("Null hypothesis, H₀"),
        say("The idea that is tested: that the population’s slope β is 0."),
    ),
    "t": Term("t", say("The slope divided by its standard error: how many SEs it is from 0.")),
    "p": Term(
        words("p value"),
        say(
            "The chance of a slope this steep, up or down, if β were 0. A small p is evidence"
            " that β is not 0. It is never proof."
        ),
    ),
    "interval": Term(
        words("Confidence interval"),
        say(
            "A range of plausible values. About 95 in 100 samples give a 95% interval that"
            " holds the true one."
        ),
    ),
    "leverage": Term(
        words("Leverage, h"),
        say("How far out a point is in `X`, from 1/n to 1. Such a point is able to turn the line."),
    ),
    "cooks": Term(
        words("Cook’s distance, D"),
        say(
            "How much the line moves when a point is left out. Look again at one of 1 or more, or"
            " far above the others."
        ),
    ),
    "log": Term(
        words("Log"),
        say(
            "The power of 10 that gives a number: the log of 100 is 2. Ten times as much adds"
            " 1 to the log. Only numbers above 0 have one."
        ),
    ),
    "simpson": Term(
        words("Simpson’s paradox"),
        say(
            "A trend that goes one way within each group, and the other way when the groups"
            " are mixed."
        ),
    ),
}
