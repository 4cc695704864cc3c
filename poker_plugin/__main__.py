"""`python -m poker_plugin` is `poker-plugin`."""

import sys

from poker_plugin.cli import main

if __name__ == "__main__":
    sys.exit(main())
