"""The editor and the game on screen, and the canvas that they share."""
