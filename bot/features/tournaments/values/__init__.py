"""Tournaments as plain values: who entered, who meets whom, and who has won."""
