"""A card room for Evennia games.

The names that programs may rely on are listed in docs/python.md. All others are private.
"""

import os

__version__ = "0.2.0"

# Every Evennia game has its own `commands` and `typeclasses`, so ours are installed inside this
# package. In a checkout they sit beside it, and are found through the checkout's root.
if not os.path.isdir(os.path.join(__path__[0], "typeclasses")):
    __path__.append(os.path.dirname(__path__[0]))
