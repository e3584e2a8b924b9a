"""Closing a chat's season, and naming its champions."""
