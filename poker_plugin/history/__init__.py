"""Reading hand histories in the PHH format, and playing them through the engine. Private."""
