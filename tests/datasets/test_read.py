"""Small tables, saved in the many ways that people save them."""

import io
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from scipy import sparse

from svmlib import datasets, set_language
from tests.datasets.files import (
    BODY,
    CSV,
    HEAD,
    LABELS,
    POINTS,
    WORDS,
    matlab,
    numbered,
    read,
    workbook,
)


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        CSV.strip(),
        *(CSV.replace(",", gap) for gap in (";", "\t", " ", "   ", " , ", ",\t", "|", "，")),
        *(CSV.replace(",", gap).replace(".", ",") for gap in ";\t "),
        *(CSV.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", ",\n", "\n,,\n")),
        *(CSV.encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        "# " + CSV.replace(",", " "),
        CSV.replace("-", "−").encode("utf-8-sig"),
        CSV.replace(",1\n", ",+1\n", 1).replace(",0\n", ",0.000000\n", 1),
        workbook(data=[["u", "v", "kind"], *np.c_[POINTS, LABELS].tolist()]),
    ],
    # Further on, a workbook holds the time, and parallel workers must agree on the names.
    ids=lambda data: ascii(data[:10]),
)
def test_spellings_of_one_table(data):
    X, y, warning = read(data)
    assert (list(X), y.name, warning) == (["u", "v"], "kind", "")
    assert (X.values.tolist(), y.tolist()) == (POINTS, LABELS)


@pytest.mark.parametrize("body", [BODY, WORDS], ids=["numbers", "words"])
@pytest.mark.parametrize("gap", [",", " ", "\t"])
@pytest.mark.parametrize("title", ["", "My data\n", "2024\n\n", "Exercise 6\n", "Saved,2024\n\n"])
@pytest.mark.parametrize("head", ["", HEAD, "0,1,2\n", "2019,2020,kind\n", "0.5,0.25,label\n"])
def test_titles_headers_and_data_are_told_apart(title, head, gap, body):
    X, _, warning = read((title + head + body).replace(",", gap))
    assert X.values.tolist() == POINTS
    assert list(X) == (head.split(",")[:2] if head else [0, 1])
    assert ("title or a note: row 1" in warning) == bool(title)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1,2,no\n2,3,yes\n3,3,yes\n", [[1, 2], [2, 3], [3, 3]]),
        ("0,1,-1\n3,3,1\n4,3,1\n", [[0, 1], [3, 3], [4, 3]]),
        ("1 2 +\n2 3 +\n2 1 -\n3 2 -\n", [[1, 2], [2, 3], [2, 1], [3, 2]]),
        ("x1,x2,y\n1,2,y\n2,3,n\n3,1,y\n4,0,n\n", [[1, 2], [2, 3], [3, 1], [4, 0]]),
        ("u,v,y\n1,2,no\n2,3,yes\n3,3,yes\n", [[1, 2], [2, 3], [3, 3]]),
        ("Homework 3 2024\nu v k\n4 5 0\n1 2 1\n", [[4, 5], [1, 2]]),
        (",u,k\n0,5,b\n1,2,a\n2,1,b\n", [[5], [2], [1]]),
        ("1,a\n5,b\n", [[1], [5]]),
        (
            '"u" "v" "y"\n"1" 5 2 "a b"\n"2" 3 1 "c d"\n"3" 0 1 "a b"\n"4" 7 7 "c d"\n',
            [[5, 2], [3, 1], [0, 1], [7, 7]],
        ),
        ("u\tv\ty\n5\t\t2\ta\n3\t1\t\tb\n0\t1\ta\n", [[5, 2], [3, 1], [0, 1]]),
        ("u;y\n1.234,5;a\n2.000;b\n", [[1234.5], [2000]]),
        ("u;y\n1,234;a\n0,5;b\n", [[1.234], [0.5]]),
        ("u\ty\n1,234.5\ta\n2,000\tb\n", [[1234.5], [2000]]),
        ("u,y\n45%,a\n1E-3,b\n", [[0.45], [0.001]]),
        ("+1 1:0.5 3:2\n-1 2:4 # note\n-1\n", [[0.5, 0, 2], [0, 4, 0], [0, 0, 0]]),
        ("1 0:0.5 1:2\n0 1:4\n", [[0.5, 2], [0, 4]]),
    ],
)
def test_small_tables(text, points):
    assert read(text)[0].values.tolist() == points


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_chinese(encoding):
    text = "密度,含糖率,好瓜\n" + WORDS.replace("yes", "是").replace("no", "否")
    X, y, _ = read(text.encode(encoding))
    assert (list(X), set(y)) == (["密度", "含糖率"], {"是", "否"})


def test_encoding_can_be_named():
    assert list(read(("вес,рост,класс\n" + BODY).encode("cp1251"), encoding="cp1251")[0]) == [
        "вес",
        "рост",
    ]


def test_labels_that_differ_by_case_or_spaces_are_one():
    _, y, _ = read(WORDS.replace("yes", " YES ", 1))
    assert y.tolist() == ["no", "yes", "no", "yes", "yes", "no"]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("User ID", [73, 12, 55, 91]), ("编号", [1, 2, 4, 5]), ("", range(12)), ("No.", [9, 4, 7, 1])],
)
def test_an_id_is_left_out_and_the_warning_says_how_to_keep_it(name, numbers):
    X, _, warning = read(numbered(name, numbers))
    both = [name, "v"] if name else [0, 1]
    assert list(X) == both[1:]
    assert f"features={both}" in warning
    assert read(numbered(name, numbers), features=both)[0][both[0]].tolist() == list(numbers)


@pytest.mark.parametrize("name", ["age", "acid", "lipid"])
def test_a_sorted_feature_is_kept(name):
    assert list(read(numbered(name, range(20, 60, 3)))[0]) == [name, "v"]


def test_only_gaps_in_chosen_columns_cost_a_row():
    text = "Title\n\n" + CSV.replace("7.5", "NA").replace("9.0,1", "9.0,")
    X, _, warning = read(text)
    assert X["u"].tolist() == [1.5, 0.5, 4.0, 2.5]
    assert "row 5, 8 (2 in all)" in warning
    assert len(read(text, features=[0])[0]) == 5


def test_classes_keeps_two():
    X, y, warning = read(CSV + "9,9,2\n8,8,2\n", label=-1, features="V", classes=("2", 0))
    assert (X["v"].tolist(), y.tolist()) == ([20, 31, 14, 9, 8], [0, 0, 0, 2, 2])
    assert "labelled 1 (3 in all)" in warning


def test_a_workbook_with_a_cover_sheet_and_a_margin():
    rows = [["Title"], [], [None, 2019, 2020, "kind"], [None, 1.234, 2, "a"], [None, 3, 4, "b"]]
    rows += [[None, 5, 1, "a"], [None, 2, 2, "b"]]
    X, _, warning = read(workbook(cover=[["About"]], data=rows))
    assert X.to_dict("list") == {"2019": [1.234, 3, 5, 2], "2020": [2, 4, 1, 2]}
    assert "'cover'" in warning


@pytest.mark.parametrize("store", [np.array, np.transpose, sparse.csc_array])
def test_matlab(store):
    X, y, _ = read(matlab(X=store(np.array(POINTS)), y=np.uint8(LABELS)))
    assert X.values.tolist() == POINTS
    assert (2 * y - 1).tolist() == [-1, 1, -1, 1, 1, -1]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        ("", {}, "empty"),
        (workbook(data=[]), {}, "empty"),
        (HEAD, {}, "no rows of numbers"),
        ("1\n2\n3\n", {}, "one column"),
        (b"%PDF-1.7", {}, "PDF"),
        ('{"X": [1, 2]}', {}, "JSON"),
        (bytes(range(256)), {}, "not a workbook"),
        (CSV[:-6], {}, "Row 7.*cut off"),
        (workbook(data=[[1, 2]])[:900], {}, "xlsx file is damaged"),
        (matlab(X=POINTS, y=LABELS)[:-20], {}, "MATLAB file is damaged"),
        (matlab(A=POINTS), {}, "holds: 'A'"),
        (matlab(X=POINTS, y=[0, 1, 1]), {}, "one label for each row"),
        ("1 1:2\n-1 99999999999:1\n", {}, "limit"),
        ("1 1:2\n1 1:3\n-1 1:1 2:\n", {}, "Row 3 has '2:'"),
        ("Title\n\n" + CSV.replace("31.0", "oops"), {}, "Row 6 has 'oops' in column 'v'"),
        (BODY.replace("1.5", "oops", 1), {}, "Row 1 has 'oops' in column 0,"),
        (WORDS.replace("1.5", "oops", 1), {}, "Row 1 has 'oops'"),
        (WORDS.replace("no", "nno", 1), {}, "'nno' occurs only in row 1"),
        (CSV.replace("31.0", "1e999999999"), {}, "Row 4 has '1e999999999'"),
        (CSV.replace("31.0", '"1,234"'), {}, "Row 4 has '1,234'.*thousands"),
        (CSV.replace("31.0", '"1.234,5"'), {}, "Row 4 has '1.234,5'.*one decimal mark"),
        ("u;y\n1.234;a\n2.500;b\n", {}, "Row 2 has '1.234'.*thousands"),
        (CSV.replace("31.0", "31,0"), {}, "Row 4 has 4 cells"),
        (CSV.replace(".", ","), {}, "Row 2 has 5 cells"),
        (CSV.replace("31.0,", "").replace(",", " "), {}, "Row 4 has 2 cells"),
        (CSV.replace("31.0", '"31.0'), {}, "Row 4 opens a quotation"),
        ("kind,u\na,1\nb,2\na,3\n", {}, r"read\(file, label='kind'\)"),
        (CSV, {"label": "w"}, "no column 'w'.*'u', 'v', 'kind'"),
        (CSV, {"features": ["kind"]}, "is the label"),
        (CSV, {"classes": (0, 7)}, "two of 0, 1"),
        (CSV, {"encoding": "nonsense"}, "encoding='nonsense'"),
    ],
    ids=lambda value: ascii(value)[:24] if not isinstance(value, bytes) else "bytes",
)
def test_errors_name_the_cause(data, options, message):
    with pytest.raises(ValueError, match=message):
        read(data, **options)
    set_language("zh")
    with pytest.raises(ValueError, match="请"):
        read(data, **options)


def test_large_files_are_refused_packed_or_not():
    large, packed = b"1" * (51 * 2**20), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", large)
    for data in (large, packed.getvalue()):
        with pytest.raises(ValueError, match="over 50 MB"):
            read(data)


def test_paths(tmp_path):
    with pytest.raises(ValueError, match="Cannot open"):
        datasets.read(tmp_path / "data.xlsx")
    (tmp_path / "data.xlsx").write_text(CSV)
    assert datasets.read(tmp_path / "data.xlsx")[0].values.tolist() == POINTS


def test_the_readers_load_only_when_used():
    code = "import sys; from svmlib.datasets import read; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "scipy", "openpyxl", "charset_normalizer"} & set(loaded)
