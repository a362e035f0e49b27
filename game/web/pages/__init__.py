"""The hall's own pages, and their JSON."""
