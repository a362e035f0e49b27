"""A tournament of 256 beside ordinary games: `python -m bench.tournament`."""
