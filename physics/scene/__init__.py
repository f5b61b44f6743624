"""The validated description of a world, and reading it from YAML."""
