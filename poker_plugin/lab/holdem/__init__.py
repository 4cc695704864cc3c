"""Measuring Hold'em players: matches, a local best response, and push-or-fold."""
