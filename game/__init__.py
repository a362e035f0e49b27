"""The hall and its games."""
