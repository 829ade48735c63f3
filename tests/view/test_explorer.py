"""The explorer as Python sees it."""

import json
import math
from base64 import b64decode
from contextvars import ContextVar
from queue import Queue

import ipywidgets
import numpy as np
import pandas as pd
import pytest

from svmlib import RBF, Polynomial, datasets, explore, solve

X, y = datasets.load("li_hang_7_2")


def edit(explorer, **changes):
    """Send an edit as the browser does, and return the messages that came back."""
    replies = []
    explorer.send = replies.append
    points = json.loads(explorer._scene)["points"] | changes
    explorer._handle_custom_msg({"type": "edit", "id": "one", "points": points}, [])
    return [reply for reply in replies if reply["type"] != "working"]


@pytest.mark.parametrize("kernel", [None, RBF(0.5), Polynomial(2)])
@pytest.mark.parametrize("C", [0.1, 2.5, math.inf])
def test_the_solution_is_that_of_solve_in_floats(C, kernel):
    shown, expected = explore(X, y, C, kernel=kernel).solution, solve(X, y, C, kernel=kernel)
    assert list(shown.roles) == list(expected.roles)
    assert shown.alpha.dtype == float
    assert shown.decision_function(X) == pytest.approx(expected.decision_function(X))


def test_the_solution_is_given_even_where_only_fractions_can_find_it():
    years, kernel = [2000, 2001, 2002, 2003], Polynomial(3)
    shown = explore(years, [1, -1, -1, 1], 1, kernel=kernel).solution
    expected = solve(years, [1, -1, -1, 1], 1, kernel=kernel, exact=True)
    assert shown.roles == expected.roles
    assert shown.alpha.tolist() == expected.alpha.astype(float).tolist()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"show": ["alhpa"]}, "'alhpa'.*'alpha'"),
        ({"show": 3}, "3.*'alpha'"),
        ({"show": np.array([["alpha", "ghost"]])}, "array.*'timeline'"),
        ({"C": 0}, "C must be.* 0"),
        ({"C": "many"}, "many"),
        ({"y": [1] * 5}, "class|label"),
        ({"y": [1, -1]}, "5 .* 2 "),
        ({"X": np.arange(2001), "y": np.arange(2001) % 2}, "2,?000"),
        ({"X": np.arange(1001), "y": np.arange(1001) % 2, "kernel": RBF(1)}, "1,?000"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        explore(**{"X": X, "y": y} | arguments)


@pytest.mark.parametrize("kind", [list, np.array, iter, pd.Series, pd.Index, dict.fromkeys])
@pytest.mark.parametrize("names", [[], ["alpha"], ["alpha", "ghost"]])
def test_show_takes_any_collection_of_names(kind, names):
    shown = explore(X, y, show=kind(names)).get_state()["_settings"]["show"]
    assert (shown, {type(name) for name in shown} - {str}) == (names, set())


def test_a_long_edit_reports_from_the_context_of_its_request():
    # On ipykernel 7.0, sending from any other context raises LookupError.
    explorer, request, heard = explore(X, y), ContextVar("request"), Queue()
    request.set("the edit")
    explorer.send = lambda message: heard.put((message["type"], request.get(None)))
    edited, said = explorer._session.edited, []
    explorer._session.edited = lambda points: said.append(heard.get(timeout=30)) or edited(points)
    points = json.loads(explorer._scene)["points"]
    explorer._handle_custom_msg({"type": "edit", "id": "one", "points": points}, [])
    assert said == [("working", "the edit")]


def test_c_is_a_trait_that_takes_what_solve_takes():
    explorer, seen = explore(X, y, "1/2"), []
    explorer.observe(lambda change: seen.append((change.old, change.new)), "C")
    explorer.C = "1/4"
    explorer.C = math.inf
    with pytest.raises(ValueError, match=r"C must be.* -1"):
        explorer.C = -1
    assert seen == [(0.5, 0.25), (0.25, math.inf)]
    assert explorer.get_state("C") == {"C": "inf"}
    explorer.set_state({"C": 3})
    assert explorer.solution.C == 3
    explorer.set_state({"C": "inf"})
    assert math.isinf(explorer.C)


def test_c_links_both_ways():
    explorer, box = explore(X, y, 2), ipywidgets.FloatText()
    ipywidgets.link((explorer, "C"), (box, "value"))
    assert box.value == 2
    box.value = 5
    assert explorer.solution.objective == pytest.approx(solve(X, y, 5).objective)


def test_edits_keep_the_labels_and_spare_the_callers_arrays():
    mine = np.array([[0.0], [1], [3]])
    explorer = explore(mine, ["cat", "cat", "dog"])
    explorer.X[0] = 9
    assert explorer.X.tolist() == [[0], [1], [3]]
    assert edit(explorer, rows=[0, [2], 2], y=[-1, 1, 1]) == []
    assert (explorer.X.tolist(), list(explorer.y)) == ([[0], [2], [3]], ["cat", "dog", "dog"])
    assert list(explorer.solution.predict([[-1], [4]])) == ["cat", "dog"]
    assert mine.tolist() == [[0], [1], [3]]


def test_c_falls_to_the_end_of_a_shorter_path():
    explorer = explore(X, y, 1e30, kernel=RBF(1))
    assert explorer.C == 1e30
    edit(explorer, rows=[[i / 1000, 0] for i in range(12)], y=[1, -1] * 6)
    assert explorer.C == json.loads(explorer._scene)["path"]["cMax"] < 1e30


def test_an_edit_past_the_limit_is_refused():
    explorer = explore(X, y)
    (reply,) = edit(explorer, rows=[[i, 0] for i in range(2001)], y=[1, -1] * 1000 + [1])
    assert reply["type"] == "refused"
    assert "2000" in reply["reason"].replace(",", "")
    assert explorer.X.tolist() == X.tolist()


def test_with_one_class_left_there_is_no_solution_to_show_or_save(tmp_path):
    explorer = explore(X, y)
    edit(explorer, rows=[0, 1, 2, 3, 4], y=[1] * 5)
    assert explorer.solution is None
    assert "image/png" not in explorer._repr_mimebundle_()[0]
    with pytest.raises(ValueError, match="one class"):
        explorer.save_html(tmp_path / "page.html")


@pytest.mark.parametrize(("name", "C"), [("li_hang_7_2", 1), ("overlap", math.inf)])
def test_the_output_holds_the_widget_and_a_still_picture(name, C):
    explorer = explore(*datasets.load(name), C)
    data, _ = explorer._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == explorer.model_id
    assert b64decode(data["image/png"]).startswith(b"\x89PNG")
    assert (explorer.solution is None) == math.isinf(C)


@pytest.mark.parametrize("X", [[[1, 2], [2, 3], [2, 1], [3, 2]], [0, 2, 1, 3]])
def test_the_still_picture_of_a_guess_does_not_depend_on_the_answer(X):
    def still(C, show):
        return explore(X, [1, 1, -1, -1], C, show=show)._repr_mimebundle_()[0]["image/png"]

    assert still(0.1, ["guess"]) == still(10, ["guess"])
    assert still(0.1, []) != still(10, [])
