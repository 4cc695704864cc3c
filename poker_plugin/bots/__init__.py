"""Computer players: from a view, the options and a random source to an action. Private."""
