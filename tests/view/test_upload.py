"""The upload form, driven by the messages that its chooser sends."""

import json
from html import unescape

import numpy as np
import pytest

from svmlib import RBF, set_language, upload
from svmlib.view.jupyter.uploader import MOST_BYTES
from tests.datasets.files import LABELS, POINTS, matlab

PETS = "id,a,b,c,kind\n7,3,3,0,dog\n9,4,3,1,dog\n8,1,1,0,cat\n"


def give(form, text, name="pets.csv", size=None):
    buffers = (
        [] if text is None else [memoryview(text if isinstance(text, bytes) else text.encode())]
    )
    form._chooser._receive(None, {"name": name, "size": size or len(buffers[0])}, buffers)
    return form


def said(form):
    return unescape(form._source.value + form._message.value + form._notes.value)


def test_a_refused_file_is_named_and_so_is_the_one_that_stays():
    form = give(upload(), PETS)
    first = form.explorer
    assert "Showing the file “pets.csv”" in said(form)
    for text, size, cause in [
        (None, MOST_BYTES + 1, "10.5 MB, but the limit is 10 MB"),
        (None, 5, "could not open"),
        ("", 0, "empty"),
    ]:
        give(form, text, "<b>.csv", size)
        assert "Could not use the file “&lt;b&gt;.csv”" in form._source.value
        assert cause in said(form)
        assert "still comes from the file “pets.csv”" in said(form)
        assert form.explorer is first
    give(form, "0,a\n1,b\n", None)
    assert "pets.csv" not in said(form)
    assert form.explorer.X.tolist() == [[0], [1]]


def test_c_and_the_panels_outlast_the_pickers_but_not_the_file():
    form = give(upload(), PETS)
    form.explorer.C = 0.25
    form.explorer.set_state({"_settings": form.explorer._settings | {"show": ["alpha"]}})
    for name in "abc":
        form._features[name].value = False
    assert form.explorer is None
    assert "Switch on a column" in said(form)
    form._features["a"].value = True
    assert (form.explorer.C, form.explorer._settings["show"]) == (0.25, ["alpha"])
    assert give(form, PETS).explorer.C == 1


@pytest.mark.parametrize(
    ("high", "low", "labels"),
    [("dog", "cat", ["dog", "cat"]), (1, -1, [1, -1]), (10, 9, [10, 9]), ("x", 0, ["x", "0"])],
)
def test_class_is_plus_one_and_picking_the_other_swaps_them(high, low, labels):
    form = give(upload(), f"a,b,y\n3,3,{high}\n4,3,{high}\n1,1,{low}\n")
    assert [picker.value for picker in form._classes] == [high, low]
    assert form.explorer.solution.w == pytest.approx([0.5, 0.5])
    form._classes[0].value = low
    assert form._classes[1].value == high
    assert form.explorer.solution.w == pytest.approx([-0.5, -0.5])
    assert form.explorer.y.tolist() == [labels[0], *labels]
    assert form.explorer.solution.predict([[9, 9], [0, 0]]).tolist() == labels
    assert f"“{low}” is +1" in said(form)


@pytest.mark.parametrize(("language", "picker"), [("en", "under Features"), ("zh", "“特征”")])
@pytest.mark.parametrize(
    "text",
    [
        PETS,
        "a,b,y\n1,2,p\n2,oops,p\n3,4,q\n5,1,q\n6,2,q\n",
        "a,b,y\n1,,p\n3,4,q\n5,1,q\n",
        "id,name,y\n1,Ann,p\n2,Bo,q\n",
    ],
)
def test_advice_speaks_of_the_pickers(language, picker, text):
    set_language(language)
    words = said(give(upload(), text))
    assert picker in words
    assert not any(argument in words for argument in ("features=", "label=", "datasets.read"))


def test_a_kernel_outlasts_the_pickers():
    form = give(upload(), PETS)
    points = json.loads(form.explorer._scene)["points"] | {"kernel": {"name": "RBF", "gamma": 2}}
    form.explorer._handle_custom_msg({"type": "edit", "id": "one", "points": points}, [])
    for name in "ab":
        form._features[name].value = False
        assert form.explorer.solution.kernel == RBF(2)


def test_a_spoilt_column_of_a_wide_table_can_be_switched_off():
    cells = np.random.default_rng(0).normal(size=(8, 70)).round(2).astype(str)
    cells[3, 65] = "oops"
    rows = [",".join([*row, "pq"[k % 2]]) for k, row in enumerate(cells)]
    form = give(upload(), "\n".join([",".join(f"f{k}" for k in range(70)) + ",y", *rows]))
    assert "'oops'" in said(form)
    form._features["f65"].value = False
    assert form.explorer.X.shape == (8, 69)


def test_a_long_table_is_sampled_on_request_and_keeps_a_rare_class():
    rows = [f"{k / 7},common" for k in range(20_000)]
    form = give(upload(), "\n".join(["x,y", "-500.5,rare", *rows]))
    assert form.explorer is None
    assert "20,001 rows" in said(form)
    form._sample.value = True
    assert len(form.explorer.y) == 2000
    assert form.explorer.y[0] == "rare"


def test_the_pickers_settle_what_read_would_ask():
    form = give(upload(), "842302,M,1.5\n842517,M,2.5\n84300903,B,6\n843786,B,7\n")
    form._label.value = 1
    assert form.explorer.X.tolist() == [[1.5], [2.5], [6], [7]]
    assert "switch on its button" in said(form)
    assert "datasets.read" not in said(form)
    form._features[0].value = True
    assert form.explorer.X[0].tolist() == [842302, 1.5]

    give(form, "label,x,smoker\n1,30,0\n0,41,1\n1,52,1\n0,33,0\n")
    assert form.explorer.y.tolist() == [1, 0, 1, 0]
    give(form, "class,x,smoker\n1,30,0\n0,41,1\n1,52,1\n0,33,0\n")
    form._label.value = "class"
    assert form.explorer.y.tolist() == [1, 0, 1, 0]


def test_the_label_picker_chooses_among_matlab_variables():
    data = matlab(Xtrain=POINTS, Ytrain=LABELS, Xtest=[[0, 1], [5, 7], [6, 6]], Ytest=[0, 1, 1])
    form = give(upload(), data)
    assert form.explorer.X.tolist() == POINTS
    form._label.value = "Ytest"
    assert form.explorer.X.tolist() == [[0, 1], [5, 7], [6, 6]]
    assert "Left out" not in said(form)


def test_a_number_too_large_is_named_by_its_column():
    text = said(give(upload(), PETS.replace("9,4,3", "9,4e200,3")))
    assert "“a” holds a number above 1e100" in text
    assert "counting from 0" not in text
