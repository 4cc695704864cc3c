"""How the computer players stand up to farming, and how like people they are."""
