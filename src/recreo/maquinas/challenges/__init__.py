"""A challenge (Desafío): a whole group builds on one stage, against a countdown."""
