"""Grading the two functions that a student writes in lesson 9.

tasks.py   the small cases, each worked line by line
watch.py   calling the student's function, and seeing its variables
grade.py   `grade`: the first case that fails, and the line that is at fault
"""
