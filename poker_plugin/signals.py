"""Django signals for a game to hang quests on. These names are public.

Each is sent once its change is stored and the players are told. The sender is the table's class.
An error in a receiver is logged, and harms neither the table nor another receiver.
"""

from django.dispatch import Signal

__all__ = ["hand_finished", "player_sat", "player_stood"]

player_sat = Signal()  # table, character
player_stood = Signal()  # table, character
hand_finished = Signal()  # table, number, results: what each character won, or below zero lost
