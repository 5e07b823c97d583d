"""Word lists as teachers bring them. Each format's reader turns a file into `Listing`s."""
