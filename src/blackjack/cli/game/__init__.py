"""The game at the terminal. Only its coach needs more than the base install."""
