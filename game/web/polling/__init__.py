"""Answering and holding polls."""
