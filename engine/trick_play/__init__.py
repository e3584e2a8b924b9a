"""Compiled trick play and search, which the Hard players of Briscola and chiamata share."""
