"""Playing many hands of one game, to see what a way of playing wins or loses."""
