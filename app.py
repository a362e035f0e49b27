def main() -> None:
    """The `bande` command."""
