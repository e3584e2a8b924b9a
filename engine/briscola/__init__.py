"""Briscola for two, and for four in pairs."""
