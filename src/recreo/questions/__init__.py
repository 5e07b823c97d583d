"""The words and themes that every game, test and worksheet asks about."""
