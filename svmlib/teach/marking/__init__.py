"""Mark a student's answer. It is right if one optimum fits all its parts.

Read in this order:

check.py      `check` runs the three stages below, and returns a `Verdict`
parts.py      the table of parts: α, w, b and the other kinds of answer
read.py       1. text or values → parsed answers. Each part's reader is in readers/
judge.py      2. parsed answers → records, with no words. Each part's rule is in rules/
reply.py      3. records → a `Mark` for each part, in sentences from text/*/check.toml

To recognise another slip, return a `Reason` for it from the part's `diagnose`, and write its
message in each language. To add a part, give it a reader, a rule, a function in rules/following.py,
a row in `PARTS` and a keyword of `check`.
"""
