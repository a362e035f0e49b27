"""Figures for an operator's monitoring, at /metrics."""
