"""Measurements. Each runs as `python -m benchmarks.NAME`; docs/benchmarks.md has the figures."""
