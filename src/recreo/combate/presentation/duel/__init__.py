"""The Qt screens and drawings of the dice duel."""
