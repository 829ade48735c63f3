"""How large a file may be. Each limit is checked before the memory is taken."""

from svmlib.text import say

MAX_BYTES = 50 * 2**20
MAX_CELLS = 5_000_000
MAX_COLUMNS = 10_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(say("read.too_large", limit=MAX_BYTES // 2**20))


def check_shape(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        limits = {"cells": MAX_CELLS, "widest": MAX_COLUMNS}
        raise ValueError(say("read.too_many_cells", rows=rows, columns=columns, **limits))
