"""The broad phase: which pairs of shapes are near enough to be worth an exact test."""
