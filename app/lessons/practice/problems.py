"""The kinds of practice problem: each with its answer, its common slips and its working."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from app.data.points import Points
from app.lessons.files.live import known
from app.lessons.files.quantities import UNBROKEN_EQUALS
from app.lessons.practice.problem_data import CLOUD_SIZE, points_with, whole_points
from app.state.link_text import Values
from app.text.catalogue import words
from app.text.markup import Markup, html, say, sentences
from app.text.notation import equation
from app.text.numbers import bracketed, exact, rounded, trimmed
from regression_core import residuals

WRONG_SIGN = say("Check the sign of `b`.")
BACKWARDS = say("Subtract `Yhat` from `Y`, not `Y` from `Yhat`.")
SWAPPED = say("You swapped `X` and `Y`.")
BY_SS_Y = say("You divided by `SS_Y`, not by `SS_X`.")
R_FOR_R2 = say("That is r, not r².")


class Problem(NamedTuple):
    title: str
    points: Points
    question: Markup
    symbol: Markup  # of what is asked for
    answer: float
    slips: dict[Markup, float]  # what to say, and the answer that the slip gives
    solution: Markup
    picture: Values  # the link settings that show the solution
    moving_from: Values
    hint: Markup  # for a wrong answer that matches no slip
    rounded_ways: tuple[float, ...] = ()  # answers from properly rounded steps
    output: Values = {}  # the link settings of any tables that the question is read from
    levels: tuple[str, ...] = ()  # the names of X's two groups


Kinds = tuple[Callable[[Random, str], Problem], ...]


def number(value: float) -> str:
    return trimmed(value, 4)


def operand(value: float) -> str:
    return bracketed(number(value))


def given(symbol: str, value: float | None) -> Markup:
    return html(symbol + UNBROKEN_EQUALS + "{value}", value=number(known(value)))


def _the_line(points: Points, notation: str) -> Markup:
    a, b = known(points.fit.line)
    return say("The line is {line}.", line=equation(trimmed(a, 2), trimmed(b, 2), notation))


def _rise_picture(points: Points, run: float) -> tuple[Values, Values]:
    x = round(known(points.fit.mean_x))
    return {"view": "predict", "at": exact(x), "at2": exact(x + run)}, {"at2": exact(x)}


def _height(a: float, b: float, x: float) -> str:
    return f"{number(a)} + {operand(b)} × {operand(x)}"


def prediction(chance: Random, notation: str) -> Problem:
    points = whole_points(chance, slope_in_halves=True)
    (a, b), (low, high) = known(points.fit.line), points.ranges[0]
    x = chance.randint(int(low) + 1, int(high))
    slips = {
        WRONG_SIGN: a - b * x,
        SWAPPED: (x - a) / b,
        say("You left out `a`."): b * x,
        say("You swapped `a` and `b`."): b + a * x,
    }
    asked = sentences(_the_line(points, notation), say("Predict `Y` at {x}.", x=given("`X`", x)))
    solution = html(
        "`Yhat` = `a` + `b``X` = {height} = <b>{answer}</b>.",
        height=_height(a, b, x),
        answer=number(a + b * x),
    )
    pictures = {"view": "predict", "at": exact(x)}, {"at": exact(low)}
    return Problem(
        words("Predict"),
        points,
        asked,
        html("`Yhat`"),
        a + b * x,
        slips,
        solution,
        *pictures,
        say("Put the number in place of `X` in the equation."),
    )


def residual(chance: Random, notation: str) -> Problem:
    points = whole_points(chance, slope_in_halves=True)
    (a, b), misses = known(points.fit.line), known(residuals(points.xs, points.ys))
    # One of the two largest, so that it shows in the picture.
    index = chance.choice(sorted(range(len(points)), key=lambda at: abs(misses[at]))[-2:])
    x, y = points.xs[index], points.ys[index]
    fitted = a + b * x
    slips = {
        BACKWARDS: fitted - y,
        WRONG_SIGN: y - (a - b * x),
        SWAPPED: x - (a + b * y),
        say("That is `Yhat`. Now take it from `Y`."): fitted,
    }
    asked = sentences(
        _the_line(points, notation),
        say(
            "Find the residual of the point with {x} and {y}.",
            x=given("`X`", x),
            y=given("`Y`", y),
        ),
    )
    solution = say(
        "`Yhat` = {height} = {fitted}, so `Y` − `Yhat` = {difference} = <b>{answer}</b>.",
        height=_height(a, b, x),
        fitted=number(fitted),
        difference=f"{number(y)} − {operand(fitted)}",
        answer=number(y - fitted),
    )
    picture = {"point": str(index + 1), "squares": "0"}
    return Problem(
        words("A residual"),
        points,
        asked,
        say("Residual"),
        y - fitted,
        slips,
        solution,
        picture,
        {},
        say("First find `Yhat` at this `X`. Then work out `Y` − `Yhat`."),
    )


def _the_sums(points: Points) -> Markup:
    fit = points.fit
    return say(
        "{sp}, {ss_x}, {ss_y}, {mean_x} and {mean_y}.",
        sp=given("`SP`", fit.sp),
        ss_x=given("`SS_X`", fit.ss_x),
        ss_y=given("`SS_Y`", fit.ss_y),
        mean_x=given("`M_X`", fit.mean_x),
        mean_y=given("`M_Y`", fit.mean_y),
    )


def slope(chance: Random, _: str) -> Problem:
    points = whole_points(chance, slope_in_halves=False)
    fit, b = points.fit, known(points.fit.slope)
    slips = {
        WRONG_SIGN: -b,
        BY_SS_Y: fit.sp / fit.ss_y,
        say("Your fraction is upside down."): fit.ss_x / fit.sp,
    }
    asked = sentences(_the_sums(points), say("Find the slope."))
    solution = html(
        "`b` = `SP` / `SS_X` = {sp} / {ss_x} = <b>{b}</b>.",
        sp=number(fit.sp),
        ss_x=number(fit.ss_x),
        b=number(b),
    )
    return Problem(
        words("The slope"),
        points,
        asked,
        html("`b`"),
        b,
        slips,
        solution,
        *_rise_picture(points, 1),
        say("Use `b` = `SP` / `SS_X`."),
    )


def intercept(chance: Random, _: str) -> Problem:
    points = whole_points(chance, slope_in_halves=False)
    fit, (a, b) = points.fit, known(points.fit.line)
    mean_x, mean_y = known(fit.mean_x), known(fit.mean_y)
    slips = {
        WRONG_SIGN: mean_y + b * mean_x,
        SWAPPED: mean_x - b * mean_y,
        BY_SS_Y: mean_y - fit.sp / fit.ss_y * mean_x,
        say("That is `b`. Now use it to find `a`."): b,
    }
    asked = sentences(_the_sums(points), say("Find the intercept."))
    solution = say(
        "`b` = {sp} / {ss_x} = {b}, so `a` = `M_Y` − `b` × `M_X` = {difference} = <b>{a}</b>.",
        sp=number(fit.sp),
        ss_x=number(fit.ss_x),
        b=number(b),
        difference=f"{number(mean_y)} − {operand(b)} × {operand(mean_x)}",
        a=number(a),
    )
    pictures = {"view": "predict", "zero": "1", "at": "0"}, {"at": exact(mean_x)}
    return Problem(
        words("The intercept"),
        points,
        asked,
        html("`a`"),
        a,
        slips,
        solution,
        *pictures,
        say("First find `b`. Then use `a` = `M_Y` − `b` × `M_X`."),
    )


def slope_from_r(chance: Random, _: str) -> Problem:
    r = chance.choice((-1, 1)) * chance.randint(3, 9) / 10
    sd_x, sd_y = chance.randint(2, 6), chance.randint(2, 12)
    points, b = points_with(chance, r, sd_x, sd_y), r * sd_y / sd_x
    slips = {
        WRONG_SIGN: -b,
        SWAPPED: r * sd_x / sd_y,
        say("You used r², not r."): r * r * sd_y / sd_x,
    }
    asked = say(
        "{r}, {sd_x} and {sd_y}. Find the slope.",
        r=given("r", r),
        sd_x=given("`SD_X`", sd_x),
        sd_y=given("`SD_Y`", sd_y),
    )
    solution = html(
        "`b` = r × `SD_Y` / `SD_X` = {r} × {sd_y} / {sd_x} = <b>{b}</b>.",
        r=number(r),
        sd_y=number(sd_y),
        sd_x=number(sd_x),
        b=number(b),
    )
    ways = tuple(
        factor * rounded(quotient, places)
        for factor, quotient in ((r, sd_y / sd_x), (sd_y, r / sd_x))
        for places in (2, 3)
    )
    title, pictures = words("The slope from r"), _rise_picture(points, sd_x)
    return Problem(
        title,
        points,
        asked,
        html("`b`"),
        b,
        slips,
        solution,
        *pictures,
        say("Use `b` = r × `SD_Y` / `SD_X`."),
        ways,
    )


def r_squared(chance: Random, _: str) -> Problem:
    whole = chance.choice((20, 25, 40, 50, 60, 80, 100, 120, 200))
    left = chance.randint(whole // 10, whole * 9 // 10)
    r2, sd_y = 1 - left / whole, math.sqrt(whole / (CLOUD_SIZE - 1))
    points = points_with(chance, math.sqrt(r2), chance.randint(2, 5), sd_y)
    slips = {
        R_FOR_R2: math.sqrt(r2),
        say("That is the share left over."): left / whole,
        say("That is r² squared again."): r2 * r2,
    }
    asked = say(
        "{whole} and {left}. Find r².",
        whole=given("`SS_total`", whole),
        left=given("`SS_residual`", left),
    )
    solution = html(
        "r² = 1 − `SS_residual` / `SS_total` = 1 − {left} / {whole} = <b>{r2}</b>.",
        left=number(left),
        whole=number(whole),
        r2=number(r2),
    )
    pictures = {"view": "split"}, {"morph": "0"}
    return Problem(
        words("r² from the sums"),
        points,
        asked,
        html("r²"),
        r2,
        slips,
        solution,
        *pictures,
        say("Use r² = 1 − `SS_residual` / `SS_total`."),
    )


KINDS: Kinds = (
    *(prediction, residual, slope),
    *(intercept, slope_from_r, r_squared),
)
