"""Hand histories: keeping, retelling, and reading and writing the PHH format. Private."""
