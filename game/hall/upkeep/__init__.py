"""Looking after a hall: setting it up, moderating it and cleaning it."""
