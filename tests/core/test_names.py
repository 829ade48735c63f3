"""What is made of a table's index, of a named vector, and of labels that state their order."""

import pandas as pd
import pytest

import svmlib
from svmlib import evaluate, solve
from svmlib.core.inputs.names import by_name

TABLE = pd.DataFrame({"a": [3, 0, 4, 1], "b": [1, 0, 0, 1], "k": [1, -1, 1, -1]})
X, SORTED = TABLE[["a", "b"]], TABLE[["a", "b"]].sort_values("a")
CALLS = {
    name: getattr(svmlib, name)
    for name in ("solve", "solve_path", "explore", "smo_steps", "cvxpy_dual")
} | {
    "check": lambda X, y: svmlib.check(X, y, 1, b=-2),
    "evaluate": lambda X, y: evaluate(X, y, (1, 0), -2),
    "exercise": lambda X, y: svmlib.exercise(X=X, y=y, C=1),
    "score": lambda X, y: solve(TABLE[["a", "b"]], TABLE.k).score(X, y),
}


@pytest.mark.parametrize("y", [TABLE.k, TABLE[["k"]]], ids=["series", "frame"])
@pytest.mark.parametrize("name", CALLS)
def test_the_same_index_in_another_order_is_refused_with_both_calls(name, y):
    with pytest.raises(ValueError, match=r"y\.loc\[X\.index\].*y\.to_numpy\(\)"):
        CALLS[name](SORTED, y)


def test_both_suggested_calls_work():
    assert list(solve(SORTED, TABLE.k.loc[SORTED.index]).w) == pytest.approx([1, 0])
    assert list(solve(SORTED, TABLE.k.to_numpy()).y) == list(TABLE.k)


def test_an_index_with_repeats_is_not_told_to_align():
    table = TABLE.set_axis([0, 1, 0, 1])
    with pytest.raises(ValueError, match="some labels repeat"):
        solve(table[["a", "b"]].sort_values("a"), table.k)


@pytest.mark.parametrize("index", [[0, 2, 3, 5], list("pqrs")])
def test_rows_with_other_index_labels_are_paired_by_position(index):
    assert list(solve(X, TABLE.k.set_axis(index)).w) == pytest.approx([1, 0])


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("w", [{"b": 0, "a": 1}, {"a": 1, "b": 0}, [1, 0]], ids=str)
def test_evaluate_matches_w_by_name(w, exact):
    assert list(evaluate(X, TABLE.k, pd.Series(w), -2, exact=exact).margins) == [1, 2, 2, 1]


def test_a_w_that_names_only_some_columns_is_refused():
    with pytest.raises(ValueError, match="w has the names 'b', 'c', but 'a', 'b'"):
        evaluate(X, TABLE.k, pd.Series({"b": 0, "c": 1}), 0)


def test_a_vector_is_matched_to_named_rows_but_not_to_numbered_ones():
    alpha = pd.Series([1, 2, 3, 4], list("srqp"))
    assert list(by_name("alpha", alpha, X.set_axis(list("pqrs")), rows=True)) == [4, 3, 2, 1]
    with pytest.raises(ValueError, match=r"alpha\.loc\[X\.index\]"):
        by_name("alpha", pd.Series([1, 2, 3, 4]), SORTED, rows=True)


@pytest.mark.parametrize("wrap", [lambda y: y, pd.Series, pd.DataFrame, pd.CategoricalIndex])
@pytest.mark.parametrize("order", [["low", "high"], ["low", "middle", "high"], [2, 1]], ids=str)
def test_the_greater_label_of_an_ordered_categorical_is_plus_one(order, wrap):
    low, high = order[0], order[-1]
    solution = solve(X, wrap(pd.Categorical([high, low, high, low], order, ordered=True)))
    assert solution.classes == (low, high)
    assert list(solution.w) == pytest.approx([1, 0])


def test_signs_and_unordered_categoricals_keep_their_meaning():
    assert solve([0, 1], pd.Categorical(["+", "-"], ordered=True)).classes == ("-", "+")
    assert solve([0, 1], pd.Categorical(["b", "a"], ["b", "a"])).classes == ("a", "b")
