"""The practice page's three forms, against native Python."""

import re

import pytest
from playwright.sync_api import expect

from svmlib import exercise, explain, solve
from svmlib.teach.exercises.exercise import next_exercise
from svmlib.teach.exercises.topics import TOPICS
from svmlib.view.forms.solution import describe
from tests.browser.screen import press, read, settle
from tests.site.host import PHONE, follow, linked, visit, visitor
from tests.site.phone import faults_by_every_method

SLOW = {"timeout": 60_000}  # the engine may still have to start


@pytest.fixture(scope="module")
def practice(browser, shared_host):
    """One page on a phone, so that its engine starts once."""
    with visitor(browser, shared_host, **PHONE) as page:
        visit(page, "en/practice.html")
        yield page


def part(page, name):
    return page.locator(f"[data-section={name}]")


@pytest.mark.parametrize(("seed", "topic"), list(enumerate(TOPICS, start=20)))
def test_a_seed_gives_the_same_problem_verdicts_and_solution(practice, seed, topic):
    follow(practice, f"seed={seed}&topic={topic}")
    task, form = exercise(seed, topic=topic), part(practice, "seed")
    given = task.sheet
    expect(form.locator(".svm-question p")).to_have_text([given.title, *given.paragraphs], **SLOW)
    name, right = next(iter(task.answers.items()))
    for typed, is_right in (re.sub(r"\d", "7\\g<0>", right, count=1), False), (right, True):
        form.locator(f"input[name={name}]").fill(typed)
        press(form, "check")
        verdict = task.check(**{name: typed})
        assert bool(verdict) == is_right
        mark = form.locator(f".svm-mark[data-part={name}][data-right={str(is_right).lower()}]")
        expect(mark).to_contain_text(verdict.marks[name].reason)
    press(form, "hint")
    expect(form.locator(".svm-hints")).to_have_text(task.hint())
    press(form, "solution")
    form.locator(".svm-step").first.wait_for()
    assert faults_by_every_method(practice) == []


def test_the_link_follows_the_next_problem_and_a_bad_seed_gets_a_message(practice):
    follow(practice, "seed=8")
    form, following = part(practice, "seed"), next_exercise(exercise(8))
    form.locator("[data-action=next-problem]").click(**SLOW)
    expect(form.locator(".svm-title")).to_have_text(following.sheet.title)
    assert linked(practice) == {"seed": str(following.seed), "topic": following.topic}
    for link, said in {"seed=-1": "whole number", "seed=1&topic=<b>x": "topic=<b>x"}.items():
        follow(practice, link)
        expect(form.locator(".svm-problem")).to_contain_text(said)


def test_a_past_paper_is_solved_by_each_method_and_marked(practice):
    form = part(practice, "points")
    form.locator("textarea").fill("x₁ = (3, 3)ᵀ, y₁ = +1\n4 3 1\n（1，1），−1")
    form.locator("[name=c]").fill("1/10")
    press(form, "work_it")
    native = describe(explain(solve([[3, 3], [4, 3], [1, 1]], [1, 1, -1], "1/10", exact=True)))
    assert len(native["methods"]) == 3
    expect(form.locator(".svm-step .svm-title").last).to_have_text("4. Result", **SLOW)
    press(form, "length")
    for method in native["methods"]:
        form.locator(f"[data-action={method['name']}]").click(**SLOW)
        titles = [f"{k}. {step['title']}" for k, step in enumerate(method["steps"], start=1)]
        expect(form.locator(".svm-title")).to_have_text(titles)
        shown = form.locator("div.math").evaluate_all("(all) => all.map((el) => el.dataset.tex)")
        assert shown == [tex for step in method["steps"] for tex in step["body"].split("$$")[1::2]]

    press(form, "mark_it")
    form.locator("input[name=w]").fill("1/5, 1/5")
    press(form, "check")
    expect(form.locator(".svm-verdict[data-right=true]")).to_be_visible()

    follow(practice, "points=1+2+1%0A<i>3</i>&c=1")
    expect(form.locator(".svm-problem")).to_contain_text("“<i>3</i>”")
    follow(practice, "points=0+0+1%0A1+1+-1%0A2+0+1&c=")
    expect(form).to_contain_text("as a parameter")
    assert faults_by_every_method(practice) == []


def test_a_range_of_seeds_prints_alone_with_its_key(practice):
    follow(practice, "first=0&last=49&topic=")
    form, tasks = part(practice, "first"), [exercise(seed) for seed in range(50)]
    expect(form.locator(".svm-sheet-key section")).to_have_count(50, **SLOW)
    asked = form.locator(".svm-question p:not(.svm-title)").all_text_contents()
    assert asked == [text for task in tasks for text in task.sheet.paragraphs]
    keys = form.locator(".svm-sheet-key p + p").all_text_contents()
    assert keys == [line for task in tasks for line in task.key]
    practice.emulate_media(media="print")
    settle(practice)
    printed, alone = practice.inner_text("body"), form.locator(".svm-sheet").inner_text()
    practice.emulate_media(media="null")
    assert printed.strip() == alone.strip()
    follow(practice, "first=0&last=50")
    expect(form.locator(".svm-problem")).to_contain_text("1 to 50 exercises")


def test_a_past_paper_opens_in_the_playground(practice):
    follow(practice, "points=0+0+1%0A1/2+1+-1&c=1/4")
    practice.locator("[data-action=explore_it]").click()
    practice.wait_for_url("**/playground.html#*", **SLOW)
    root = practice.locator(".svm-explorer")
    assert (read(root)["C"], linked(practice)["points"]) == ("0.25", "0,0,1;0.5,1,-1")
    assert practice.url.endswith("&end")
    practice.go_back()
