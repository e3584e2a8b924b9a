"""How much one `carteado run` carries. `python -m tests.benchmarks.capacity --help`."""
