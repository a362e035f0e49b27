"""A tournament as files: its results, its games and its dates."""
