"""A reader's work outlives ordinary habits, and a page shows what its boxes and its link say."""

from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from svmlib import exercise, solve
from svmlib.teach.exercises.exercise import next_exercise
from tests.browser.screen import press, read, settle, type_c
from tests.site.host import follow, linked, visit, visitor

SLOW = {"timeout": 60_000}  # the engine may still have to start


@pytest.fixture(scope="module")
def practice(browser, shared_host):
    """One page, so that its engine starts once."""
    with visitor(browser, shared_host) as page:
        visit(page, "en/practice.html")
        yield page


def parts(page):
    return [page.locator(f"[data-section={name}]") for name in ("seed", "points", "first")]


def title(seed, topic=None):
    return exercise(seed, topic=topic).sheet.title


def has_points_on_both_sides(seed, topic=None):
    task = exercise(int(seed), topic=topic)
    solution = solve(task.X, task.y, task.C, exact=True)
    f = task.X @ solution.w + solution.b
    return f.min() < 0 < f.max()


def printed(page):
    page.emulate_media(media="print")
    settle(page)
    text = page.inner_text("body")
    page.emulate_media(media="null")
    return text


def go_to_places(page):
    """By the keyboard's first link, a heading's ¶, and the menu's link to this page."""
    page.locator(".skip-to-content").press("Enter")
    page.locator(".headerlink").last.press("Enter")
    page.locator(".current-page > a").click()


def test_a_place_in_the_page_leaves_the_problem_and_its_link(page, practice):
    visit(page, "en/playground.html#data=square")
    root = page.locator(".svm-explorer")
    before, link = type_c(root, "1/8"), linked(page)
    go_to_places(page)
    assert (linked(page), read(root)) == (link, before)

    follow(practice, "seed=7&topic=hard")
    go_to_places(practice)
    practice.get_by_role("link", name="print a sheet").click()
    expect(practice.locator("[data-action=make-sheet]")).to_be_in_viewport()
    assert linked(practice) == {"seed": "7", "topic": "hard"}
    expect(parts(practice)[0].locator(".svm-title")).to_have_text(title(7, "hard"), **SLOW)


def test_a_cut_link_gets_a_message_and_an_encoded_one_gives_its_problem(practice, page):
    visit(page, "en/playground.html#data=li_hang_7_2")
    root = page.locator(".svm-explorer")
    root.locator("[data-index='4'][data-role]").click()
    press(root, "relabel")
    page.wait_for_url("**points=*")
    link = urlsplit(page.url).fragment
    follow(page, link[: link.rindex(";")])
    expect(page.locator(".svm-problem")).to_contain_text("end of the link is missing")
    follow(page, quote(link, safe=""))
    expect(root.locator("[data-index][data-role]")).to_have_count(5, **SLOW)
    expect(page.locator(".svm-problem")).to_be_empty()

    paper = parts(practice)[1]
    press(paper, "mark_it")
    practice.wait_for_url("**points=*")
    link = urlsplit(practice.url).fragment
    follow(practice, link[: link.index("&c=")])
    expect(paper.locator(".svm-problem")).to_contain_text("end of the link is missing")
    expect(paper.locator(".svm-result")).to_be_empty()
    follow(practice, quote(link, safe=""))
    expect(paper.locator(".svm-question")).to_contain_text("(4, 3)", **SLOW)


def test_a_mark_is_for_the_c_on_the_screen_and_each_c_keeps_its_answers(practice):
    follow(practice, "points=3+3+1%0A4+3+1%0A1+1+-1&c=inf&mark=1")
    paper = parts(practice)[1]
    C, w = paper.locator("[name=c]"), paper.locator("input[name=w]")
    w.fill("1/2, 1/2", **SLOW)
    press(paper, "check")
    expect(paper.locator(".svm-verdict[data-right=true]")).to_be_visible()
    C.fill("1/10")
    assert paper.locator("[data-right]").count() == 0
    expect(w).to_have_value("")
    for typed, right in ("1/2, 1/2", "false"), ("1/5, 1/5", "true"):
        w.fill(typed)
        press(paper, "check")
        expect(paper.locator(f".svm-verdict[data-right={right}]")).to_be_visible()
    assert linked(practice)["c"] == "1/10"

    press(paper, "work_it")
    paper.locator(".svm-step").first.wait_for()
    C.fill("1/10 ")
    expect(paper.locator(".svm-result")).to_be_empty()
    press(paper, "mark_it")
    expect(w).to_have_value("1/5, 1/5")
    C.fill("inf")
    C.press("Enter")
    expect(w).to_have_value("1/2, 1/2")


def test_the_exercise_is_the_one_that_its_boxes_name(practice):
    follow(practice, "seed=3&topic=hard")
    form = parts(practice)[0]
    heading, seed, topic = map(form.locator, (".svm-title", "[name=seed]", "[name=topic]"))
    topic.select_option("intercept")
    assert not has_points_on_both_sides(3, "intercept")
    expect(heading).to_have_text(title(4, "intercept"), **SLOW)
    assert linked(practice) == {"seed": "4", "topic": "intercept"}
    seed.fill("x")
    expect(form.locator(".svm-problem")).to_contain_text("whole number")
    expect(heading).to_have_count(0)
    seed.fill("8")  # a typed seed stays, though this one separates nothing
    topic.select_option("soft")
    expect(heading).to_have_text(title(8, "soft"))

    form.locator("input[name=b]").fill("8")
    press(form, "next-problem")
    expect(seed).to_have_value("9")
    form.locator("input[name=b]").fill("9")
    seed.fill("8")
    press(form, "open")
    expect(form.locator("input[name=b]")).to_have_value("8")
    press(form, "next-problem")
    expect(form.locator("input[name=b]")).to_have_value("9")
    expect(form.locator(".svm-question")).to_be_focused()
    expect(form.locator(".svm-question")).to_be_in_viewport()


def test_the_default_sheet_separates_and_what_was_opened_last_is_printed(practice):
    form, paper, made = parts(practice)
    keys = made.locator(".svm-sheet-key section")
    press(made, "make-sheet")
    for topic in None, "soft", "intercept":
        if topic:
            made.locator("[name=topic]").select_option(topic)
        expect(keys).to_have_count(6, **SLOW)
        seeds = linked(practice)["seeds"].split(",")
        assert all(has_points_on_both_sides(seed, topic) for seed in seeds)
        expect(keys).to_contain_text([title(int(seed), topic) for seed in seeds])
    follow(practice, "seeds=2,3,5&topic=soft")
    expect(keys).to_contain_text([title(seed, "soft") for seed in (2, 3, 5)])

    press(paper, "work_it")
    step = paper.locator(".svm-title").first.inner_text()
    assert step in printed(practice)
    assert "Question 1" not in printed(practice)
    press(form, "solution")
    form.locator(".svm-step").first.wait_for()
    assert printed(practice).startswith(form.locator(".svm-title").first.inner_text())
    practice.evaluate("window.print = () => {}; 0")
    press(made, "print")
    assert printed(practice).startswith("Exercises on the support vector machine")


def test_answers_hints_and_marks_outlive_a_reload_and_a_change_of_language(page):
    visit(page, "en/practice.html#seed=5&topic=soft")
    form, paper, _ = parts(page)
    form.locator("input[name=b]").fill("12345", **SLOW)
    press(form, "hint")
    press(form, "check")
    press(paper, "mark_it")
    paper.locator("input[name=w]").fill("1/2, 1/2")
    press(paper, "check")
    expect(paper.locator(".svm-verdict[data-right=true]")).to_be_visible()
    role = form.locator(".svm-pickers select").first
    [chosen] = role.select_option(index=2)
    assert "12345" not in str(linked(page))
    page.reload()
    page.locator(".svm-language").click()
    page.wait_for_url("**/zh/practice.html#*")
    expect(form.locator("input[name=b]")).to_have_value("12345", **SLOW)
    expect(role).to_have_value(chosen)
    expect(form.locator(".svm-hints p")).to_have_count(1)
    expect(paper.locator("input[name=w]")).to_have_value("1/2, 1/2")
    for said in form.locator(".svm-hints"), paper.locator(".svm-verdict[data-right=true]"):
        assert "。" in said.inner_text()
    expect(form.locator("[data-right]")).to_have_count(0)  # a role was chosen after its check


def test_a_lesson_comes_back_to_the_problem_that_was_reached(page):
    visit(page, "en/07_exam.html")
    seeded, own = page.locator(".svm-exercise").first, page.locator(".svm-exercise").last
    own.locator("input[name=b]").fill("2")
    press(seeded, "next-problem")
    reached = next_exercise(exercise(14, topic="soft")).sheet.title
    expect(seeded.locator(".svm-title")).to_have_text(reached, **SLOW)
    seeded.locator("input[name=b]").fill("1")
    page.reload()
    expect(seeded.locator(".svm-title")).to_have_text(reached, **SLOW)
    assert [form.locator("input[name=b]").input_value() for form in (seeded, own)] == ["1", "2"]


def test_the_page_works_with_damaged_storage_and_with_none(page):
    visit(page, "en/practice.html")
    form = parts(page)[0]
    b = form.locator("input[name=b]")
    for damaged in "{", "7", '{"answers": {"b": {}, "roles": 3}, "hints": -2, "link": 1}':
        press(form, "open")
        b.fill("1")
        page.evaluate(
            """(text) => [localStorage, sessionStorage].forEach((kept) =>
                Object.keys(kept).forEach((key) => kept.setItem(key, text)))""",
            damaged,
        )
        page.reload()
        expect(b).to_have_value("")
        expect(form.locator(".svm-hints")).to_be_empty()
    page.add_init_script(
        """for (const name of ["getItem", "setItem"]) {
            const usual = Storage.prototype[name];
            Storage.prototype[name] = function (key, value) {
                // Sphinx's own scripts would log an error, which fails a test.
                if (key.startsWith("svmlib")) throw new DOMException("", "SecurityError");
                return usual.call(this, key, value);
            };
        }"""
    )
    page.reload()
    b.fill("2")
    press(form, "open")
    expect(b).to_have_value("2")
