"""What a gap in the heartbeats means, in every game."""

PRESENT_SECONDS = 5.0
"""Someone heard from within this time counts as being there."""
OUTAGE_SECONDS = 3.0
"""A longer gap in heartbeats that should be steady is taken for an outage of the hall."""
