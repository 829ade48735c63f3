"""The seeds that the practice page takes when its reader names none."""

from itertools import count, islice

from svmlib.teach.exercises.exercise import exercise
from svmlib.teach.exercises.problems import draw, separates


def pick(topic: str, first: int, size: int) -> dict[str, list[int]]:
    """Return seeds from `first` on whose line separates something. The topic "" is mixed."""

    def suits(seed: int) -> bool:
        return separates(draw(topic or exercise(seed).topic, seed))

    return {"seeds": list(islice(filter(suits, count(first)), size))}
