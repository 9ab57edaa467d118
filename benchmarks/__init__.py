"""Measurements. Each runs as `python -m benchmarks.NAME`, and docs/benchmarks.md has the figures."""
