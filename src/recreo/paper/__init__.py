"""What Recreo prints: worksheets, reports and letters. None of it needs Qt."""
