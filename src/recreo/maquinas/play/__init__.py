"""The machine, the rules for building it, its run and its score. No Qt."""
