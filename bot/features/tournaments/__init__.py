"""Tournaments as they run. `service` puts the parts together."""
