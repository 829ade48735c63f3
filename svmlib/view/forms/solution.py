"""A worked solution for web/forms/solution.js."""

from typing import Any

from svmlib.teach.explain.explanation import Explanation
from svmlib.text import current_language, say

Json = dict[str, Any]

METHOD_NAMES = {
    "dual": "form.method_dual",
    "primal": "form.method_primal",
    "substitution": "form.method_substitution",
}
PICTURE_WORDS = ("form.picture", "form.ringed", "core.non_sv", "core.margin_sv", "core.noise_sv")
WORDS = (
    *("form.method", "form.step_by_step", "form.next_step", "form.show_all"),
    *("form.full_working", "form.brief_answer"),
)


class SolutionForm:
    """Every method is worked out at once, so that the form never needs Python again."""

    def __init__(self, explanation: Explanation) -> None:
        self._explanation = explanation

    def state(self) -> Json:
        return {"solution": describe(self._explanation)}

    def answer(self, _message: Json, /) -> Json:
        return {}


def describe(explanation: Explanation) -> Json:
    methods = [
        {
            "name": name,
            "label": say(METHOD_NAMES[name]),
            "steps": [step._asdict() for step in steps],
            "brief": brief and [step._asdict() for step in brief],
        }
        for name, (steps, brief) in explanation.by_each_method().items()
    ]
    return {"current": explanation.method or "dual", "methods": methods, **wording(*WORDS)}


def wording(*keys: str) -> Json:
    """Return a form's language, and its fixed words under the last part of their keys."""
    words = {key.split(".")[1]: say(key) for key in (*PICTURE_WORDS, *keys)}
    return {"language": current_language(), "words": words}
