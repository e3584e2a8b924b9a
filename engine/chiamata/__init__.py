"""Briscola chiamata, for five."""
