"""Speed and memory against their targets: `python -m benchmarks`. docs/speed.md has the methods."""
