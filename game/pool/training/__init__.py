"""Drills and the daily shot."""
