"""The topics, one to a file."""

from svmlib.teach.exercises.dice import Dice, is_tidy
from svmlib.teach.exercises.topic import Topic
from svmlib.teach.exercises.topics import (
    event,
    from_alpha,
    from_line,
    given_line,
    hard,
    intercept,
    kernel,
    remove,
    soft,
)

# A topic's position seeds its dice, so a new one goes last.
TOPICS: dict[str, type[Topic]] = {
    topic.name: topic
    for topic in (
        hard.Hard,
        soft.Soft,
        from_alpha.FromAlpha,
        from_line.FromLine,
        intercept.Intercept,
        event.ChangeOfRole,
        remove.Remove,
        kernel.WithKernel,
        given_line.OfGivenLine,
    )
}
FIRST_TOPICS = 7  # a seed alone picks among these. It stays 7, however many topics there are


def draw(name: str | None, seed: int) -> Topic:
    """Return a seed's problem in the topic of this name, or else in the one that the seed picks."""
    names = list(TOPICS)
    name = name or names[seed % FIRST_TOPICS]
    dice = Dice(seed * FIRST_TOPICS + names.index(name))
    while True:
        drawn = TOPICS[name].draw(dice)
        if drawn and is_tidy(drawn.solution):
            return drawn
