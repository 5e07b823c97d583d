"""The classroom server. Several of its processes can run at once, sharing only a database."""
