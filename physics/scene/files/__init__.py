"""Scenes as YAML: reading them, saving them, and their schema."""
