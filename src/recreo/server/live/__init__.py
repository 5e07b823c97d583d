"""The server's side of the live class: stored games, their pages and their event streams."""
