"""The widgets that ask a question of any kind, and the screens of a practice."""
