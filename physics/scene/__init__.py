"""The validated description of a world, and the edits that change one."""
