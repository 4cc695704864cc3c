"""The commands. Import them as `poker_plugin.commands`, never as `commands`.

What players type is public. The classes are private.
"""
