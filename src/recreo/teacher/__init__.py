"""What spans the games: groups, reports and merging the progress of many computers."""
