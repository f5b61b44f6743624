"""Joints. Each kind says what it wants of a block of rows; `rows` solves them all alike."""
