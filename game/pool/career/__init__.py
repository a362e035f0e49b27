"""A player's statistics in the cue games, their achievements, and the cues and cloths that those unlock."""
