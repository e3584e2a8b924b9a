"""Databases as earlier schemas stored them. Add one for each new schema; never change one."""
