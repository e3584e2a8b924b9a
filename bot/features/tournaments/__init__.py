"""Tournaments: entries, knockout and Swiss rounds, and the tables of their matches."""
