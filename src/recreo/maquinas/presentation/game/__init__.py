"""The game's screens: choosing a stage, building a machine, running it and studying the run."""
