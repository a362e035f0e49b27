"""The coach: reviews of finished games, and hints in practice. docs/computer.md describes it."""
