"""What every game stands on: data folder, database, players, files, translation. No Qt."""
