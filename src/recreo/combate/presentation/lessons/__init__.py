"""The Qt screens of the probability lessons."""
