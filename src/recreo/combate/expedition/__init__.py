"""The expedition: five fights with dice to choose, against rivals with rules. It needs no Qt."""
