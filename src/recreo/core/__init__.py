"""What all games use: the data folder, database, players, files and translation. It has no Qt."""
