"""Compare a worked solution on the screen with its steps in Python."""

from playwright.sync_api import expect

from svmlib import datasets, explain, solve
from tests.browser.lab import SOON

THREE = "explain(solve(*datasets.load('li_hang_7_1'), exact=True))"


def steps_by(method, brief=False):
    solution = solve(*datasets.load("li_hang_7_1"), exact=True)
    return explain(solution, method=method, brief=brief).steps


def assert_shows(output, method, brief=False):
    steps = steps_by(method, brief)
    titles = [f"{k}. {step.title}" for k, step in enumerate(steps, start=1)]
    expect(output.locator(".svm-step:visible .svm-title")).to_have_text(titles, **SOON)
    expect(output.locator(".svm-step").last.locator("mjx-math").first).to_be_visible(**SOON)
    expect(output.locator(".svm-step-list")).not_to_contain_text("$")
    expect(output.locator("mjx-merror")).to_have_count(0)
    assert not {"\\", "*"} & set(output.inner_text())
    pictures = [step.picture for step in steps if step.picture]
    expect(output.locator(".svm-point")).to_have_count(3 * len(pictures))
    lines = [picture for picture in pictures if picture["line"]]
    expect(output.locator(".svm-boundary[d^=M]")).to_have_count(len(lines))
