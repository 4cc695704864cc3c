"""Measuring poker players: matches, tournaments, triggers, a local best response, push-or-fold."""
