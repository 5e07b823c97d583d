"""Makes the PDFs that Recreo prints: worksheets, reports and cards. None of it needs Qt."""
