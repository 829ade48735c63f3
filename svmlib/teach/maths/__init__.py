"""The mathematics of a worked solution, as records. Nothing here holds a word or any TeX."""
