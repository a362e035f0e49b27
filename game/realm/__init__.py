"""The realm: a medieval strategy game that takes a minute a day."""
