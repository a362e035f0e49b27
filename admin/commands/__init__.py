"""The operator's commands. Each is handed an `Installation` by the `bande` group."""
