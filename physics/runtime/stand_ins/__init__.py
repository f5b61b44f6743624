"""Python functions that a running world calls: a student's exercises, and a program's forces."""
