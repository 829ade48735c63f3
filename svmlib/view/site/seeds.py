"""The seeds that the practice page takes when its reader names none."""

from itertools import count, islice

from svmlib.teach.exercises.topics import draw


def pick(topic: str, first: int, size: int) -> dict[str, list[int]]:
    """Return seeds from `first` on whose line separates something. The topic "" is mixed."""

    def suits(seed: int) -> bool:
        return draw(topic or None, seed).separates

    return {"seeds": list(islice(filter(suits, count(first)), size))}
