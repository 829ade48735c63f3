"""Where a file can be read in two ways, the error gives calls, and each works when pasted."""

import io
import re

import numpy as np
import pytest
from scipy.io import loadmat

from svmlib import datasets, set_language
from tests.datasets.files import LABELS, POINTS, matlab, numbered, read, sample

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SMOKERS = "label,age,smoker\n1,30,0\n0,41,1\n1,52,1\n0,33,0\n"


def pasted(file, **options):
    """Return the X and y of each call that the error suggests."""
    with pytest.raises(ValueError, match=r"datasets\.read\(") as error:
        datasets.read(file, **options)
    calls = re.findall(r"(?m)^datasets\.read\(.*", str(error.value))
    names = {"datasets": datasets} | ({"file": file} if hasattr(file, "read") else {})
    return [eval(call, names) for call in calls]


@pytest.fixture(params=["path", "stream"])
def saved(request, tmp_path):
    def save(data):
        data = data.encode() if isinstance(data, str) else data
        (path := tmp_path / "Ann's data.csv").write_bytes(data)
        return path if request.param == "path" else io.BytesIO(data)

    set_language("en" if request.param == "path" else "zh")
    return save


@pytest.mark.parametrize("name", ["label", "Target", "标签"])
def test_a_column_named_label_is_the_label(name):
    X, y, warning = read(SMOKERS.replace("label", name))
    assert (list(X), y.name, y.tolist(), warning) == (["age", "smoker"], name, [1, 0, 1, 0], "")


@pytest.mark.parametrize(
    ("text", "options", "label"),
    [
        (SMOKERS, {"label": "smoker"}, "smoker"),
        (SMOKERS, {"features": ["label", "age"]}, "smoker"),
        ("label,u,k\nA,3,1\nB,4,1\nC,1,-1\n", {}, "k"),
        ("label,x,y\n1,1,0\n1,2,1\n0,5,1\n0,7,0\n", {}, "label"),
        ("x,y,k\n1,1,a\n-1,1,b\n1,-1,b\n-1,-1,a\n", {}, "k"),
        ("class,age,survived\n1,30,0\n2,41,1\n1,52,1\n3,33,0\n", {}, "survived"),
        ("class,age,k\n1,30,a\n2,41,b\n1,52,b\n", {"classes": ("a", "b")}, "k"),
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0\n", {}, 2),
    ],
)
def test_a_label_that_is_not_in_doubt(text, options, label):
    assert read(text, **options)[1].name == label


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (SMOKERS.replace("label", "class"), ["class", "smoker"]),
        (SMOKERS.replace("smoker", "class"), ["class", "label"]),
        ("species,u,sex\na,1.5,f\nb,2,m\nc,4,f\na,3,m\nb,9,f\n", ["species", "sex"]),
        ("1,30,0\n-1,41,1\n1,52,1\n" * 4, [0, 2]),
    ],
)
def test_two_likely_labels(saved, text, labels):
    assert [y.name for _, y in pasted(saved(text))] == labels


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("", [1000025, 1002945, 1015425, 1002946]),
        ("", range(1, 7)),
        ("", range(3, 40, 3)),
        ("hours", range(1, 7)),
        ("age", range(20, 32)),
        ("X", [5, 1, 9, 2, 10, 3, 8, 4, 7, 6]),
    ],
)
def test_an_id_or_a_feature(saved, name, numbers):
    (without, _), (keeping, _) = pasted(saved(numbered(name, numbers)))
    assert list(without) == ["v" if name else 1]
    assert keeping.iloc[:, 0].tolist() == list(numbers)
    assert keeping.iloc[:, 1:].equals(without)


def test_a_suggestion_settles_all_at_once_and_keeps_what_was_given(saved):
    rows = [f"{842302 + 7 * i},{'żb'[i % 2]}" + f",{i}.5" * 40 + "\n" for i in range(20)]
    [(X, y)] = pasted(saved("".join(rows).encode("cp1250")), encoding="cp1250")
    assert (list(X), set(y)) == (list(range(2, 42)), {"ż", "b"})


@pytest.mark.parametrize(
    ("data", "options", "label", "classes"),
    [
        (sample("many_classes_first.csv"), {}, "letter", {"A", "B"}),
        (sample("many_classes_first.csv"), {"features": np.array([1])}, "letter", {"A", "B"}),
        ("".join(f"{i % 20} 1:{i}\n" for i in range(42)), {}, 0, {0, 1}),
        ("u,v,k\n1,2,a\n2,oops,a\n3,1,b\n5,4,b\n7,7,c\n", {}, "k", {"a", "b"}),
        (matlab(X=POINTS, y=[1, 1, 2, 2, 2, 3]), {}, "y", {1, 2}),
    ],
    ids=range(5),
)
def test_many_classes(saved, data, options, label, classes):
    [(_, y)] = pasted(saved(data), **options)
    assert (y.name, set(y)) == (label, classes)


def test_the_features_that_keep_an_id_are_written_in_full():
    names = ["id", *(f"a rather long name for the measurement number {j}" for j in range(3)), "k"]
    text = ",".join(names) + "\n7,1,2,3,a\n9,4,5,6,b\n"
    features = eval(re.search(r"features=(.*)\.", read(text)[2])[1])
    assert list(read(text, features=features)[0]) == names[:-1]


def test_matlab_variables(saved):
    data = sample("train_and_test.mat")
    held = loadmat(io.BytesIO(data))
    for part, (X, y) in zip(["train", "test"], pasted(saved(data)), strict=True):
        assert X.values.tolist() == held[f"X{part}"].tolist()
        assert y.tolist() == held[f"Y{part}"].ravel().tolist()
    for options in ({"label": "Ytest"}, {"features": "Xtest"}, {"features": ["Xtest"]}):
        assert read(data, **options)[0].values.tolist() == held["Xtest"].tolist()
    assert read(data, label="Ytest", features=[1])[0].shape == (2, 1)
    with pytest.raises(ValueError, match=r"'Xval'.*'Xtrain'"):
        read(data, features="Xval")


def test_matlab_sets_of_one_size_are_not_crossed(saved):
    other = (-np.array(POINTS)).tolist()
    data = matlab(train_x=POINTS, test_x=other, train_y=LABELS, test_y=[1, 1, 2, 2, 2, 3])
    (train, _), (test, y) = pasted(saved(data))
    assert (train.values.tolist(), test.values.tolist(), set(y)) == (POINTS, other[:5], {1, 2})
    data = matlab(Xval=other, yval=LABELS, X=POINTS, y=LABELS)
    assert read(data)[0].values.tolist() == POINTS
    assert read(data, label="yval")[0].values.tolist() == other


@pytest.mark.parametrize(
    ("name", "options", "shape"),
    [
        ("uci_bcw.data", {}, (683, 9)),
        ("uci_wdbc.data", {}, (569, 30)),
        ("uci_wdbc.data", {"label": 1}, (569, 30)),
    ],
)
def test_patient_numbers(course_file, name, options, shape):
    X, _ = pasted(course_file(name), **options)[0]
    assert X.shape == shape
    assert 0 not in X
