"""The teacher's side of a challenge: setting it, the projector and the parade."""
