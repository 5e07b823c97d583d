"""This computer's side of the classroom server. Only `client` and `wire` are slow to import."""
