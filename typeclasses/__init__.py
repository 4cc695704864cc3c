"""The in-game objects. Import them as `poker_plugin.typeclasses`, never as `typeclasses`.

`tables.HoldemTable` and `bank.ChipBank` are public. The other modules are private.
"""
