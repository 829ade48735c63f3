"""Writers that turn the records of `maths` into the steps of a worked solution."""
