"""The operator's side: commands and the admin panel."""
