"""What a worked solution prints is true, and it speaks up on the hard cases."""

import json
import math
import operator
import random
import re
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from svmlib import RBF, FeatureMap, Polynomial, datasets, set_language, solve
from svmlib.teach.explain.alpha import multipliers
from svmlib.teach.explain.explanation import explain
from svmlib.teach.explain.latex import escape, tex, vector
from svmlib.teach.explain.problem import dual
from svmlib.teach.explain.search import search
from tests.teach.board import evaluate, sides, statements

CASES = json.loads((Path(__file__).parents[1] / "cases/exact.json").read_text())
CASES = [case for case in CASES if case.get("separable", True)]
A = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
B = [[1, 2], [2, 3], [3, 3], [2, 1], [3, 2]], [1, 1, 1, -1, -1]
SQUARE = [[0, 0], [1, 0], [0, 1], [1, 1]], [-1, -1, 1, 1]
XOR = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [-1, -1, 1, 1]
ORDERS = {r"\le": operator.le, r"\ge": operator.ge, "<": operator.lt, ">": operator.gt}
# Rules about any point i or j, and definitions.
GENERAL = r"^(?!.*\\sum).*_[ij]\b|x_j\) \+ b|\\dots|, z\)|^z = |^y = |^f\(x\) = 0$"


def sample(count):
    return random.Random(count).sample(CASES, count)


def solve_case(case, exact=True):
    C = math.inf if case["C"] == "inf" else Fraction(case["C"])
    kernel = Polynomial(case["degree"]) if case["degree"] else None
    return solve(case["X"], case["y"], C if exact else float(C), kernel=kernel, exact=exact)


def meanings(solution, alpha=None, b=None):
    """Work every symbol out afresh from the problem, α and b."""
    X, y, C, kernel = solution.X, solution.y.tolist(), solution.C, solution.kernel
    b, mapped = solution.b if b is None else b, isinstance(kernel, FeatureMap)
    alpha = solution.alpha if alpha is None else alpha
    xs = list(X[:, 0] if X.shape[1] == 1 else X)

    def phi(x):
        z = np.array(kernel.phi(np.atleast_1d(x)), dtype=object) if mapped else np.atleast_1d(x)
        return z[0] if len(z) == 1 else z

    def K(x, z):
        if isinstance(kernel, RBF):
            return math.exp(-kernel.gamma * np.dot(x - z, x - z))
        dot = np.dot(phi(x), phi(z))
        return dot if mapped or not kernel else (kernel.gamma * dot + kernel.coef0) ** kernel.degree

    def g(z):
        return sum(a * sign * K(x, z) for a, sign, x in zip(alpha, y, xs, strict=True) if a)

    scores = [g(x) for x in xs]
    margins = [sign * (score + b) for sign, score in zip(y, scores, strict=True)]
    slack = [max(0, 1 - margin) for margin in margins]
    N = sum(alpha * y * scores)
    w = sum(a * sign * phi(x) for a, sign, x in zip(alpha, y, xs, strict=True))
    probe = np.array([Fraction(7 + 4 * k, 3) for k in range(X.shape[1])])
    return {
        **{"x_": xs, "y_": y, r"\alpha_": alpha, r"\alpha": alpha, r"\xi_": slack, "w_": w},
        **{"w": math.sqrt(abs(N)) if kernel and not mapped else w, "b": b, "C": C, "N": N, "K": K},
        **{"x": probe[0] if len(probe) == 1 else probe, "f": lambda z: g(z) + b},
        **{r"\phi": phi, "z": phi(probe), "kernel": bool(kernel) and not mapped},
        "P": N / 2 + (C * sum(slack) if C < math.inf else 0),
        "D": sum(alpha) - N / 2,
        "margins": margins,
    }


def check_statements(text, names, exact):
    """Evaluate every equation and inequality about this problem; return how many there were."""
    count = 0
    for statement in statements(text):
        expressions, relations = sides(statement)
        if not relations or re.search(GENERAL, statement):
            continue
        if names.get("kernel") and r"\phi" in statement:  # a kernel's φ has no coordinates
            continue
        values = [evaluate(expression, names) for expression in expressions]
        if re.search(r"\b[xz]\b.* 0$", statement) and len(values) == 2 and statement[0] != "f":
            values[1] = names["f"](names["x"])  # the hyperplane: its left side must be f(x)
        size = max(1, *(float(n) for n in re.findall(r"\d+(?:\.\d+)?", statement + " 1")))
        size *= 10.0 ** max(map(int, ["0", *re.findall(r"10\^\{(\d+)", statement)]))
        for (left, right), relation in zip(pairwise(values), relations, strict=True):
            error = 0 if exact and not re.search(r"sqrt|\.\d", statement) else 1e-8 * size
            if relation == r"\approx" or (relation in ORDERS and not exact):
                error = 5e-3 * size * max(1, *names[r"\alpha"])
            if relation in ORDERS:
                slop = error if relation in (r"\le", "<") else -error
                assert ORDERS[relation](left, right + slop), statement
            else:
                assert np.max(np.abs(left - right)) <= error, statement
            count += 1
    return count


def printed_alpha(steps):
    for statement in statements("\n".join(step.body for step in steps)):
        if re.match(r"\\alpha +(=|\\approx)", statement):
            return evaluate(sides(statement)[0][1], {})
    return None


def check_combinations(text, count):
    """Each "(2) - 3·(1) → (4)" must hold for any α and b, not only for the solution."""
    names = {r"\alpha_": [Fraction(k * k + 2, 7) for k in range(count)], "b": Fraction(5, 11)}
    residuals, text = {}, text.replace("\\\\\n&\\qquad {}", "")
    for how, number, equation in re.findall(r"(.*) \\to \((\d+)\): \\quad & (.*)", text):
        left, right = (evaluate(side, names) for side in equation.removesuffix(r" \\").split("="))
        residuals[number] = left - right
        if how.startswith("("):
            how = re.sub(r"\((\d+)\)", r"R_{\1}", how)
            assert evaluate(how, {"R_": list(residuals.values())}) == residuals[number], how


def check_try(solution, step, found):
    """The working of a try is true of its own α and b, and so is the verdict on it."""
    exact, names = solution.X.dtype == object, meanings(solution, found.alpha, found.b)
    if found.fault and found.fault.kind == "no_b":
        lower, upper = re.findall(r"\$b \\[gl]e (.+?)\$", step.body)[-2:]
        assert evaluate(lower, {}) >= evaluate(upper, {}) + (1e-9 if exact else 0)
        check_bounds(step.body, names, exact)
        text = step.body.split("| $i$")[0]
    else:
        text = step.body
        for i, _, margin, needs, mark in cells(text):
            true = names["margins"][int(i) - 1]
            assert evaluate(margin, {}) == pytest.approx(true, rel=1e-3, abs=1e-7)
            slop = 0 if exact else 1e-9
            holds = true >= 1 - slop if "ge" in needs else true <= 1 + slop
            assert holds == (mark == "✓")
        text = "\n".join(line for line in text.splitlines() if not line.startswith("|"))
    assert check_statements(text, names, exact)
    if exact and "approx" not in text:
        check_combinations(text, len(solution.y))


def check_bounds(text, names, exact):
    """The b that a row gives as its bound puts that point exactly on its margin line."""
    for i, _, condition, bound in cells(text):
        y, edge = names["y_"][int(i) - 1], evaluate(sides(bound)[0][1], {})
        true = y - (y * names["margins"][int(i) - 1] - names["b"])
        if not exact or "." in condition + bound:
            assert edge == pytest.approx(true, rel=1e-3, abs=1e-7)
        else:
            assert edge == true
            assert evaluate(sides(condition)[0][0], {"b": edge}) == 1
        assert (sides(bound)[1] == sides(condition)[1]) == (y > 0)


def check_explanation(solution):
    steps, story, exact = explain(solution).steps, search(solution), solution.X.dtype == object
    tries = story.tries if story else []
    alpha = printed_alpha(steps)
    if (
        alpha is None or not exact or "approx" in steps[-7].body + steps[-1].body
    ):  # a summary, or rounded
        alpha = tries[-1].alpha if tries else solution.alpha
    names = meanings(solution, alpha)
    for step, found in zip(steps[4:], tries, strict=False):
        check_try(solution, step, found)
    rest = {"primal": steps[0], "products": steps[1], "dual": steps[2], "plan": steps[3]}
    rest |= {} if story else {"multipliers": steps[4]}
    ending = ("normal", "intercept", "classifier", "slack_and_roles", "kkt", "duality")
    rest |= dict(zip(ending, steps[-6:], strict=True))
    assert len(steps) == len(rest) + len(tries)
    for name, step in rest.items():
        count = check_statements(step.body, names, exact)
        assert count or name in ("primal", "products", "plan", "slack_and_roles", "kkt"), name
    assert not re.search(r"\d{13}", "".join(step.body for step in steps))
    return rest | dict(enumerate(steps[4 : 4 + len(tries)])), names


def cells(markdown):
    rows = [line.strip("|").split("|") for line in markdown.splitlines() if line.startswith("|")]
    return [[cell.strip(" $") for cell in row] for row in rows[2:]]


def test_every_printed_equation_and_table_is_true_on_the_exact_cases():
    for case in sample(60):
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
        for i, (*numbers, role) in enumerate(rows):
            alpha = names[r"\alpha"][i]
            expected = [i + 1, case["y"][i], alpha, names["margins"][i]]
            if case["C"] != "inf":
                expected += [Fraction(case["slack"][i]), Fraction(case["C"]) - alpha]
            assert [evaluate(number, {}) for number in numbers] == expected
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
        (cost,) = [s for s in statements(dual(solution).body) if "^2" in s or "( 0" in s]
        assert evaluate(sides(cost)[0][-1], names) == -names["D"]


def test_every_alpha_of_the_printed_family_gives_the_same_classifier():
    for case in [case for case in CASES if case["alpha"] is None][::3]:
        solution = solve_case(case)
        family = multipliers(solution).body.split("free:")[1].split("Every choice")[0]
        alpha = solution.alpha.copy()
        alpha[[role == "margin_sv" for role in case["roles"]]] += Fraction(1, 11)
        for row in statements(family):
            (left, right), _ = sides(row)
            alpha[int(re.search(r"\d+", left)[0]) - 1] = evaluate(right, {r"\alpha_": alpha})
        assert (alpha != solution.alpha).any()
        assert alpha @ solution.y == 0
        assert meanings(solution, alpha)["margins"] == meanings(solution)["margins"]


def test_chinese_prints_the_same_mathematics():
    for case in sample(15):
        solution = solve_case(case)
        set_language("en")
        english = str(explain(solution))
        set_language("zh")
        check_explanation(solution)
        chinese = str(explain(solution))
        assert set(statements(chinese)) == set(statements(english))
        assert not re.search("[a-z]{2}", re.sub(r"\$\$.*?\$\$|\$.*?\$", "", chinese, flags=re.S))


def test_floats_get_decimals_and_no_false_equals_sign():
    for case in sample(30):
        steps, _ = check_explanation(solve_case(case, exact=False))
        assert "10^{-1" not in "".join(step.body for step in steps.values())
    assert r"\alpha_1 \approx 0.5556" in str(explain(solve(*B, 1)))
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
    text = " ".join(" ".join(statements(dual(solve(*A, math.inf, exact=True)).body)).split())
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
    step, found = explain(solution).steps[4], search(solution).tries[0]
    for right, wrong in [(r"18 \alpha_3", r"17 \alpha_3"), (r"+ 2 \cdot (3)", r"+ 17 \cdot (3)")]:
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


def test_only_a_solution_is_explained():
    with pytest.raises(ValueError, match=r"tuple.*solve"):
        explain(A)
