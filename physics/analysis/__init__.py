"""Measuring a world over time: its past, named quantities, instruments and breakpoints."""
