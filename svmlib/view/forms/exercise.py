"""An exercise for web/forms/exercise.js: its question, its marking, and the problem after it."""

from svmlib.teach.exercises.exercise import Exercise, next_exercise
from svmlib.teach.marking.verdict import Mark, Verdict, join
from svmlib.text import say
from svmlib.text.names import numbered
from svmlib.view.forms.solution import Json, describe, wording

WORDS = (
    *("form.check", "form.hint", "form.show_solution", "form.hide_solution", "form.next_problem"),
    *("form.choose_role", "form.offline", "form.no_answer", "form.earlier_work"),
)


class ExerciseForm:
    """The solution is worked out only when it is asked for."""

    def __init__(self, exercise: Exercise) -> None:
        self._pose(exercise)

    def _pose(self, exercise: Exercise) -> None:
        self._exercise, self._sheet, self._next = exercise, exercise.sheet, next_exercise(exercise)
        self._solution: Json | None = None

    def state(self) -> Json:
        return {"sheet": self._describe_sheet(), "solution": self._solution}

    def answer(self, message: Json) -> Json:
        """Reply to "check" with `answers`, "solution", "next", or "pose" with a seed and topic."""
        reply = {"type": "done", "id": message["id"]}
        try:
            match message["type"]:
                case "check":
                    return {"reply": reply | self._mark(message["answers"])}
                case "solution":
                    self._solution = describe(self._exercise.explain())
                case "next" if self._next:
                    self._pose(self._next)
                case "pose":
                    self._pose(Exercise(int(message["seed"]), topic=message["topic"]))
        except ValueError as error:
            return {"reply": reply | {"text": str(error)}}
        return {"state": self.state(), "reply": reply}

    def _mark(self, typed: Json) -> Json:
        """Each answer is text, but for the roles, which are a list with "" where none is chosen."""
        labels = {box.name: box.label for box in self._sheet.boxes}
        answers = {name: typed[name] for name in labels if "".join(typed.get(name, "")).strip()}
        if not answers:
            return {"text": say("form.nothing_yet")}
        unfinished = {}
        if not all(answers.get("roles", ())):
            unfinished["roles"] = Mark(None, labels["roles"], say("form.all_roles"))
            del answers["roles"]
        verdict = Verdict(self._exercise.check(**answers).marks | unfinished)
        right = sum(bool(mark.right) for mark in verdict.marks.values())
        text = say("form.score", right=right, parts=len(labels))
        if left := [label for name, label in labels.items() if name not in verdict.marks]:
            text = join(text, say("form.still_to_do", names=say("exercise.comma").join(left)))
        elif verdict:
            text = say("form.all_right")
        marks = {name: describe_mark(name, mark) for name, mark in verdict.marks.items()}
        return {"right": verdict.right, "text": text, "marks": marks}

    def _describe_sheet(self) -> Json:
        given, seed = self._sheet, self._exercise.seed
        return {
            "seed": None if seed is None else str(seed),  # JavaScript would round a long integer
            "topic": self._exercise.topic,
            "title": given.title,
            "paragraphs": given.paragraphs,
            "sketch": given.sketch,
            "boxes": [
                {"name": name, "label": label, "placeholder": placeholder(name, count)}
                for name, label, count in given.boxes
                if name != "roles"
            ],
            "pickers": [
                numbered("x", i)
                for box in given.boxes
                if box.name == "roles"
                for i in range(box.count)
            ],
            "hints": given.hints,
            "hasNext": self._next is not None,
            **wording(*WORDS),
        }


def describe_mark(name: str, mark: Mark) -> Json:
    """Roles are chosen from lists, so there is no doubt about how they were read."""
    read_as = mark.read_as and name != "roles" and say("form.read_as", answer=mark.read_as)
    exactly = mark.right and mark.exact_form and say("check.exactly", values=mark.exact_form)
    return {"right": mark.right, "text": join(read_as or "", exactly or "", mark.reason)}


def placeholder(name: str, count: int) -> str:
    if name == "support":
        return say("form.some_points")
    return say("form.many_numbers", count=count) if count > 1 else say("form.one_number")
