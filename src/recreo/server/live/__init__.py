"""The live class on phones: its stored games, its pages and the streams that feed them."""
