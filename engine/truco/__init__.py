"""Truco, Paulista and Mineiro."""
