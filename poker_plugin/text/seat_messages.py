"""Waiting lists, choices made in advance, and tournaments."""

SEAT_MESSAGES: dict[str, str] = {}
SEAT_REFUSALS: dict[str, str] = {}
