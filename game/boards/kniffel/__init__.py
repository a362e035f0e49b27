"""Kniffel: its scoring, its turns and the best way to play it alone."""
