"""Homework: handing lessons out as one file, doing them, and marking a folder of answers."""
