"""Practice on tests and groups: reading output, s, t, the interval, and an X that is 0 or 1."""

import math
from random import Random

from app.data.points import Points
from app.lessons.files.live import known
from app.lessons.practice.problem_data import CLOUD_SIZE, points_with, whole_points
from app.lessons.practice.problems import Kinds, Problem, given, number, operand
from app.text.catalogue import words
from app.text.markup import html, say, sentences
from app.text.notation import equation
from app.text.numbers import exact, grouped, rounded
from regression_core.inference import intercept_test, slope_test
from regression_core.student_t import critical_t

_DF = CLOUD_SIZE - 2
_OUTPUT = {"view": "test", "part": "tables"}
_TWO_GROUPS = words("Control"), words("Treatment")


def _points_with_test(chance: Random, b: float, se: float) -> Points:
    t, sd_x = b / se, chance.randint(2, 5)
    r = t / math.sqrt(t * t + _DF)
    return points_with(chance, r, sd_x, b * sd_x / r)


def _slope_and_se(chance: Random) -> tuple[float, float]:
    se = chance.choice((0.2, 0.25, 0.4, 0.5, 0.8, 1.2, 1.5))
    return rounded(se * chance.choice((-1, 1)) * chance.randint(6, 24) / 5, 2), se


def reading_output(chance: Random, _: str) -> Problem:
    points = whole_points(chance, slope_in_halves=True)
    a, b = known(intercept_test(points.fit)), known(slope_test(points.fit))
    x = chance.randint(int(points.ranges[0][0]) + 1, int(points.ranges[0][1]))
    y = a.value + b.value * x
    slips = {
        say("The first row is the intercept, and the second the slope."): b.value + a.value * x,
        say("Use the Estimate column, not SE."): a.se + b.se * x,
        say("You left out the intercept."): b.value * x,
    }
    solution = say(
        "The estimates are `a` and `b`, so `Yhat` = {a} + {b} × {x} = <b>{y}</b>.",
        a=number(a.value),
        b=operand(b.value),
        x=number(x),
        y=number(y),
    )
    return Problem(
        words("Reading output"),
        points,
        say("From the output, predict `Y` at {x}.", x=given("`X`", x)),
        html("`Yhat`"),
        y,
        slips,
        solution,
        {"view": "predict", "at": exact(x)},
        {},
        say("Find `a` and `b` in the Estimate column."),
        output=_OUTPUT,
    )


def typical_residual(chance: Random, _: str) -> Problem:
    s, r = chance.randint(3, 16) / 2, chance.choice((-0.8, -0.7, 0.7, 0.8))
    left = s * s * _DF
    points = points_with(
        chance, r, chance.randint(2, 5), math.sqrt(left / (1 - r * r) / (CLOUD_SIZE - 1))
    )
    slips = {
        say("That is s². Take its square root."): s * s,
        say("Divide by n − 2, not by n."): math.sqrt(left / CLOUD_SIZE),
        say("Divide by n − 2 before you take the root."): math.sqrt(left),
    }
    asked = say(
        "{left} and {n}. Find s.", left=given("`SS_residual`", left), n=given("n", CLOUD_SIZE)
    )
    solution = html(
        "s = √({left} / {df}) = <b>{s}</b>.", left=number(left), df=grouped(_DF), s=number(s)
    )
    return Problem(
        words("The typical residual"),
        points,
        asked,
        html("s"),
        s,
        slips,
        solution,
        {"view": "test", "part": "s"},
        {},
        say("Use s = √(`SS_residual` / (n − 2))."),
    )


def t_from_output(chance: Random, _: str) -> Problem:
    b, se = _slope_and_se(chance)
    points = _points_with_test(chance, b, se)
    slips = {
        say("Your fraction is upside down."): se / b,
        say("t has the sign of `b`."): -b / se,
        say("That is the intercept’s t. Use the second row."): known(
            known(intercept_test(points.fit)).t
        ),
    }
    solution = say(
        "t = `b` / SE = {b} / {se} = <b>{t}</b>.", b=number(b), se=number(se), t=number(b / se)
    )
    return Problem(
        words("The missing t"),
        points,
        say("The slope’s t is missing from the output. Find it."),
        html("t"),
        b / se,
        slips,
        solution,
        {"view": "test", "shuffles": "0"},
        {},
        say("Divide the slope’s estimate by its SE."),
        output=_OUTPUT | {"mask": "1"},
    )


def interval_end(chance: Random, _: str) -> Problem:
    (b, se), side, reach = (
        _slope_and_se(chance),
        chance.choice((-1, 1)),
        rounded(critical_t(_DF), 3),
    )
    end = b + side * reach * se
    slips = {
        say("Multiply the SE by t* first."): b + side * se,
        say("That is the other end."): b - side * reach * se,
        say("That is the margin. Go that far from `b`."): reach * se,
    }
    facts = say(
        "{b}, {se} and {reach}.",
        b=given("`b`", b),
        se=given(words("SE"), se),
        reach=given("t*", reach),
    )
    wanted = (
        say("Find the 95% interval’s upper end.")
        if side > 0
        else say("Find the 95% interval’s lower end.")
    )
    solution = html(
        "{b} {sign} {reach} × {se} = <b>{end}</b>.",
        b=number(b),
        sign="+" if side > 0 else "−",
        reach=number(reach),
        se=number(se),
        end=number(rounded(end, 2)),
    )
    return Problem(
        words("The interval"),
        _points_with_test(chance, b, se),
        sentences(facts, wanted),
        say("End"),
        rounded(end, 2),
        slips,
        solution,
        {"view": "test", "part": "interval"},
        {},
        say("Use `b` ± t* × SE."),
        (end,),
    )


def _two_groups(chance: Random) -> tuple[Points, float, float]:
    control, gap = chance.randint(20, 50) / 2, chance.choice((-1, 1)) * chance.randint(3, 12) / 2
    misses = [sign * size for size in chance.sample(range(1, 7), 4) for sign in (-1, 1)]
    xs = [0] * 4 + [1] * 4
    return (
        Points.of(xs, [control + gap * x + miss for x, miss in zip(xs, misses, strict=True)]),
        control,
        gap,
    )


def gap_of_means(chance: Random, _: str) -> Problem:
    points, control, gap = _two_groups(chance)
    slips = {
        say("Take the mean at 0 from the mean at 1."): -gap,
        say("That is `a`, the mean at `X` = 0."): control,
        say("That is a mean. `b` is a difference."): control + gap,
    }
    asked = say(
        "Control (`X` = 0) has the mean {first}. Treatment (`X` = 1) has the mean {second}."
        " Find `b`.",
        first=number(control),
        second=number(control + gap),
    )
    solution = html(
        "`b` = {second} − {first} = <b>{b}</b>.",
        second=number(control + gap),
        first=number(control),
        b=number(gap),
    )
    return Problem(
        words("Two groups"),
        points,
        asked,
        html("`b`"),
        gap,
        slips,
        solution,
        {"squares": "0"},
        {},
        say("The line joins the two means."),
        levels=_TWO_GROUPS,
    )


def mean_of_a_group(chance: Random, notation: str) -> Problem:
    points, control, gap = _two_groups(chance)
    slips = {
        say("That is the control group’s mean."): control,
        say("That is the gap between the means."): gap,
        say("Check the sign of `b`."): control - gap,
    }
    asked = say(
        "`X` is 0 for control and 1 for treatment, and {line}. Find the treatment mean.",
        line=equation(number(control), number(gap), notation).replace(" ", "\u00a0"),
    )
    solution = html(
        "{a} + {b} × 1 = <b>{mean}</b>.",
        a=number(control),
        b=operand(gap),
        mean=number(control + gap),
    )
    return Problem(
        words("A group’s mean"),
        points,
        asked,
        say("Mean"),
        control + gap,
        slips,
        solution,
        {"squares": "0"},
        {},
        say("Put `X` = 1 into the equation."),
        levels=_TWO_GROUPS,
    )


FURTHER_KINDS: Kinds = (
    reading_output,
    typical_residual,
    t_from_output,
    interval_end,
    gap_of_means,
    mean_of_a_group,
)
