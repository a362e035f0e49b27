"""Lists and numbers that only grow."""
