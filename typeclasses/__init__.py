"""The in-game objects. Import them as `poker_plugin.typeclasses`, never as `typeclasses`.

`tables`, `bank` and `deck` are public. What serves them is in `poker_plugin.runtime`.
"""
