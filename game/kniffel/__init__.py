"""Kniffel for one to eight, on its page and through the client library."""
