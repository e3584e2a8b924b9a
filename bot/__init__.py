"""The Carteado bot. Internal: see docs/architecture.md for what is public."""
