"""The classroom server. Its processes share a database and keep no state of their own."""
