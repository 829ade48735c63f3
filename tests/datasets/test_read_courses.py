"""The files that courses really hand out."""

import pytest
from sklearn.datasets import load_iris

from svmlib import datasets, explore
from tests.core.checks import cases

pytestmark = pytest.mark.filterwarnings("ignore:Left out", "ignore:The file is not in UTF-8")


@pytest.mark.parametrize("case", cases("course_files"), ids=lambda case: case["file"])
def test_every_two_class_file_needs_no_options(course_file, case):
    X, y = datasets.read(course_file(case["file"]))
    assert (list(X), y.name) == (case["features"], case["label"])
    assert y.map(str).value_counts().to_dict() == case["label_counts"]
    assert len(X) == case["rows"]
    assert X.iloc[0].sum() == pytest.approx(case["first_row_sum"])
    assert X.sum().tolist() == pytest.approx(case["feature_sums"])


def test_iris(tmp_path):
    iris, file = load_iris(as_frame=True), tmp_path / "iris.data"
    table = iris.data.assign(species=[f"Iris-{name}" for name in iris.target_names[iris.target]])
    file.write_text(table.to_csv(header=False, index=False) + "\n")  # as UCI hands it out
    with pytest.raises(ValueError, match=r"label=4, classes=\('Iris-setosa', 'Iris-versicolor'\)"):
        datasets.read(file)
    X, _ = datasets.read(file, classes=("Iris-setosa", "Iris-virginica"))
    assert X.shape == (100, 4)


def test_penguins(course_file):
    file = course_file("penguins.csv")
    with pytest.raises(ValueError, match=r"label='species', classes=\('Adelie', 'Gentoo'\)"):
        datasets.read(file)
    bills = ["bill_length_mm", "bill_depth_mm"]
    X, y = datasets.read(file, label="species", features=bills, classes=("Adelie", "Gentoo"))
    assert X.shape == (274, 2)
    assert y.value_counts().to_dict() == {"Adelie": 151, "Gentoo": 123}


def test_a_file_leads_into_the_explorer(course_file):
    explorer = explore(*datasets.read(course_file("watermelon_gbk.csv")))
    assert explorer.solution.classes == ("否", "是")
