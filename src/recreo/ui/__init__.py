"""The look and the widgets that all games share. Importing the package itself loads no Qt."""
