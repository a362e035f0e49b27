"""Kniffel in the rooms."""
