"""The realm's rules. They are pure: a day is a number, and chance is an argument."""
