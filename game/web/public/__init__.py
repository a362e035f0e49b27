"""What a hall in public owes its visitors: the operator's texts, and a copy of their own data."""
