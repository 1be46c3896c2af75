"""Lines that reproduce a test, an interval, a point's influence or groups' lines elsewhere.

They follow those of `recipes`, which have set x and y. No name from the data goes into code.
"""

# Nothing here is translated: it is code to paste.

from typing import NamedTuple

from app.sharing.recipes import MOST_INLINE
from app.sharing.spreadsheet import file_name
from app.state.state import State
from app.text.numbers import exact
from app.views.predict.settings import PredictSettings
from app.views.scene import Readout


class Recipes(NamedTuple):
    spreadsheet: list[str]
    r: list[str]
    python: list[str]


def _test(found: Recipes, level: float, count: int, has_commas: bool) -> None:
    both = f"B2:B{count + 1},A2:A{count + 1}"
    formulas = (
        f"=STEYX({both})",
        f"=INDEX(LINEST({both},1,1),2,1)",
        f"=INDEX(LINEST({both},1,1),4,1)",
    )
    found.spreadsheet.extend(each.replace(",", ";") if has_commas else each for each in formulas)
    found.r.extend(("summary(fit)  # SE, t, p, s", "anova(fit)", f"confint(fit, level = {level})"))
    found.python.append(f"print(fit.summary(alpha={1 - level:.2f}), fit.scale**0.5)  # and s")


def _bands(found: Recipes, level: float, x: float) -> None:
    for kind in ("confidence", "prediction"):
        found.r.append(
            f'predict(fit, data.frame(x = {exact(x)}), interval = "{kind}", level = {level})'
        )
    found.python.append(
        f"print(fit.get_prediction([1, {exact(x)}]).summary_frame({1 - level:.2f}))"
    )


def _influence(found: Recipes, index: int) -> None:
    found.r.append(f"c(hatvalues(fit)[{index + 1}], cooks.distance(fit)[{index + 1}])")
    found.python.append("sway = fit.get_influence()")
    found.python.append(f"print(sway.hat_matrix_diag[{index}], sway.cooks_distance[0][{index}])")


def _groups(found: Recipes, state: State, has_commas: bool) -> None:
    data = state.data
    members = data.tags.chosen(len(data.points)).members
    if len(members) <= MOST_INLINE:
        listed = ", ".join(map(str, members))
        found.r.append(f"g <- factor(c({listed}), exclude = 0)")
        found.python.append(f"g = np.array([{listed}])")
    else:
        name, separator = file_name(data, has_commas), ";" if has_commas else ","
        found.r.append("g <- factor(d[[6]], exclude = 0)")
        found.python.append(
            f'g = np.loadtxt("{name}", delimiter="{separator}", skiprows=1, usecols=5,'
            ' encoding="utf-8")'
        )
    found.r.extend(("summary(lm(y ~ x + g))  # parallel", "summary(lm(y ~ x * g))  # separate"))
    found.python.extend(
        (
            "import statsmodels.formula.api as smf",
            'd = {"x": x[g > 0], "y": y[g > 0], "g": g[g > 0]}',
            'parallel, separate = (smf.ols(f"y ~ x {op} C(g)", d).fit() for op in "+*")',
            "print(parallel.params, parallel.bse, parallel.ssr, separate.ssr)",
        )
    )


def further_recipes(state: State, shown: Readout, has_commas: bool) -> Recipes:
    """For whichever of these numbers the view on screen has."""
    found, level, has = Recipes([], [], []), state.plot.level / 100, shown.also.get
    if has("t") is not None:
        _test(found, level, shown.fit.n, has_commas)
    if has("mean-low") is not None:
        _bands(found, level, state.of(PredictSettings).cursor(state.data))
    if has("cooks") is not None and state.plot.selected is not None:
        _influence(found, state.plot.selected)
    if found.python:
        found.python[:0] = (
            "import statsmodels.api as sm",
            "fit = sm.OLS(y, sm.add_constant(x)).fit()",
        )
    if (
        has("common-slope") is not None
        and len(set(state.data.tags.chosen(shown.fit.n).members) - {0}) > 1
    ):
        _groups(found, state, has_commas)
    return found
