"""What happens in a room. Pure: time and chance are arguments."""
