"""Briscola for two or three, and for four or six in two teams."""
