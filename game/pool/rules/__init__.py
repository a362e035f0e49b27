"""Pure rules: state and action in, new state out. Time and chance are arguments."""
