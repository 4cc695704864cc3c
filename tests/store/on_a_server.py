"""Django settings for running the tests on a database server, given as JSON in POKER_DATABASE."""

import json
import os

from poker_plugin.testing.settings import *  # noqa: F403

DATABASES = {"default": json.loads(os.environ["POKER_DATABASE"])}
