"""Tables at which people play against the house: in matches of their own, or in shared rounds."""
