"""The windows of Máquinas: the stage editor, the game, and the canvas and art that they share."""
