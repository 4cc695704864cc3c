"""The rules of each game, on the protocol of `engine.protocol`. Private."""
