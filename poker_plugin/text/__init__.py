"""Words in and out: what people type, and what a table says, in Evennia's markup.

`explain` is public. The submodules are private.
"""

from poker_plugin.text.catalogue import explain

__all__ = ["explain"]
