"""This computer's side of the classroom server."""
