from svmlib.datasets.reader import Table, read_table

__all__ = ["Table", "read_table"]
