"""Measuring poker players: matches, triggers, a local best response, and push-or-fold."""
