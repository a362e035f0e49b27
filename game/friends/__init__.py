"""Who is in the hall, friendships and blocks."""
