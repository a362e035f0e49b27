"""The coach's judgement. It is pure: one position gives one answer."""
