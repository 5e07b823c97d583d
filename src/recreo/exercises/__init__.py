"""Practice sessions, the record of pupils' answers, and spaced review."""
