"""Worked solutions, marking and exercises. The symbols are those of core/__init__.py.

    guess      a role for each point
    group      points that a symmetry exchanges, and that so share one α
    candidate  an α and a b, with the w and the margins that follow; it need not be optimal
    try        a guess with its margin equations, and the candidate that solves them
    fault      a KKT condition that a try breaks
    repair     the change of roles that makes the next guess
    story      the tries from a first guess to the one that works
    result     the optimal candidate on which a working ends
    stretch    a range of C over which no point changes role
    step       a title, some Markdown and perhaps a picture: what a reader is shown
    notation   how one problem writes its numbers
    topic      a kind of exercise

The mathematics makes records that hold no words, and writers turn those into text.
Read the files in this order:

    maths/candidate.py      what follows from α and b
    maths/equations.py      the margin equations of a guess
    maths/tries.py          solving them, and finding the fault
    maths/search.py         the shortest story
    explain/dual.py         that story as a worked solution
    exercises/hints.py      the same story as hints
    explain/explanation.py  `explain`. Each other method has a file in maths/ and one in explain/
    exercises/topic.py      what a topic is, and how to add one
    marking/__init__.py     how an answer is read, judged and replied to
    grading/__init__.py     `grade`, for the code that a student writes in lesson 9
    evaluation.py           `evaluate`, for a line that is given
"""
