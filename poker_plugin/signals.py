"""Django signals for a game to hang quests on. These names are public.

Each is sent once its change is stored and the players are told. The sender is the table's class.
An error in a receiver is logged, and harms neither the table nor another receiver.
"""

from django.dispatch import Signal

__all__ = [
    "hand_finished",
    "move_made",
    "player_sat",
    "player_stood",
    "tournament_finished",
    "turn_started",
]

player_sat = Signal()  # table, character
player_stood = Signal()  # table, character
turn_started = Signal()  # table, character
move_made = Signal()  # table, character, verb, amount
hand_finished = Signal()  # table, number, results, summary
tournament_finished = Signal()  # table, places
