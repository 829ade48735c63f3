"""From a learner's file to X and y: `read_table` finds the columns, and `choose` picks from them.
`answer` does both for `datasets.read`, and stops to ask where a form would show a picker.

Errors are `ValueError`s. A message gives the cause, and may end in advice about the arguments of
`datasets.read`. Inside `with advising({topic: sentence}):` the caller's sentence takes the place
of that advice, and a topic that is not given gets none. Enclose `read_table` as well as `choose`.

drop_feature   a chosen column is spoilt, or is the label: it can be left out
keep_feature   a column was left out as an ID: it can be chosen
pick_feature   there is no feature
encoding       the text was, or may have been, decoded wrongly
"""

from svmlib.datasets.reader.asking import Call, answer
from svmlib.datasets.reader.choosing import choose, classes_in, default_features, numeric_columns
from svmlib.datasets.reader.messages import advising
from svmlib.datasets.reader.tables import Table, read_table

__all__ = ["Call", "Table", "advising", "answer", "read_table"]
__all__ += ["choose", "classes_in", "default_features", "numeric_columns"]
