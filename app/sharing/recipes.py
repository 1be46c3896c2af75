"""The few lines that reproduce the fit elsewhere. No name from the data goes into code."""

# Nothing here is translated: it is code to paste.

from app.data.dataset import Dataset
from app.data.points import Points
from app.sharing.spreadsheet import file_name
from app.text.numbers import exact

MOST_INLINE = 40  # more points than this are read from the saved CSV


def _listed(points: Points) -> tuple[str, str]:
    return ", ".join(map(exact, points.xs)), ", ".join(map(exact, points.ys))


def spreadsheet_lines(points: Points, has_commas: bool = False) -> str:
    xs, ys = (f"{column}2:{column}{len(points) + 1}" for column in "AB")
    both = f"{ys};{xs}" if has_commas else f"{ys},{xs}"
    lines = [f"=SLOPE({both})", f"=INTERCEPT({both})"]
    if points.fit.r is not None:
        lines += f"=CORREL({both})", f"=DEVSQ({ys})*(1-RSQ({both}))"
    return "\n".join(lines)


def r_lines(data: Dataset, has_commas: bool = False) -> str:
    points = data.points
    if len(points) > MOST_INLINE:
        read = "read.csv2" if has_commas else "read.csv"
        lines = [f'd <- {read}("{file_name(data, has_commas)}", fileEncoding = "UTF-8-BOM")']
        lines.append("x <- d[[1]]; y <- d[[2]]")
    else:
        lines = ["x <- c({})\ny <- c({})".format(*_listed(points))]
    lines += "fit <- lm(y ~ x)", "coef(fit)  # intercept, slope", "sum(resid(fit)^2)  # total"
    return "\n".join(lines if points.fit.r is None else [*lines, "cor(x, y)  # r"])


def numpy_lines(data: Dataset, has_commas: bool = False) -> str:
    points, lines = data.points, ["import numpy as np"]
    if len(points) > MOST_INLINE:
        commas = 'delimiter=";", converters=lambda cell: float(cell.replace(",", "."))'
        cells = commas if has_commas else 'delimiter=","'
        lines.append(
            f'x, y = np.loadtxt("{file_name(data, has_commas)}", {cells}, skiprows=1,'
            ' usecols=(0, 1), unpack=True, encoding="utf-8")'
        )
    else:
        lines.append("x = np.array([{}])\ny = np.array([{}])".format(*_listed(points)))
    lines.append("slope, intercept = np.polyfit(x, y, 1)")
    lines.append("total = np.sum((y - intercept - slope * x) ** 2)")
    r = "" if points.fit.r is None else ", np.corrcoef(x, y)[0, 1]"
    return "\n".join([*lines, f"print(slope, intercept, total{r})"])
