"""Each lesson's Tries that use an explorer, in order: what to do, and what the Why says is seen."""

from playwright.sync_api import expect

from tests.browser.student import PATIENT, point

LABELS, NUMBERS, TRADE = ".svm-stage .svm-labels", ".svm-readout", ".svm-trade"
FILLED = "[style^='fill:var(--positive)'], [style^='fill:var(--negative)']"
MISTAKES, SMO = "[data-value=misclassified]", ".svm-smo p"


def the_slider(student):
    student.reads(LABELS, "ξ₅")
    student.slide(0.1)
    student.see(NUMBERS)
    student.slide(1)
    student.width("0.894")
    expect(student.see(LABELS)).not_to_contain_text("ξ")


def roles_change(student):
    student.row(4, "margin_sv")
    student.set_c("2")
    student.row(4, "non_sv")
    student.row(5, "noise_sv")
    student.set_c("3")
    student.row(5, "margin_sv")


def delete(student, number):
    student.select(number)
    student.press("delete")
    expect(student.root.locator(".svm-card")).to_be_hidden()


def delete_in_turn(student, w_without):
    """Delete one of the five points and read w. Then undo that, and do the same with another."""
    (first, first_w), (second, second_w) = w_without.items()
    delete(student, first)
    student.reads(NUMBERS, first_w)
    student.press("undo")
    expect(student.root.locator("[data-token]")).to_have_count(5, timeout=PATIENT)
    delete(student, second)
    student.reads(NUMBERS, second_w)


def delete_a_non_sv(student):
    delete_in_turn(student, {2: "(−1, 2)", 1: "(0, 2)"})


def allow_slack(student):
    student.width("0.40")
    student.set_c("0.1")
    student.width("3.4")
    student.reads(MISTAKES, "1")


def penguins(student):
    student.reads(MISTAKES, "9")
    student.set_c("1")
    student.reads(MISTAKES, "9")
    student.slide(1)
    expect(student.root.locator(MISTAKES)).to_be_hidden()
    student.see(NUMBERS)


def guess(best):
    def do(student):
        before = student.see(".svm-guess-bar p").text_content()
        for k, move in enumerate([(15, 20), (-15, -10), (8, 8)]):
            if student.touch:
                student.tap(f'[data-handle="{k}"]')
            x, y = student.centre(f'[data-handle="{k}"]')
            student.drag((x, y), (x + move[0], y + move[1]))
        assert best not in before
        student.press("reveal")
        student.reads(".svm-guess-bar", best)

    return do


def delete_the_outlier(student):
    student.row(2, "margin_sv")
    delete(student, 17)
    student.row(2, "non_sv")
    student.width("2.8")


def drag_among_the_squares(student):
    if student.touch:
        student.select(1)
    left, right = student.centre(point(13)), student.centre(point(14))  # (3, 1) and (3.5, 2.5)
    student.drag(student.centre(point(1)), (left[0], (left[1] + 2 * right[1]) / 3))
    expect(student.root.locator(MISTAKES)).to_be_hidden(timeout=PATIENT)
    student.see(NUMBERS)
    student.see(".svm-stage > .svm-chart")


def a_correct_point_has_slack(student):
    student.set_c("1")
    student.reads(LABELS, "ξ₅ = 2/3")
    student.row(5, "noise_sv")


def slack_and_distance(student):
    student.select(17)
    student.card(slack="93/80")
    student.reads("[data-value=distance]", "4.18")
    student.set_c("0.1")
    student.card(slack="32/25")
    student.reads("[data-value=distance]", "2.22")


def what_c_does(student):
    student.reads(TRADE, "52/25")
    for C in "10", "100", "1000":
        student.set_c(C)
    student.reads(TRADE, "× 0 =")
    student.width("0.40")


def the_hinge(student):
    marks = student.see("[data-panel=hinge] .svm-chart").locator(".svm-points > path")
    filled = marks.and_(student.page.locator(FILLED))
    boxes = sorted((mark.bounding_box() for mark in filled.all()), key=lambda box: box["y"])
    for box in boxes[0], boxes[len(boxes) // 2]:
        student.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        student.card(alpha="1")
        if student.touch:
            student.press("tab-hinge")


def a_far_point(student):
    for C, count in [("1", "7"), ("0.1", "5"), ("0.01", "9")]:
        student.set_c(C)
        student.reads(MISTAKES, count)


def two_points(student):
    student.select(1)
    student.card(alpha="1")


def the_cap(student):
    for C, w in [("1/2", "(1/2, 1/2)"), ("1/8", "(1/4, 1/4)")]:
        student.set_c(C)
        expect(student.root.locator(NUMBERS)).to_contain_text(w)
        student.see("[data-panel=alpha] .svm-chart")


def the_products(student):
    student.select(5)
    student.card(alpha="1", beta="0", margin="1/3", slack="2/3")
    student.select(2)
    student.card(alpha="0", beta="1", margin="5/3", slack="0")


def the_weights(student):
    student.reads(".svm-stage > .svm-chart", "p₊")
    for number, alpha in enumerate(["1/2", "0", "2"], start=1):
        student.select(number)
        student.card(alpha=alpha)


def the_reduced_hulls(student):
    for C in "1", "1/2":
        student.set_c(C)
        student.reads(".svm-stage > .svm-chart", "p₋")


def four_places(student):
    student.select(3)
    for C, slack in [("1/4", "0"), ("1/5", "1/5"), ("1/9", "1"), ("1/10", "11/10")]:
        student.set_c(C)
        student.card(alpha=C, slack=slack)


def event_by_event(student):
    for _ in range(2):
        student.press("next")
    student.row(1, "margin_sv")
    student.row(5, "noise_sv")
    for _ in range(4):
        student.press("next")
    student.row(5, "margin_sv")


def a_point_returns(student):
    for C, count in [("0.1", "16"), ("1", "20"), ("2", "19")]:
        student.set_c(C)
        student.reads("[data-count=non_sv]", count)


def the_interval(student):
    student.set_c("1/5")
    student.reads(NUMBERS, "−9/5")
    student.reads(NUMBERS, "−7/5")


def on_the_margin_line(student):
    student.slide(1)
    student.row(2, "non_sv")


def the_square(student):
    student.reads(TRADE, "1/2")
    student.reads(".svm-stage > .svm-chart", "p₊")


def overfitting(student):
    student.set_c("1")
    student.reads(MISTAKES, "4")
    student.select(8)
    student.card(alpha="1")


def leave_one_out(student):
    delete_in_turn(student, {3: "(−1, 1)", 5: "(−2/3, 4/3)"})


def standardise(student):
    student.reads(MISTAKES, "56")
    student.press("standardise")
    expect(student.root.locator(MISTAKES)).not_to_contain_text("56", timeout=PATIENT)
    student.reads(MISTAKES, "9")


def scaling(student):
    for _ in range(4):
        if "× 0 =" not in student.see(TRADE).text_content():
            student.press("next")
    expect(student.see("input[name=c]")).to_have_value("1/40")


def smo_step_2(student):
    student.press("smo-next")
    student.reads(SMO, "α₅: 0 → 0.25")


def smo_step_4(student):
    for _ in range(3):
        student.press("smo-next")
    student.reads(SMO, "α₃: 1 → 0.9")


TRIES = {
    "01_tour": [the_slider, roles_change, delete_a_non_sv, allow_slack, penguins],
    "02_hard_margin": [guess("0.25"), delete_the_outlier, drag_among_the_squares],
    "03_slack_and_c": [
        *(a_correct_point_has_slack, slack_and_distance, what_c_does),
        *(guess("8.607"), the_hinge, a_far_point),
    ],
    "04_dual": [two_points, the_cap, the_products, the_weights, the_reduced_hulls],
    "05_three_kinds": [
        *(four_places, event_by_event, a_point_returns),
        *(the_interval, on_the_margin_line, the_square),
    ],
    "06_kernels": [overfitting],
    "07_exam": [leave_one_out],
    "08_your_data": [standardise, scaling],
    "09_your_solver": [smo_step_2, smo_step_4],
}
