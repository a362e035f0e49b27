"""The coach: reviews of finished games, and hints in practice. docs/developers/computer.md describes it."""
