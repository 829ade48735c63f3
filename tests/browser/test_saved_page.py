"""The saved page, with the network blocked. It is also the quick way to sweep many problems."""

import json
import math
import re
from pathlib import Path

import numpy as np
import pytest
from matplotlib.colors import to_rgba
from matplotlib.image import imread

from svmlib import datasets, set_language, solve, solve_path
from svmlib.view.assets import STYLE
from tests.browser.screen import (
    assert_agrees,
    download,
    exact_c,
    numbers,
    pixels,
    press,
    read,
    settle,
    type_c,
    walk,
)

CASES = json.loads((Path(__file__).parents[1] / "cases/exact.json").read_text())
DEGENERATE = [case for case in CASES if case["degree"] is None][::12]  # see test_every_case.py
DEGENERATE += [CASES[k] for k in (4, 7, 11, 22, 92)]  # between them, every way to change role
PANELS = ["alpha", "timeline", "hinge", "objective"]


def assert_true_caption(screen, solution, path):
    """Check each claim that the caption makes."""
    caption, C = screen["caption"], solution.C
    margins = solution.y * (solution.X @ solution.w + solution.b)
    events = [event for event in path.events if event.C == C]
    assert caption.startswith(f"C = {screen['box']}: ") == bool(events)
    assert screen["changed"].count("M") == len(events) or not events
    assert ("α is not unique" in caption) != solution.alpha_unique
    assert "α".upper() not in caption

    def named(pattern):
        return [int(n) - 1 for text in re.findall(pattern, caption) for n in numbers(text)]

    points = r"[Pp]oints? ([\d, and]+)"
    assert all(margins[i] == 1 for i in named(points + " (?:reach|is on|are on)"))
    for pattern, value in [
        (points + r" [a-z ]+, with α\S* = C", C),
        (points + r" [a-z ]+, with α\S* = 0", 0),
        (r"risen to its ceiling C(?: at|\. As C grows,) " + points, C),
        (r"fallen to 0(?: at|\. As C grows,) " + points, 0),
    ]:
        assert all(solution.alpha[i] == value for i in named(pattern)), caption
    for i in named(points + r" [^.]+\. As C grows, \S+ stays at"):
        later = [C * 2, C * 1000, *(event.C for event in path.events if event.C > C)]
        assert all(path.at(c).alpha[i] == C for c in later), caption
    below, above = (path.at(C * k / 10**6).roles for k in (10**6 - 1, 10**6 + 1))
    brief = [i for i, role in enumerate(solution.roles) if below[i] == above[i] != role]
    assert named("equals 0 or C at " + points) == brief
    if re.search("keeps its role|No point changes role|last change|first change", caption):
        assert below == solution.roles == above
    hard = path.hard_margin_from is not None and path.hard_margin_from <= C
    if not events:
        assert ("hard margin" in caption) == hard, caption
        assert ("w = 0" in caption) == (not any(solution.w))
        free = solution.b_interval[0] < solution.b_interval[1] and any(solution.w)
        assert ("No margin SV fixes b" in caption) == free
        vertical = len(solution.w) == 2 and solution.w[0] != 0 and solution.w[1] == 0
        assert ("vertical" in caption) == vertical


def assert_whole_path(root, X, y):
    path, screens = solve_path(X, y, exact=True), walk(root)
    stops = [exact_c(screen) for screen in screens]
    events = sorted({event.C for event in path.events})
    assert stops[1:-1:2] == events
    typed = [type_c(root, str(C)) for C in events[:2]]
    assert [exact_c(screen) for screen in typed] == events[:2]
    for screen in [*screens, *typed, type_c(root, "inf")]:
        if solution := assert_agrees(screen, X, y, exact=True):
            assert_true_caption(screen, solution, path)
        else:
            blamed = [int(n) - 1 for n in numbers(screen["caption"].split("alone")[0])]
            with pytest.raises(ValueError, match="separa"):
                solve(np.array(X)[blamed], np.array(y)[blamed], math.inf)


@pytest.mark.parametrize("case", DEGENERATE, ids=lambda case: str(case["id"]))
def test_degenerate_problems_at_every_event_and_between(saved, case):
    assert_whole_path(saved(case["X"], case["y"], show=["objective"]), case["X"], case["y"])


@pytest.mark.parametrize("case", DEGENERATE[::3], ids=lambda case: str(case["id"]))
def test_degenerate_problems_in_floats(saved, case):
    X = np.array(case["X"]) * math.sqrt(2)
    for screen in walk(saved(X, case["y"], show=["objective"]), "1e-4"):
        assert_agrees(screen, X, case["y"])


def test_a_role_that_holds_at_one_c_only(saved):
    for case in [CASES[7], CASES[92]]:
        screens = walk(saved(case["X"], case["y"]))
        assert sum("At this one C" in screen["caption"] for screen in screens) == 1


def test_chinese_captions_are_whole(saved):
    set_language("zh")
    try:
        screens = walk(saved(CASES[7]["X"], CASES[7]["y"]))
    finally:
        set_language("en")
    assert screens[1]["caption"].startswith("C = 1/13：1、2 和 8 号点到达")
    assert not any(re.search("[a-z{]{2}", s["caption"] + s["verdict"]) for s in screens)


@pytest.mark.parametrize("name", datasets.names())
def test_built_in_sets_at_every_event_and_between(saved, name):
    X, y = datasets.load(name)
    screens = walk(saved(X, y, show=["objective"]))
    events = sorted({event.C for event in solve_path(X, y).events})
    assert [float(screen["C"]) for screen in screens[1:-1:2]] == pytest.approx(events, rel=1e-9)
    for screen in screens[:: 7 if len(y) > 100 else 1]:
        assert_agrees(screen, X, y, exact="/" in screen["box"])
    for screen in screens:
        if screen["caption"].count("keeps its role"):
            low, high = numbers(screen["caption"].split("keeps its role")[1])
            assert low < float(screen["C"]) < high


@pytest.mark.parametrize("C", ["1e-200", "1e-7", "1e9"])
def test_far_ends_of_c(saved, C):
    X, y = datasets.load("li_hang_7_2")
    screen = type_c(saved(X, y), C)
    solution = solve(X, y, C, exact=True)
    assert screen["roles"] == list(solution.roles)
    assert numbers(screen["readout"][0]) == pytest.approx(list(solution.w), rel=0.01, abs=0)
    assert "w = 0" not in screen["caption"]


def test_small_and_without_the_controls_that_need_python(saved, tmp_path):
    X = np.random.default_rng(0).normal(size=(40, 2))
    root = saved(X, np.arange(40) % 2)
    assert (tmp_path / "saved.html").stat().st_size < 150_000
    root.locator('[data-index="3"]').click(force=True)
    actions = set()
    for _ in ("More closed", "More open"):
        buttons = root.locator("button:visible")
        actions |= set(buttons.evaluate_all("ns => ns.map(n => n.dataset.action)"))
        press(root, "more")
    assert actions >= {*PANELS, "ghost", "guess", "play", "download", "next-point"}
    assert not actions & {"add-positive", "add-negative", "delete", "relabel", "reset", "undo"}
    assert root.locator("select").count() == 0
    before = read(root)["places"]
    root.locator('[data-index="3"]').drag_to(root.locator('[data-index="4"]'), force=True)
    root.page.keyboard.press("Delete")
    assert read(root)["places"] == before


@pytest.mark.parametrize("name", ["li_hang_7_2", "overlap"])
def test_the_link_of_an_event_reopens_that_event(saved, name):
    root = saved(*datasets.load(name), C=0.3)
    for action in ["next", "alpha", "objective"]:
        press(root, action)
    root.locator('[data-index="1"]').click(force=True)
    root.page.wait_for_url(re.compile("#c=.+&show=alpha,objective&point=2"))
    before = read(root)
    assert before["caption"].startswith("C = ")
    root.page.reload()
    settle(root.page)
    after = read(root)
    for key in ["C", "box", "caption", "roles", "card", "objective"]:
        assert after[key] == before[key]
    assert root.locator("[data-panel]:visible").count() == 2


def test_a_link_keeps_a_revealed_guess_and_the_step_of_smo(saved):
    root = saved(*datasets.load("li_hang_7_2"), C=0.75, show=["guess", "smo"])
    root.locator('[data-handle="0"]').press("Shift+ArrowRight")
    for action in ["reveal", "smo-next", "smo-next"]:
        press(root, action)
    root.page.wait_for_url(re.compile("&step=3&guess=.+&reveal=1"))
    texts = root.locator(".svm-guess-bar, .svm-smo p")
    before = texts.all_inner_texts()
    assert "Step 3 of" in "".join(before)
    root.page.reload()
    settle(root.page)
    assert texts.all_inner_texts() == before


def test_what_a_link_gets_wrong_is_named_as_text(saved):
    root = saved(*datasets.load("li_hang_7_2"), C=2)
    root.page.goto(f"{root.page.url}#c=<u>abc</u>&show=alhpa,hinge&point=99")
    root.page.reload()
    assert "c=<u>abc</u>, show=alhpa, point=99" in read(root)["caption"]
    assert (read(root)["C"], root.locator("[data-panel]:visible").count()) == ("2", 1)
    assert "link" not in type_c(root, "3")["caption"]


@pytest.mark.parametrize(
    ("address", "C"),
    [("c=1/4", "0.25"), ("c=1e+3", "1000"), ("c=inf", "Infinity"), ("c=-1&show=x&point=99", "2")],
)
def test_an_address_written_by_hand(saved, address, C):
    root = saved(*datasets.load("li_hang_7_2"), C=2)
    root.page.goto(f"{root.page.url}#{address}")
    root.page.locator(f'[data-c="{C}"]').wait_for()
    assert not root.locator(".svm-card").is_visible()


def test_markup_in_labels_and_column_names_stays_text(saved, tmp_path):
    import pandas as pd

    columns, labels = ["</script><b>x</b>", "<!-- {name} $&"], ["<i>no</i>", '"&amp;<u>yes']
    root = saved(pd.DataFrame([[0, 0], [1, 2]], columns=columns), labels)
    assert root.page.locator("b, u").count() == 0
    drawing = "".join(download(root, tmp_path / "svm.svg").itertext())
    for text in columns + labels:
        assert text in root.text_content()
        assert text in drawing


def test_the_downloaded_svg_looks_like_the_picture(saved, tmp_path):
    root = saved(*datasets.load("overlap"), C=0.3, show=["ghost"])
    page, file = root.page, tmp_path / "svm.svg"
    drawing = download(root, file)
    assert "var(" not in file.read_text("utf-8")
    assert all(text in "".join(drawing.itertext()) for text in read(root)["readout"])
    place = drawing.find("{*}svg").attrib
    root.locator(".svm-stage > .svm-chart").screenshot(path=tmp_path / "page.png")
    page.goto(file.as_uri())
    clip = {key: float(place[key]) for key in ["x", "y", "width", "height"]}
    page.screenshot(path=tmp_path / "file.png", clip=clip)

    def blurred(name):  # the two may be a pixel apart
        ink = 1 - imread(tmp_path / name)[:360, :720, :3]
        return ink.reshape(18, 20, 36, 20, 3).mean(axis=(1, 3))

    on_page, in_file = blurred("page.png"), blurred("file.png")
    assert abs(on_page - in_file).sum() < 0.15 * on_page.sum()


def test_the_ghost_is_the_hard_margin(saved):
    root = saved(*datasets.load("outlier"), C=0.1, show=["ghost"])
    soft, hard = read(root), type_c(root, "inf")
    assert soft["levels"][1] != hard["levels"][1]
    assert pixels(soft["ghost"]) == pytest.approx(pixels(hard["levels"][1]))
    screen = read(saved(*datasets.load("overlap"), show=["ghost"]))
    assert screen["ghost"] == ""
    assert "There is no hard margin" in screen["caption"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_colours_are_those_of_the_figures_and_follow_the_system(saved, theme):
    root = saved(*datasets.load("li_hang_7_2"))
    root.page.emulate_media(color_scheme=theme)
    found = root.evaluate(
        """(root, names) => names.map((name) => {
            root.style.color = `var(--${name})`;
            return getComputedStyle(root).color;
        })""",
        list(STYLE[theme]),
    )
    root.page.emulate_media(color_scheme="null")
    for colour, expected in zip(found, STYLE[theme].values(), strict=True):
        red, green, blue, opacity = [*numbers(colour), 1][:4]
        assert [red / 255, green / 255, blue / 255, opacity] == pytest.approx(
            to_rgba(expected), abs=0.003
        )
