"""What a worked solution prints is true, and it speaks up on the hard cases."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest

from svmlib import RBF, Polynomial, datasets, set_language, solve
from svmlib.teach.explain.alpha import multipliers
from svmlib.teach.explain.explanation import explain
from svmlib.teach.explain.latex import escape, tex, vector
from svmlib.teach.explain.problem import dual
from svmlib.teach.maths.candidate import Result
from svmlib.teach.maths.search import search
from tests.teach import methods
from tests.teach.board import evaluate, sides, statements
from tests.teach.methods import (
    XOR,
    A,
    B,
    cells,
    check_explanation,
    check_try,
    is_long,
    is_written_as,
    meanings,
    solve_case,
    titled,
)

CASES = [case for case in methods.CASES if case.get("separable", True)]
SQUARE = [[0, 0], [1, 0], [0, 1], [1, 1]], [-1, -1, 1, 1]


@pytest.mark.parametrize("part", range(4))
def test_every_printed_equation_and_table_is_true_on_the_exact_cases(part):
    for case in CASES[part::4]:
        solution = solve_case(case)
        steps, names = check_explanation(solution)
        assert names["P"] == names["D"] == Fraction(case["objective"])
        text = "\n".join(step.body for step in steps.values())
        assert ("come from the solver" in text) == ("multipliers" in steps)

        xs = names["x_"]
        products = [[evaluate(c, {}) for c in row[1:]] for row in cells(steps["products"].body)]
        assert products == [[names["K"](x, z) for z in xs] for x in xs]

        rows = cells(steps["slack_and_roles"].body)
        assert len(rows) == len(xs)
        in_decimals = any(
            map(is_long, [*names[r"\alpha"], *solution.weights, *solution.b_interval])
        )
        for i, (*numbers, role) in enumerate(rows):
            alpha = names[r"\alpha"][i]
            expected = [i + 1, case["y"][i], alpha, names["margins"][i]]
            if case["C"] != "inf":
                expected += [Fraction(case["slack"][i]), Fraction(case["C"]) - alpha]
            assert all(
                is_written_as(*pair, in_decimals) for pair in zip(numbers, expected, strict=True)
            )
            own = "non_sv" if alpha == 0 else "noise_sv" if alpha == solution.C else "margin_sv"
            assert re.sub("[ -]", "_", role.split(",")[0].lower()) == own
            assert own == case["roles"][i] or "The solver gives" in text
            assert ("misclassified" in role) == (names["margins"][i] < 0)

        assert ("α is not unique" in text) == (case["alpha"] is None)
        assert ("b is not unique" in text) == (case["b_low"] != case["b_high"])
        assert ("there is no hyperplane" in text) == (names["N"] == 0)
        tight = [
            a == solution.C and s == "0"
            for a, s in zip(names[r"\alpha"], case["slack"], strict=True)
        ]
        assert ("although" in text) == any(tight)
        if not any(0 < a < solution.C for a in names[r"\alpha"]):
            bounds = [sides(row[-1]) for row in cells(steps["intercept"].body)]
            floors = [evaluate(e[1], {}) for e, r in bounds if r == [r"\ge"]]
            ceilings = [evaluate(e[1], {}) for e, r in bounds if r == [r"\le"]]
            assert (str(max(floors)), str(min(ceilings))) == (case["b_low"], case["b_high"])


def test_the_dual_is_right_away_from_the_optimum_too():
    for case in CASES[::8]:
        solution = solve_case(case)
        alpha = np.array([Fraction(k * k + 1, 7) for k in range(len(solution.y))])
        names = meanings(solution, alpha)
        (cost,) = [
            s
            for s in statements(dual(Result.of(solution)).body)
            if re.search(r"\\alpha_\S+\^2|\( 0", s)
        ]
        assert evaluate(sides(cost)[0][-1], names) == -names["D"]


def test_every_alpha_of_the_printed_family_gives_the_same_classifier():
    for case in [case for case in CASES if case["alpha"] is None]:
        solution = solve_case(case)
        family = multipliers(Result.of(solution)).body.split("free:")[1].split("Every choice")[0]
        alpha = solution.alpha.copy()
        alpha[[role == "margin_sv" for role in case["roles"]]] += Fraction(1, 11)
        for row in statements(family):
            (left, right), _ = sides(row)
            alpha[int(re.search(r"\d+", left)[0]) - 1] = evaluate(right, {r"\alpha_": alpha})
        assert (alpha != solution.alpha).any()
        # Each α may be off by its rounding, and f by that times the largest inner product.
        error = 5e-4 * sum(abs(alpha)) if "approx" in family else 0
        one, other = meanings(solution, alpha), meanings(solution)
        assert abs(alpha @ solution.y) <= error
        gap = np.abs(np.subtract(one["margins"], other["margins"])).max()
        assert gap <= error * max(one["K"](x, x) for x in one["x_"])


def test_chinese_prints_the_same_mathematics():
    for case in CASES[::16]:
        solution = solve_case(case)
        set_language("en")
        english = str(explain(solution))
        set_language("zh")
        check_explanation(solution)
        chinese = str(explain(solution))
        assert set(statements(chinese)) == set(statements(english))
        assert not re.search("[a-z]{2}", re.sub(r"\$\$.*?\$\$|\$.*?\$", "", chinese, flags=re.S))


def test_floats_get_decimals_and_no_false_equals_sign():
    for case in CASES[::5]:
        steps, _ = check_explanation(solve_case(case, exact=False))
        assert "10^{-1" not in "".join(step.body for step in steps.values())
    assert r"\alpha_1 \approx 0.55556" in str(explain(solve(*B, 1)))
    assert r"\alpha_1 = 0.4" in str(explain(solve(*B, 2)))


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("features", [1, 3, 9])
@pytest.mark.parametrize("kernel", [None, Polynomial(3, Fraction(1, 2), 2), Polynomial(2, 1, 0)])
def test_other_shapes_and_kernels(kernel, features, exact):
    X = np.random.default_rng(features).integers(-2, 3, (6, features))
    check_explanation(solve(X, [0, 1] * 3, 2, kernel=kernel, exact=exact))


@pytest.mark.parametrize("C", [0.1, 10, math.inf])
def test_the_rbf_kernel_with_a_repeated_point(C):
    check_explanation(solve([*B[0], B[0][4]], [*B[1], -1], C, kernel=RBF(0.5)))


@pytest.mark.parametrize(
    ("name", "C", "kernel"),
    [("overlap", 1, None), ("overlap", 1e-3, None), ("rings", 1, Polynomial(2))],
)
def test_a_summary_is_true(name, C, kernel):
    check_explanation(solve(*datasets.load(name), C, kernel=kernel))


def test_a_summary_does_not_grow_with_the_data():
    y = np.arange(100_000) % 2
    X = np.random.default_rng(0).normal(size=(len(y), 2)) + 4 * y[:, None]
    text = str(explain(solve(X, y)))
    assert "summary" in text
    assert len(text) < 7000


def test_the_dual_of_example_a_is_the_textbooks():
    text = " ".join(
        " ".join(statements(dual(Result.of(solve(*A, math.inf, exact=True))).body)).split()
    )
    assert (
        r"18 \alpha_1^2 + 25 \alpha_2^2 + 2 \alpha_3^2 + 42 \alpha_1 \alpha_2"
        r" - 12 \alpha_1 \alpha_3 - 14 \alpha_2 \alpha_3"
    ) in text
    assert r"\xi" not in text


def test_the_quadratic_kernel_on_xor_multiplies_out_to_one_term():
    text = str(explain(solve(*XOR, math.inf, kernel=Polynomial(2), exact=True)))
    assert "= -x^{(1)} x^{(2)}\n" in text


def test_the_reader_of_equations_notices_a_wrong_number():
    solution = solve(*B, 1, exact=True)
    step, found = titled(explain(solution).steps, "try", number=1), search(solution).tries[0]
    for right, wrong in [(r"18 \alpha_3", r"17 \alpha_3"), (r"\cdot (4)", r"\cdot 17 \cdot (4)")]:
        with pytest.raises(AssertionError, match="17"):
            check_try(solution, step._replace(body=step.body.replace(right, wrong)), found)


def test_labels_are_named_and_stay_text():
    text = str(explain(solve(SQUARE[0], ["cat", "cat", "dog", "dog"])))
    assert "`dog` is $y = +1$ and `cat` is $y = -1$" in text
    assert escape("$a|\n<b>") == "<code>&#36;a&#124; &#60;b&#62;</code>"


def test_numbers_in_tex():
    assert vector([Fraction(-1, 2), 3]) == r"\left(-\frac{1}{2}, 3\right)"
    numbers = [0.1 + 0.2, -0.0, 2 / 3, 0.015625, 1.5e-9, math.inf]
    assert [tex(n) for n in numbers] == [
        "0.3",
        "0",
        "0.6667",
        "0.015625",
        r"1.5 \times 10^{-9}",
        r"\infty",
    ]


def test_a_long_fraction_is_rounded_but_what_is_given_is_stated_exactly():
    solution = solve(["1234/2345", "12.34567", 20], [1, -1, -1], "1001/7003", exact=True)
    steps, _ = check_explanation(solution)
    assert [row[1] for row in cells(steps["primal"].body)] == [
        r"\dfrac{1234}{2345}",
        "12.34567",
        "20",
    ]
    assert r"C = \frac{1001}{7003}" in steps["primal"].body
    assert rf"\approx {float(solution.w[0]):.4g}" in steps["normal"].body


def test_only_a_solution_is_explained():
    with pytest.raises(ValueError, match=r"tuple.*solve"):
        explain(A)


@pytest.mark.parametrize(("problem", "C"), [(A, math.inf), (B, 1)])
def test_the_lagrangian_is_the_textbooks_at_any_values(problem, C):
    solution = solve(*problem, C, exact=True)
    (formula,) = re.findall(r"\nL = (.*?)\s*(?:\\end|\$)", str(explain(solution)), flags=re.S)[:1]
    formula = (
        re.sub(r"\{\} &|\\\\\s*&|&", "", formula).replace(r"\big[", "(").replace(r"\big]", ")")
    )
    X, y = solution.X, solution.y
    w, b = np.array([Fraction(2, 7), Fraction(-3, 5)]), Fraction(5, 11)
    alpha, beta, xi = (
        np.array([Fraction(k * k + 1, n) for k in range(len(y))]) for n in (3, 7, 13)
    )
    names = {"w": w, "b": b, "C": C, "N": w @ w, "x_": list(X), "y_": list(y)}
    names |= {r"\alpha_": alpha, r"\beta_": beta, r"\xi_": xi}
    expected = w @ w / 2 - alpha @ (y * (X @ w + b) - 1)
    if C < math.inf:
        expected += (C - alpha - beta) @ xi
    assert evaluate(formula.replace("\n", " "), names) == expected
