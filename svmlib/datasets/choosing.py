from svmlib.datasets.reader import choose, classes_in, default_features, numeric_columns

__all__ = ["choose", "classes_in", "default_features", "numeric_columns"]
