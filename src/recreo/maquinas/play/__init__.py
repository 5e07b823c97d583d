"""The rules of the game, with no Qt: building a machine, running it, and scoring the run."""
