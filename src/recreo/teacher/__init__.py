"""The teacher's tools: reports, cards, families' pages, hosting the server, and their screens."""
