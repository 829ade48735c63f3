"""Make wrong answers by the usual slips, and test all that the judge finds in exact arithmetic."""

import json
import math
import re
import unicodedata
from fractions import Fraction as F
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import linprog

from svmlib import check, set_language, solve
from svmlib.teach.marking.parts import PARTS
from svmlib.teach.marking.reply import reply, worded
from svmlib.text import LANGUAGES, table
from tests.teach.findings import findings_on, reasons_against

CASES = json.loads((Path(__file__).parents[1] / "cases" / "exact.json").read_text("utf-8"))
CASES = [case for case in CASES if "roles" in case and not case["degree"]]
# More points lie on these margin lines than any one optimum needs.
TIES = [
    {"id": "idle", "X": [(1, 0), (-1, 0), (-1, 1), (-1, 2)], "y": [1, -1, -1, -1], "C": "inf"},
    {"id": "square", "X": [(1, 0), (1, 1), (-1, 0), (-1, 1)], "y": [1, 1, -1, -1], "C": "inf"},
]


def supports(s, random):
    """Yield sets of support vectors, as indices and as text, alone and with α or the roles."""
    n, own = len(s.y), set(s.support.tolist())
    on_lines = {i for i in range(n) if s.y[i] * (s.X[i] @ s.w + s.b) == 1}
    sets = [
        own,
        on_lines,
        *(own ^ {i} for i in random.permutation(n)[:2].tolist()),
        *(on_lines - {i} for i in on_lines),
    ]
    sets += [{i + 1 for i in own}, {i - 1 for i in own}, set(random.choice(n, 2).tolist())]
    for points in [sorted(points) for points in sets if points and points <= set(range(n))]:
        text = ", ".join(f"x{i + 1}" for i in points)
        yield {"support": (points, text)[random.integers(2)]}
        yield {"support": points} | ({"alpha": s.alpha}, {"roles": s.roles})[random.integers(2)]


def widths(s):
    """Yield the margin and its width, as the roots of their squares."""
    norm = s.w @ s.w
    squares = [1, 4, 7, *([norm, 1 / norm, 4 / norm, 1 / norm**2, 4 / norm**2] if norm else [])]
    for square, part in product(map(F, squares), ["margin", "margin_width"]):
        yield {part: f"√({square})"}


def slips(s, random):
    """Yield answers as students get them. A few happen to be right."""
    X, y, alpha, w, b, n = s.X, s.y, s.alpha, s.w, s.b, len(s.y)
    low, high = s.b_interval
    step = np.zeros(n, dtype=int)
    step[[random.choice(np.flatnonzero(y == sign)) for sign in (1, -1)]] = 1
    alphas = [2 * alpha, alpha / 2, alpha * y, 0 * alpha, alpha + step, alpha + step * F(1, 50)]
    alphas += [random.permutation(alpha), step * min(s.C, F(1))]
    if s.C < math.inf:
        alphas += [k * solve(X, y, s.C * m, exact=True).alpha for k, m in ((2, F(1, 2)), (1, 9))]
    yield from ({"alpha": a} for a in alphas)
    for other in (-w, 2 * w, w / 3, alpha @ X, w[::-1], w + 1, 3 * w + F(1, 9)):
        yield from ({"w": other}, {"w": other, "b": 2 * b}, {"alpha": alpha, "w": other})
    for other in (-b, b + 1, *(y - X @ w)):
        yield from ({"b": other}, {"alpha": alpha, "w": w, "b": other})
    for ends in [(high, high + 1), (low - 1, low), (b, high), (low, b), (high, low), (-high, -low)]:
        yield {"b_interval": ends}
    shortfall = 1 - y * (X @ w + b)
    at_ends = [np.maximum(0, 1 - y * (X @ w + end)) for end in (low, high)]
    for other in [
        *(shortfall, abs(shortfall), 0 * alpha, np.where(shortfall > 1, shortfall, 0)),
        *(s.slack * F(s.margin_width / 2).limit_denominator(99) if any(w) else s.slack, at_ends[0]),
        np.minimum(*at_ends),
    ]:
        yield from ({"slack": other}, {"slack": other, "b": b})
    for role in ("non_sv", "margin_sv", "noise_sv", "sv"):
        roles = np.array(s.roles, dtype=object)
        roles[random.choice(n, 2)] = role
        yield from ({"roles": roles}, {"alpha": alpha, "roles": roles})
    yield from supports(s, random)
    yield from widths(s)
    if not s.alpha_unique:
        yield {"roles": ["non_sv" if role == "margin_sv" else role for role in s.roles]}


class Facts:
    """What is true of one answer, from the textbook's formulas and SciPy."""

    def __init__(self, s, answer):
        self.s, self.answer = s, answer

    def margins(self, w, b):
        return self.s.y * (self.s.X @ w + b)

    def optimal(self, alpha, s=None):
        s = s or self.s
        feasible = alpha @ s.y == 0 and min(alpha) >= 0 and max(alpha) <= s.C
        w = (alpha * s.y) @ s.X
        return feasible and sum(alpha) - w @ w / 2 == s.objective

    def possible(self, roles):
        """Does an optimal α have these roles? Maximise its distance t from the strict bounds."""
        s, n = self.s, len(self.s.y)
        rows = np.vstack([s.X.T * s.y, s.y, np.ones(n)]).astype(float)
        bounds, walls, limits = [(0, float(s.C))] * n, [np.zeros(n + 1)], [0]
        for i, role in roles.items():
            if role == "noise_sv" and s.C == math.inf:
                return False
            bounds[i] = {"non_sv": (0, 0), "noise_sv": (float(s.C),) * 2}.get(role, bounds[i])
            strict = {"sv": [(-1, 0)], "margin_sv": [(-1, 0), (1, min(s.C, 1e6))]}
            for sign, limit in strict.get(role, []):
                walls.append(np.append(sign * np.eye(n)[i], 1))
                limits.append(float(limit))
        flat = np.column_stack([rows, 0 * rows[:, 0]]), rows @ s.alpha.astype(float)
        best = linprog([0] * n + [-1], walls, limits, *flat, [*bounds, (0, 1)])
        return best.success and -best.fun > 1e-7

    def bounds_on_b(self, alpha, i):
        """Return the least and the greatest b that point i's KKT condition allows."""
        s = self.s
        edge = s.y[i] - s.X[i] @ ((alpha * s.y) @ s.X)
        floor, ceiling = (alpha[i] < s.C, alpha[i] > 0)[:: s.y[i]]
        return edge if floor else -math.inf, edge if ceiling else math.inf

    def right(self, name):
        s, value = self.s, self.answer[name]
        low, high = (
            (self.answer["b"],) * 2 if name == "slack" and "b" in self.answer else s.b_interval
        )
        if name == "slack":
            edges = [low, high, *(s.y * (1 - value) - s.X @ s.w)]
            return any(self.slack_at(b) == list(value) for b in edges if low <= b <= high)
        return {
            "support": lambda: self.is_support(self.points()),
            "margin": lambda: self.square() * (s.w @ s.w) == 1,
            "margin_width": lambda: self.square() * (s.w @ s.w) == 4,
            "alpha": lambda: self.optimal(value),
            "w": lambda: list(value) == list(s.w),
            "b": lambda: low <= value <= high,
            "b_interval": lambda: value == s.b_interval,
            "roles": lambda: (
                all(map(self.shows, range(len(value))))
                if "alpha" in self.answer
                else self.possible(dict(enumerate(value)))
            ),
        }[name]()

    def follows(self, name, earlier):
        """Is the part what the textbook's formula gives from the student's earlier one?"""
        s, value, own = self.s, self.answer[name], self.answer[earlier]
        match name, earlier:
            case "w", "alpha":
                return list(value) == list((own * s.y) @ s.X)
            case "b", "w":  # from one margin SV, from all of them, or at the scale of that w
                edges = (s.y - s.X @ own)[[role == "margin_sv" for role in s.roles]]
                if list(own * s.b) == list(value * s.w) and (
                    s.b or np.linalg.matrix_rank(np.array([own, s.w], float)) == 1
                ):
                    return True
                if len(edges):
                    return value in [*edges, sum(edges) / len(edges)]
                margins, at_c = self.margins(own, value), s.alpha == s.C
                return all(margins[at_c] <= 1) and all(margins[~at_c] >= 1)

    def points(self):
        given = self.answer["support"]
        return {int(k) - 1 for k in re.findall(r"\d+", given)} if "x" in given else set(given)

    def on_lines(self):
        return set(np.flatnonzero(self.margins(self.s.w, self.s.b) == 1))

    def claims(self, points):
        return {i: "sv" if i in points else "non_sv" for i in range(len(self.s.y))}

    def is_support(self, points):
        if self.s.C == math.inf and points == self.on_lines():
            return True
        if self.answer.keys() & {"alpha", "roles"}:  # these are the solution's own
            return points == set(self.s.support)
        return self.possible(self.claims(points))

    def about_a_point(self):
        """The reasons against a set of support vectors that can name a point of this answer."""
        earlier = self.answer.keys() & {"alpha", "roles"}
        return ["support_extra", "support_missing", *(f"support_{name}" for name in earlier)]

    def square(self):
        return F(self.answer.get("margin", self.answer.get("margin_width"))[2:-1])

    def shows(self, i):
        a, C = self.answer["alpha"][i], self.s.C
        holds = {"non_sv": a == 0, "margin_sv": 0 < a < C, "noise_sv": a == C, "sv": a > 0}
        return holds[self.answer["roles"][i]]

    def slack_at(self, b):
        return list(np.maximum(0, 1 - self.margins(self.s.w, b)))

    def holds(self, key, i=None, j=None, k=None, **said):
        s, X, y, C = self.s, self.s.X, self.s.y, self.s.C
        alpha, w, b, slack, roles = map(self.answer.get, ("alpha", "w", "b", "slack", "roles"))
        alpha, (low, high) = s.alpha if alpha is None else alpha, s.b_interval
        own_w, role = (alpha * y) @ X, re.sub("^(alpha_kkt|roles_alpha|roles)_", "", key)
        slacks = [self.slack_at(end) for end in (s.b_interval if b is None else [b])]
        feasible = alpha @ y == 0 and min(alpha) >= 0 and max(alpha) <= C

        def kkt():
            found = self.margins(own_w, y[j] - own_w @ X[j])[i]
            broken = {
                "non_sv": alpha[i] == 0 and found < 1,
                "margin_sv": 0 < alpha[i] < C and found != 1,
                "noise_sv": alpha[i] == C and found > 1,
            }
            return feasible and 0 < alpha[j] < C and found == said["found"] and broken[role]

        def scale():
            return w @ s.w / (s.w @ s.w) if (w @ s.w) ** 2 == (w @ w) * (s.w @ s.w) else 0

        def room(points):
            edge = y - X @ w
            return min(edge[p] for p in points if y[p] < 0) - max(
                edge[p] for p in points if y[p] > 0
            )

        def outside():
            floor, ceiling = self.bounds_on_b(alpha, i)
            return said["b"] in self.answer["b_interval"] and not floor <= said["b"] <= ceiling

        def agree(b):
            return all(self.slack_at(b)[p] == slack[p] for p in (i, j))

        if key.startswith("alpha_kkt"):
            return kkt()
        if key.startswith("roles_alpha"):
            return roles[i] == role and not self.shows(i)
        if key.startswith("roles") and role.endswith("sv"):
            return roles[i] == role and not self.possible({i: role})
        ends = self.answer.get("b_interval")
        norm, top = s.w @ s.w, 1 if "margin" in self.answer else 4
        alone = Facts(s, {})
        return {
            "support_extra": lambda: i in self.points() and not self.possible({i: "sv"}),
            "support_idle": lambda: (
                self.holds("support_extra", i) and i in self.on_lines() and C == math.inf
            ),
            "support_missing": lambda: i not in self.points() and not self.possible({i: "non_sv"}),
            "support_alpha": lambda: (i in self.points()) != (self.answer["alpha"][i] > 0),
            "support_roles": lambda: (i in self.points()) == (roles[i] == "non_sv"),
            "support_together": lambda: not self.possible(self.claims(self.points())),
            "support_index": lambda: (
                "x" not in self.answer["support"]
                and any(self.holds(key, i) for key in self.about_a_point())
            ),
            "support_from_zero": lambda: alone.is_support({p - 1 for p in self.answer["support"]}),
            "support_from_one": lambda: (
                "x" in self.answer["support"] and alone.is_support({p + 1 for p in self.points()})
            ),
            "margin_wrong": lambda: top == 1 != self.square() * norm,
            "margin_width_wrong": lambda: top == 4 != self.square() * norm,
            "margin_is_width": lambda: top == 1 and self.square() * norm == 4,
            "margin_is_half": lambda: top == 4 and self.square() * norm == 1,
            "margin_no_root": lambda: self.square() * norm**2 == top,
            "margin_functional": lambda: self.square() == top,
            "margin_is_norm": lambda: self.square() == norm,
            "margin_soft": lambda: any(s.slack),
            "margin_from_w": lambda: norm > 0,
            "margin_flat": lambda: norm == 0,
            "alpha_negative": lambda: alpha[i] < 0,
            "alpha_unbalanced": lambda: alpha @ y == said["total"] != 0,
            "alpha_above_c": lambda: alpha[i] > C == said["C"],
            "alpha_zero": lambda: not any(alpha),
            "alpha_no_b": lambda: (
                feasible
                and self.bounds_on_b(alpha, i)[0] == said["low"]
                and self.bounds_on_b(alpha, j)[1] == said["high"] < said["low"]
            ),
            "alpha_twice": lambda: self.optimal(alpha * F(1, 2)),
            "alpha_half": lambda: self.optimal(alpha * 2),
            "alpha_without_half": lambda: self.optimal(
                alpha * F(1, 2), solve(X, y, C / 2, exact=True)
            ),
            "w_scale": lambda: 0 < scale() != 1 and low <= b / scale() <= high,
            "w_length": lambda: 0 < scale() != 1,
            "w_reversed": lambda: scale() < 0,
            "w_not_sum": lambda: w[k] != own_w[k],
            "w_without_y": lambda: list(w) == list(alpha @ X),
            "w_not_least": lambda: C < math.inf and not self.right("w"),
            "w_infeasible": lambda: C == math.inf and self.margins(w, b)[i] == said["found"] < 1,
            "w_no_b": lambda: C == math.inf and room([i, j]) < 0,
            "w_not_widest": lambda: room(range(len(y))) >= 0 and w @ w > s.w @ s.w,
            "b_inside": lambda: self.margins(s.w, b)[i] < 1 and alpha[i] < C,
            "b_inside_hard": lambda: self.margins(s.w, b)[i] < 1 and C == math.inf,
            "b_outside": lambda: self.margins(s.w, b)[i] > 1 and alpha[i] > 0,
            "b_sign": lambda: low <= -b <= high,
            "b_from_noise": lambda: self.margins(s.w, b)[j] == 1 and alpha[j] == C,
            "b_from_non_sv": lambda: self.margins(s.w, b)[j] == 1 and alpha[j] == 0,
            "interval_reversed": lambda: ends[0] > ends[1],
            "interval_upper": lambda: ends[0] == said["b"] == high != low,
            "interval_lower": lambda: ends[1] == said["b"] == low != high,
            "interval_short": lambda: said["b"] in ends and low < said["b"] < high,
            "interval_outside": outside,
            "slack_negative": lambda: slack[i] < 0,
            "slack_hard": lambda: slack[i] > 0 and C == math.inf,
            "slack_too_small": lambda: all(slack[i] < true[i] for true in slacks),
            "slack_too_large": lambda: all(slack[i] > true[i] for true in slacks),
            "slack_correct_side": lambda: any(0 < x < 1 for true in slacks for x in true),
            "slack_two_b": lambda: not any(map(agree, [low, high, *(y * (1 - slack) - X @ s.w)])),
            "slack_other_b": lambda: Facts(s, {"slack": slack}).right("slack"),
            "slack_distance": lambda: list(slack**2 * (s.w @ s.w)) == list(s.slack**2),
            "roles_hard": lambda: roles[i] == "noise_sv" and C == math.inf,
            "roles_together": lambda: not self.possible(dict(enumerate(roles))),
        }[key]()


@pytest.fixture(scope="module")
def judged():
    """Each answer, with its solution and the judge's findings."""
    random, rows = np.random.default_rng(0), []
    for case in [*CASES[::17], *TIES]:
        s = solve(case["X"], case["y"], case["C"], exact=True)
        for answer in slips(s, random):
            rows.append((s, answer, findings_on(s, **answer)))
    return rows


def test_every_mark_is_true(judged):
    for s, answer, findings in judged:
        facts = Facts(s, answer)
        assert findings.judgements.keys() == answer.keys()
        for name, judgement in findings.judgements.items():
            assert judgement.right == facts.right(name), (s, answer, name)
            assert judgement.right or judgement.reasons


def test_every_reason_is_true(judged):
    seen = set()
    for s, answer, findings in judged:
        for name, reason in reasons_against(findings):
            key = reason.key.removeprefix("check.")
            said = {name: number.value for name, number in reason.numbers.items()}
            if reason.earlier:
                assert not Facts(s, answer).right(reason.earlier)
                follows = Facts(s, answer).follows(name, reason.earlier)
                assert follows == {"follows": True, "not_from_yours": False}[key], (s, answer)
                continue
            assert Facts(s, answer).holds(key, reason.i, reason.j, reason.k, **said), (s, answer)
            seen.add(key)
    about_a_part = re.compile("(alpha|w|b|interval|slack|roles|support|margin)_")
    labels = {"b_interval", "margin_width"}
    # These slips do not lead to the following, which test_check*.py cover.
    assert set(filter(about_a_part.match, table("check", "en"))) - labels - seen == {
        *("alpha_near", "w_with_kernel", "interval_right", "roles_other_alpha"),
        *("support_definitions", "support_other_alpha", "margin_from_alpha"),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sentence_says_what_its_reason_holds(judged, language):
    set_language(language)
    for s, _, findings in judged:
        for name, reason in reasons_against(findings):
            message = table("check", language)[reason.key.removeprefix("check.")]
            if reason.earlier:
                message = message.replace("{earlier}", PARTS[reason.earlier].symbol)
            pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(message))
            sentence = worded(reason, PARTS[name], s)
            assert sentence in reply(findings)[name].reason
            said = re.fullmatch(pattern, sentence).groupdict()

            assert said.pop("label", PARTS[name].label) == PARTS[name].label
            assert said.pop("name", PARTS[name].symbol) == PARTS[name].symbol
            for field, number in reason.numbers.items():
                written = F(said.pop(field).replace("−", "-"))
                assert abs(written - number.value) <= abs(number.value) / 2000, sentence
            points = {field: getattr(reason, field) for field in "ijk"}
            counted = {field: index + 1 for field, index in points.items() if index is not None}
            if "index" in said:
                said["i"] = int(said.pop("index")) + 1
            if "point" in said:
                said["i"] = unicodedata.normalize("NFKC", said.pop("point")).removeprefix("x")
            assert {field: int(said.pop(field)) for field in counted} == counted, sentence
            between = "α > 0" if s.C == math.inf else "0 < α < C"
            assert said.items() <= {"x_i": "xᵢ", "x_j": "xⱼ", "between": between}.items()


def test_a_quoted_number_differs_from_the_one_that_it_should_equal():
    verdict = str(check([0, 2], [-1, 1], math.inf, alpha="0.5000100, 0.5000100"))
    assert "y·f(x) = 1.00004, but" in verdict
