"""Benchmarks. Run `uv run --extra peers python -m tests.benchmarks`; docs/performance.md gives the method."""
