"""Lessons: their file format, their formulas, and a student's way through one."""
