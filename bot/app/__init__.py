"""Wires the packages together, and serves the platforms."""
